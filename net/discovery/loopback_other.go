//go:build !linux

package discovery

import "net"

// listenOnLoopback opens nothing: only Linux has broadcasts on loopback.
func listenOnLoopback() ([]*net.UDPConn, error) { return nil, nil }
