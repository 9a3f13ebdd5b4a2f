package transport

import (
	"bytes"
	"fmt"
	"net/netip"
	"slices"
	"time"

	"github.com/flynn/noise"
)

const (
	// retryEvery is the mean time between copies of a handshake request.
	retryEvery = 200 * time.Millisecond
	// quickRetries of them come twice as soon. Between two players' lossy lines a third of the round trips can fail, with the match waiting.
	quickRetries = 3
	// startOverAfter is when a step is given up, for the server may have forgotten the attempt.
	startOverAfter = 3 * time.Second
)

// Client joins one server. Make another to join again; it may use the same Link.
type Client struct {
	cfg     Config
	static  noise.DHKey
	hello   []byte
	route   route
	buf     receiveBuffer
	dropped int64

	attempt  attempt
	deadline time.Duration
	budget   budget
	salt     []byte // what psk was stretched with
	psk      secret

	conn    *Conn
	welcome []byte
	locked  bool // the server asked for a password
	err     error
	// onlyAsking stops the handshake once the server is identified.
	onlyAsking, identified bool

	// These answer a challenge: the attempt's nonce and secret, and the earliest time for the next response.
	nonce     nonce
	secret    secret
	respondAt time.Duration
}

// attempt is one run through the handshake.
type attempt struct {
	nonce   nonce
	request []byte // repeated until it is answered; its type says which step this is
	key     []byte // signs the reply to it
	since   time.Duration
	retryAt time.Duration
	copies  int
	noise   *noise.HandshakeState
	keys    sessionKeys
}

// Dial starts to join the server at an address, with a hello for its Admit
// hook. Poll until Conn or Err is not nil. The link stays the caller's to close.
func Dial(now time.Duration, link Link, server netip.AddrPort, cfg Config, hello []byte) (*Client, error) {
	if len(hello) > MaxHello {
		return nil, fmt.Errorf("a hello of %d bytes is over the limit of %d", len(hello), MaxHello)
	}
	static, err := cfg.complete()
	if err != nil {
		return nil, err
	}
	c := &Client{
		cfg: cfg, static: static, hello: bytes.Clone(hello), route: route{link: link, addr: server},
		deadline: now + cfg.Timeout, budget: budget{rate: MinRate}, // the agreed rate is not known yet
	}
	if c.knock(now); c.err != nil {
		return nil, c.err
	}
	return c, nil
}

// Conn returns the connection, or nil if the server has not admitted this client.
func (c *Client) Conn() *Conn { return c.conn }

// Welcome returns what the server's Admit hook answered.
func (c *Client) Welcome() []byte { return c.welcome }

// Key returns the client's own public key, as the server sees it.
func (c *Client) Key() PublicKey { return c.cfg.Identity.Public() }

// PasswordUnused reports that this client has a password, and was admitted by a server that asked for none.
func (c *Client) PasswordUnused() bool { return c.conn != nil && c.cfg.Password != "" && !c.locked }

// Err returns why joining failed or the connection ended, or else nil.
func (c *Client) Err() error {
	if c.conn != nil {
		return c.conn.Err()
	}
	return c.err
}

// Dropped counts the packets that were of no use: stray, damaged, repeated or stale.
func (c *Client) Dropped() int64 { return c.dropped }

// Poll reads the link, drives the handshake and notices a time-out.
func (c *Client) Poll(now time.Duration) {
	// The source is not checked: only the keys prove who is speaking.
	c.dropped += c.buf.drain(c.route.link, func(_ netip.AddrPort, packet []byte) bool {
		switch {
		case c.conn == nil:
			return c.err == nil && c.onReply(now, packet)
		case packet[0] == typeChallenge:
			return c.onChallenge(now, packet)
		}
		return packet[0]&dataBit != 0 && c.conn.receive(now, packet)
	})
	switch {
	case c.conn != nil:
		c.conn.tick(now)
	case c.err != nil || c.onlyAsking && c.identified:
	case now >= c.deadline && !c.route.addr.IsValid(): // the link leads to one server, as a browser's does
		c.err = &Error{NoAnswer, "the host may have closed the match, or this device may have left its network"}
	case now >= c.deadline:
		c.err = &Error{NoAnswer, c.route.addr.String() + " (check the address, and that no firewall blocks its UDP port)"}
	case now-c.attempt.since >= startOverAfter:
		c.knock(now)
	default:
		c.repeat(now)
	}
}

// ask moves the handshake on to a new request, whose reply will be signed with key.
func (c *Client) ask(now time.Duration, request, key []byte) {
	a := &c.attempt
	a.request, a.key, a.since, a.retryAt, a.copies = request, key, now, now, 0
	c.repeat(now)
}

func (c *Client) repeat(now time.Duration) {
	a := &c.attempt
	size := len(a.request) + WireOverhead
	if now < a.retryAt || c.budget.left(now) < size+farewellReserve {
		return
	}
	c.route.send(a.request)
	c.budget.note(now, size)
	// Clients that start together, as after a change of host, must not retry together.
	wait := retryEvery*3/4 + retryEvery*time.Duration(a.nonce[0])/512
	if a.copies++; a.copies <= quickRetries {
		wait /= 2
	}
	a.retryAt = now + wait
}

func (c *Client) knock(now time.Duration) {
	c.attempt = attempt{}
	id := c.attempt.nonce[:]
	if c.err = c.cfg.draw(id); c.err == nil {
		knock := c.cfg.build().appendTo(append([]byte{typeKnock}, id...))
		c.ask(now, sign([]byte(label), pad(knock, knockSize-signatureSize)), id)
	}
}

// onReply takes a handshake packet, and reports false if it was dropped.
func (c *Client) onReply(now time.Duration, packet []byte) bool {
	asked := c.attempt.request[0]
	if asked == typeProof && packet[0] == typeWelcome {
		return c.onWelcome(now, packet)
	}
	content, ok := verify(c.attempt.key, packet)
	switch {
	case !ok:
		return false
	case asked == typeKnock && packet[0] == typeCookie:
		return c.onCookie(now, content)
	case asked == typeKnock && packet[0] == typeMismatch:
		theirs, ok := parseBuild(content)
		if ok {
			c.err = &Error{OtherVersion, fmt.Sprintf("it has %v and you have %v", theirs, c.cfg.build())}
		}
		return ok
	case asked == typeOffer && packet[0] == typeAnswer:
		return c.onAnswer(now, content)
	case asked == typeProof && packet[0] == typeRefusal && len(content) > 0:
		c.err = decodeError(content)
		return true
	}
	return false
}

func (c *Client) onCookie(now time.Duration, content []byte) bool {
	if len(content) != cookieSize && len(content) != cookieSize+saltSize {
		return false
	}
	cookie, salt := bytes.Clone(content[:cookieSize]), content[cookieSize:]
	var psk secret
	if c.locked = len(salt) > 0; c.locked && !c.onlyAsking {
		if c.cfg.Password == "" {
			c.err = &Error{WrongPassword, "this server needs one"}
			return true
		}
		if !bytes.Equal(salt, c.salt) {
			c.salt, c.psk = bytes.Clone(salt), stretch(c.cfg.Password, salt)
		}
		psk = c.psk
	}
	a := &c.attempt
	if a.noise, c.err = newNoise(&c.cfg, c.static, psk, true); c.err != nil {
		return true
	}
	offer := slices.Concat([]byte{typeOffer}, a.nonce[:], cookie)
	if offer, _, _, c.err = a.noise.WriteMessage(offer, nil); c.err == nil {
		c.ask(now, sign(cookie, pad(offer, offerSize-signatureSize)), cookie)
	}
	return true
}

func (c *Client) onAnswer(now time.Duration, content []byte) bool {
	a := &c.attempt
	key, _, _, err := a.noise.ReadMessage(nil, content)
	if err != nil || len(key) != secretSize {
		c.knock(now) // the Noise state is spoilt
		return false
	}
	if want := c.cfg.ServerKey; want != (Fingerprint{}) && PublicKey(a.noise.PeerStatic()).Fingerprint() != want {
		c.err = &Error{OtherServer, c.route.addr.String()}
		return true
	}
	if c.identified = true; c.onlyAsking {
		return true
	}
	proof, out, in, err := a.noise.WriteMessage([]byte{typeProof}, appendProofPayload(nil, c.cfg.Rate, c.hello))
	if err == nil {
		a.keys, err = newSessionKeys(a.noise, out, in)
	}
	if c.err = err; err == nil {
		c.ask(now, sign(key, proof), key)
	}
	return true
}

func (c *Client) onWelcome(now time.Duration, packet []byte) bool {
	plain, ok := c.attempt.keys.in.open(0, packet, 1)
	if !ok || len(plain) < 4 {
		return false
	}
	c.welcome = bytes.Clone(plain[4:])
	c.conn = newConn(now, c.route, &c.cfg, c.attempt.keys)
	c.conn.budget, c.conn.owesAck = c.budget, true
	c.conn.budget.rate = lowerRate(c.cfg.Rate, parseRate(plain))
	c.nonce, c.secret, c.attempt = c.attempt.nonce, secret(c.attempt.key), attempt{}
	return true
}
