package transport

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"runtime"
	"syscall"
	"time"

	"github.com/badsector-game/badsector/net/internal/pktinfo"
)

// ErrPortInUse is found by errors.Is in ListenUDP's error when another program has the port.
var ErrPortInUse = errors.New("already in use")

const (
	// socketBuffer holds a file's bursts between two wakes. The system may grant less.
	socketBuffer = 1 << 20
	// Go maps none of Winsock's errors to their Unix names.
	windowsAddrInUse, windowsAddrNotAvail, windowsAccess = syscall.Errno(10048), syscall.Errno(10049), syscall.Errno(10013)
)

// UDP is a Link on a real socket.
type UDP struct {
	Link
	addr netip.AddrPort
}

// Addr returns the address that the socket is bound to.
func (u *UDP) Addr() netip.AddrPort { return u.addr }

// Waited implements Stopwatch.
func (u *UDP) Waited() time.Duration { return Waited(u.Link) }

// ListenUDP opens a server's socket. With no host in the address it takes IPv4
// and IPv6 on every interface; with no port, DefaultPort; with port 0, a free one.
func ListenUDP(address string) (*UDP, error) {
	local, err := lookUp(context.Background(), address)
	if err != nil {
		return nil, err
	}
	return bindUDP(local, newSocket)
}

// OpenUDP opens a client's socket on a free port, fit to reach server. For a
// server on loopback it binds loopback alone, which no firewall asks about.
func OpenUDP(server netip.AddrPort) (*UDP, error) {
	var local netip.Addr
	if server.Addr().IsLoopback() {
		local = netip.IPv6Loopback()
		if server.Addr().Unmap().Is4() {
			local = netip.AddrFrom4([4]byte{127, 0, 0, 1})
		}
	}
	return bindUDP(netip.AddrPortFrom(local, 0), newSocket)
}

func bindUDP(local netip.AddrPort, wrap func(*net.UDPConn) Link) (*UDP, error) {
	if runtime.GOOS == "js" { // known when compiling, so the sockets stay out of the download
		return nil, errors.New("a browser cannot open a UDP socket")
	}
	conn, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(local))
	if err != nil {
		return nil, explainBind(local, err)
	}
	_ = conn.SetReadBuffer(socketBuffer) // the default sizes work too, more slowly
	_ = conn.SetWriteBuffer(socketBuffer)
	addr := unmapped(conn.LocalAddr().(*net.UDPAddr).AddrPort())
	return &UDP{wrap(conn), addr}, nil
}

func explainBind(local netip.AddrPort, err error) error {
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddrInUse):
		return fmt.Errorf("port %d is %w: is another server running?", local.Port(), ErrPortInUse)
	case errors.Is(err, syscall.EADDRNOTAVAIL), errors.Is(err, windowsAddrNotAvail):
		return fmt.Errorf("%s is not an address of this machine", local.Addr())
	case errors.Is(err, windowsAccess):
		return fmt.Errorf("this user is not allowed to open port %d: Windows may have reserved it, so choose another", local.Port())
	case errors.Is(err, os.ErrPermission):
		return fmt.Errorf("this user is not allowed to open port %d", local.Port())
	}
	return fmt.Errorf("cannot open a UDP socket: %w", err)
}

// unmapped gives an IPv4 peer one spelling, whichever kind of socket heard it.
func unmapped(addr netip.AddrPort) netip.AddrPort {
	return netip.AddrPortFrom(addr.Addr().Unmap(), addr.Port())
}

// portableSocket works on any system, at the price of a goroutine that wakes for each packet.
type portableSocket struct {
	*Mailbox
	conn    *net.UDPConn
	packets *pktinfo.Conn
}

func newPortableSocket(conn *net.UDPConn) Link {
	s := &portableSocket{NewMailbox(), conn, pktinfo.Wrap(conn)}
	go s.read()
	return s
}

func (s *portableSocket) read() {
	var buf receiveBuffer
	for {
		n, from, local, err := s.packets.Read(buf[:])
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err == nil { // any other error concerns one packet only
			s.put(unmapped(from), local, buf[:n])
		}
	}
}

func (s *portableSocket) Send(to netip.AddrPort, packet []byte) { s.SendFrom(netip.Addr{}, to, packet) }

func (s *portableSocket) SendFrom(local netip.Addr, to netip.AddrPort, packet []byte) {
	s.packets.Write(local, to, packet)
}

func (s *portableSocket) LocalAddr() netip.Addr { return s.local }

func (s *portableSocket) Close() error {
	return errors.Join(s.Mailbox.Close(), s.conn.Close())
}
