package transport_test

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/sha256"
	"slices"
	"testing"
	"time"

	"github.com/flynn/noise"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/argon2"

	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/transport"
)

// TestAClientWrittenFromTheDocument follows README.md with none of this
// package's code, and so pins the wire format.
func TestAClientWrittenFromTheDocument(t *testing.T) {
	r := newRig(t, 1, transport.ServerConfig{Config: transport.Config{Protocol: 9, Password: "pw", FileLimit: 10}})
	link := r.net.Host(simnet.Line{})
	ask := func(packet []byte) []byte {
		link.Send(r.link.Addr(), packet)
		r.step()
		reply := make([]byte, 1200)
		n, _, ok := link.Receive(reply)
		require.True(t, ok)
		return reply[:n]
	}
	signed := func(key []byte, size int, parts ...[]byte) []byte {
		packet := slices.Concat(parts...)
		packet = append(packet, make([]byte, max(0, size-16-len(packet)))...)
		mac := hmac.New(sha256.New, key)
		mac.Write(packet)
		return append(packet, mac.Sum(nil)[:16]...)
	}

	nonce := []byte("8 bytes!")
	reply := ask(signed([]byte("badsector"), 80, []byte{0x01}, nonce, []byte("\x01\x00\x00\x00\x09\x02v1")))
	cookie, salt := reply[1:17], reply[17:33]
	require.Equal(t, signed(nonce, 0, []byte{0x02}, cookie, salt), reply)

	suite := noise.NewCipherSuite(noise.DH25519, noise.CipherAESGCM, noise.HashSHA256)
	static, err := suite.GenerateKeypair(r.net.Random())
	require.NoError(t, err)
	state, err := noise.NewHandshakeState(noise.Config{
		CipherSuite: suite, Pattern: noise.HandshakeXX, Initiator: true, StaticKeypair: static,
		Prologue:     []byte("badsector\x01\x00\x00\x00\x09"),
		PresharedKey: argon2.IDKey([]byte("pw"), salt, 3, 8192, 1, 32), PresharedKeyPlacement: 3,
	})
	require.NoError(t, err)
	first, _, _, err := state.WriteMessage(nil, nil)
	require.NoError(t, err)
	reply = ask(signed(cookie, 160, []byte{0x03}, nonce, cookie, first))
	require.Equal(t, signed(cookie, 0, []byte{0x04}, reply[1:129]), reply)
	secret, _, _, err := state.ReadMessage(nil, reply[1:129])
	require.NoError(t, err)

	payload := make([]byte, 208)
	copy(payload, "\x00\x00\x1f\x40\x00\x03Ada")
	third, up, down, err := state.WriteMessage(nil, payload)
	require.NoError(t, err)
	gcm := func(key [32]byte) cipher.AEAD {
		block, err := aes.NewCipher(key[:])
		require.NoError(t, err)
		aead, err := cipher.NewGCMWithTagSize(block, 12)
		require.NoError(t, err)
		return aead
	}
	open := func(number byte, header string, packet []byte) string {
		require.Equal(t, header, string(packet[:len(header)]))
		plain, err := gcm(down.UnsafeKey()).Open(nil, append(make([]byte, 11), number), packet[len(header):], []byte(header))
		require.NoError(t, err)
		return string(plain)
	}
	seal := func(number byte, plain string) []byte {
		return gcm(up.UnsafeKey()).Seal([]byte{0x80, number}, append(make([]byte, 11), number), []byte(plain), []byte{0x80, number})
	}
	require.Equal(t, "\x00\x00\x1f\x40Ada", open(0, "\x06", ask(signed(secret, 0, []byte{0x05}, third))))

	host := r.admitted[0]
	require.NoError(t, host.Send(transport.Unordered, []byte("kill")))
	host.latest = func(int) []byte { return []byte("state") }
	reply = ask(seal(2, "\x80\x00"+"\x81\xc0\x00hi"+"\x00go"))
	require.Equal(t, "\xd0\x02\x11\xfe\xff"+"\x43\xc0\x00kill"+"\x00state", open(1, "\x80\x01", reply))
	reply = ask(seal(1, "\x80\x00"+"\x01\x00\x00\x00\x01\x07\x00\x00\x00\x03\x00\x00\x00\x00map"))
	require.Equal(t, "\x00\x02state", open(2, "\x80\x02", reply))

	r.run(300 * time.Millisecond)
	link = r.net.Host(simnet.Line{})
	reply = ask(seal(3, "\x00\x02"))
	token := reply[1:9]
	require.Equal(t, signed(secret, 0, []byte{0x0c}, token)[:16], reply)
	ask(signed(secret, 0, []byte{0x07}, nonce, token))
	require.Equal(t, link.Addr(), host.Addr())

	link.Send(r.link.Addr(), seal(4, "\x90\x02\xfe\xff"+"\x03\x01\x00\x00\x00\x02\x08\x00\x00\x00\x02\x00\x00\x00\x00ok"))
	link.Send(r.link.Addr(), seal(5, "\x90\x02\xfe\xff"+"\x02\x07bye"))
	r.step()

	require.Equal(t, map[transport.Kind][]transport.Event{
		transport.Ordered: {{Kind: transport.Ordered, Data: []byte("hi")}},
		transport.Latest:  {{Kind: transport.Latest, Packet: 2, Data: []byte("go")}},
		transport.File:    {{Kind: transport.File, Tag: 7, Data: []byte("map")}, {Kind: transport.File, Tag: 8, Data: []byte("ok")}},
		transport.Acked:   {{Kind: transport.Acked, Packet: 2}},
	}, host.got)
	require.EqualError(t, host.Err(), "the player left: bye")
}
