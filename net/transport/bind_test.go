package transport

import (
	"net/netip"
	"os"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWinsocksErrorsAreExplained(t *testing.T) {
	for number, want := range map[syscall.Errno]string{10048: "port 7 is already in use", 10049: "10.0.0.1 is not an address of this machine", 10013: "not allowed to open port 7"} {
		assert.ErrorContains(t, explainBind(netip.MustParseAddrPort("10.0.0.1:7"), os.NewSyscallError("bind", number)), want)
	}
}
