package transport

import (
	"net/netip"
	"time"
)

// Conn is an established connection, the same on both sides. Its Server's or
// Client's Poll feeds it, and the caller calls Flush after every Poll.
type Conn struct {
	route   route
	peerKey PublicKey
	timeout time.Duration
	err     *Error
	hungUp  bool // this side ended it, and repeats its farewell when spoken to
	endedAt time.Duration

	now, heardAt, sentAt time.Duration
	timeouts             timeouts
	traffic              Traffic

	sealOut                  *sealer
	budget                   budget
	flight                   flight
	mtu                      pathMTU
	unorderedOut, orderedOut messageSender
	filesOut                 fileSender
	owesAck                  bool
	buf                      [MaxPacket + tagSlack]byte

	sealIn                 *sealer
	arrivals               arrivals
	newestLatest           uint64
	unorderedIn, orderedIn messageReceiver
	filesIn                fileReceiver
	inbox                  inbox
}

func newConn(now time.Duration, to route, cfg *Config, keys sessionKeys) *Conn {
	c := &Conn{
		route: to, peerKey: keys.peer, sealOut: keys.out, sealIn: keys.in,
		timeout: cfg.Timeout, now: now, heardAt: now, sentAt: now, timeouts: timeouts{polledAt: now},
	}
	c.unorderedOut.kind, c.unorderedIn.kind = Unordered, Unordered
	c.orderedOut.kind, c.orderedIn.kind = Ordered, Ordered
	c.filesIn.limit = cfg.FileLimit
	c.arrivals.newestAt = now
	return c
}

// Addr returns the peer's address, which is the zero value over a Pipe. On a server
// it changes within Poll, once the client has proved that it has moved.
func (c *Conn) Addr() netip.AddrPort { return c.route.addr }

// PeerKey returns the identity that the peer proved.
func (c *Conn) PeerKey() PublicKey { return c.peerKey }

// Rate returns the budget agreed in the handshake, or 0 for none.
func (c *Conn) Rate() int { return c.budget.rate }

// Err returns nil while the connection lives, and then an [*Error].
func (c *Conn) Err() error {
	if c.err == nil {
		return nil
	}
	return c.err
}

// Traffic counts packets, and their bytes on the wire, since the handshake.
type Traffic struct {
	BytesSent, BytesReceived     int64
	PacketsSent, PacketsReceived int64
}

// Stats describes a connection and its line.
type Stats struct {
	Traffic
	// RTT is the smoothed round trip, 0 until measured. It leaves out the time that the peer
	// held its acknowledgement and, where links are a Stopwatch, the wait for either side's Poll.
	RTT time.Duration
	// Measured tells a round trip of 0 from one that is not known yet.
	Measured bool
	// Jitter is the mean deviation of the round trip.
	Jitter time.Duration
	// Loss is the share, from 0 to 1, of roughly the last 128 packets sent that went unacknowledged.
	Loss float64
	// Silence is how long ago the peer was last heard.
	Silence time.Duration
	// Unacked says that some reliable message has yet to be acknowledged.
	Unacked bool
	// Arriving is how many bytes have come of an Ordered message that is not whole yet.
	Arriving int
	// Budget is the agreed rate, in bytes a second, or 0 for none.
	Budget int
}

// Stats returns the figures as of the last Poll or Flush.
func (c *Conn) Stats() Stats {
	return Stats{
		Traffic: c.traffic,
		RTT:     c.flight.rtt, Measured: c.flight.measured, Jitter: c.flight.jitter, Loss: c.flight.loss,
		Silence:  c.now - c.heardAt,
		Unacked:  c.unorderedOut.queue.len()+c.orderedOut.queue.len() > 0,
		Arriving: len(c.orderedIn.partial), Budget: c.budget.rate,
	}
}

// Close ends the connection and tells the peer why at once. Messages not yet
// acknowledged are abandoned. Closing an ended connection does nothing.
func (c *Conn) Close(reason Reason, detail string) {
	if c.err != nil {
		return
	}
	c.end(&Error{reason, detail})
	c.hungUp = true
	const copies = 3 // the process may be about to exit, so this cannot wait for an acknowledgement
	for range copies {
		c.sendFarewell()
	}
}

func (c *Conn) end(err *Error) {
	c.err, c.endedAt = err, c.now
	c.CancelFiles()
	c.filesIn = fileReceiver{}
}
