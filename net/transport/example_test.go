package transport_test

import (
	"fmt"
	"log"
	"time"

	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/transport"
)

// A client joins over a bad line, is greeted, and is sent away.
func Example() {
	network := simnet.New(1)
	serverLink := network.Host(simnet.Line{})

	var guest *transport.Conn
	server, err := transport.NewServer(transport.ServerConfig{
		Config: transport.Config{Random: network.Random()},
		Admit: func(conn *transport.Conn, hello []byte) ([]byte, error) {
			guest = conn
			return []byte("seat 1"), conn.Send(transport.Ordered, append([]byte("hello, "), hello...))
		},
	}, serverLink)
	if err != nil {
		log.Fatal(err)
	}
	cfg := transport.Config{Rate: 8000, Random: network.Random()}
	client, err := transport.Dial(network.Now(), network.Host(simnet.Worst), serverLink.Addr(), cfg, []byte("Ada"))
	if err != nil {
		log.Fatal(err)
	}

	for client.Err() == nil {
		now := network.Advance(time.Second / 30)

		server.Poll(now)
		if guest != nil {
			guest.Flush(now, nil)
			if !guest.Stats().Unacked {
				guest.Close(transport.HostQuit, "")
			}
		}

		client.Poll(now)
		if conn := client.Conn(); conn != nil {
			for event := range conn.Events() {
				fmt.Printf("%s: %s\n", client.Welcome(), event.Data)
			}
			conn.Flush(now, nil)
		}
	}
	fmt.Println(client.Err())
	// Output:
	// seat 1: hello, Ada
	// the host quit
}
