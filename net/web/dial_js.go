package web

import (
	"net/netip"
	"syscall/js"
	"time"

	"github.com/badsector-game/badsector/net/transport"
)

const (
	// A WebSocket's readyState.
	stateOpen, stateClosed = 1, 3

	// maxBuffered is a second of a player's budget. Inputs any older are of no use.
	maxBuffered = 8000
	// reopenAfter is the least time between two attempts at a socket.
	reopenAfter = 500 * time.Millisecond
	// maxUnanswered is how long a socket may stay mute before another is tried, since TCP takes minutes to give up.
	maxUnanswered = 10 * time.Second
)

// link is a browser's end. A page has one thread, so it needs no lock.
type link struct {
	*transport.Mailbox
	url       string
	socket    js.Value
	onMessage js.Func
	closed    bool
	// heardAt is when the socket was opened, or last brought a packet.
	openedAt, heardAt time.Time
}

// Dial returns a link to the Hub at a ws: or wss: URL. It sends there whatever
// the address, and packets come from the zero netip.AddrPort. Like UDP it never
// fails: a socket that breaks is replaced, and packets are lost meanwhile.
func Dial(url string) transport.Link {
	l := &link{Mailbox: transport.NewMailbox(), url: url}
	var buf [transport.MaxPacket + 1]byte
	l.onMessage = js.FuncOf(func(_ js.Value, args []js.Value) any {
		if data := args[0].Get("data"); data.InstanceOf(arrayBuffer) {
			l.heardAt = time.Now()
			l.Put(netip.AddrPort{}, buf[:js.CopyBytesToGo(buf[:], uint8Array.New(data))])
		}
		return nil
	})
	l.open()
	return l
}

var arrayBuffer, uint8Array = js.Global().Get("ArrayBuffer"), js.Global().Get("Uint8Array")

func (l *link) open() {
	l.socket, l.openedAt, l.heardAt = js.Global().Get("WebSocket").New(l.url), time.Now(), time.Now()
	l.socket.Set("binaryType", "arraybuffer")
	l.socket.Set("onmessage", l.onMessage)
}

func (l *link) hangUp() {
	l.socket.Set("onmessage", nil)
	l.socket.Call("close")
}

func (l *link) Send(_ netip.AddrPort, packet []byte) {
	switch state := l.socket.Get("readyState").Int(); {
	case l.closed:
	case state == stateClosed && time.Since(l.openedAt) > reopenAfter, time.Since(l.heardAt) > maxUnanswered:
		l.hangUp()
		l.open()
	case state == stateOpen && l.socket.Get("bufferedAmount").Int() < maxBuffered:
		message := uint8Array.New(len(packet))
		js.CopyBytesToJS(message, packet)
		l.socket.Call("send", message)
	}
}

func (l *link) Close() error {
	if !l.closed {
		l.closed = true
		l.hangUp()
		l.onMessage.Release()
	}
	return l.Mailbox.Close()
}
