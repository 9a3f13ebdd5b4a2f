//go:build !linux

package transport

import "net"

func newSocket(conn *net.UDPConn) Link { return newPortableSocket(conn) }
