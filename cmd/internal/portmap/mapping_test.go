package portmap

import (
	"context"
	"net/netip"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

// fakeRouter gives outside port 999.
type fakeRouter struct {
	sync.Mutex
	address   string
	openUntil time.Time
}

func (r *fakeRouter) outsideAddress(context.Context) (netip.Addr, error) {
	r.Lock()
	defer r.Unlock()
	return netip.ParseAddr(r.address)
}

func (r *fakeRouter) forward(context.Context, netip.AddrPort, uint16) (uint16, error) {
	r.Lock()
	defer r.Unlock()
	r.openUntil = time.Now().Add(lease)
	return 999, nil
}

func (r *fakeRouter) release(inside, outside uint16) {
	if inside == 7 && outside == 999 {
		r.openUntil = time.Time{}
	}
}

func openBehind(r router) *Mapping {
	wayOut := func() (_, _ netip.Addr) {
		return netip.MustParseAddr("192.168.1.2"), netip.MustParseAddr("192.168.1.1")
	}
	m := open(7, wayOut, func(context.Context, netip.Addr) router { return r })
	synctest.Wait()
	return m
}

func TestAPortIsRenewedFollowsTheRoutersAddressAndIsTakenBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := &fakeRouter{address: "203.0.113.1"}
		m := openBehind(r)
		assert.Equal(t, "203.0.113.1:999", m.Status().Outside.String())
		r.Lock()
		r.address = "203.0.113.2"
		r.Unlock()
		time.Sleep(5*time.Hour + time.Second)
		assert.Equal(t, "203.0.113.2:999", m.Status().Outside.String())
		r.Lock()
		assert.True(t, r.openUntil.After(time.Now()))
		r.Unlock()
		m.Close()
		assert.Zero(t, r.openUntil)
	})
}

func TestTheHostIsToldWhatToDo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for r, want := range map[router]string{
			nil:                                "forward UDP port 7 to 192.168.1.2",
			&fakeRouter{address: "100.72.0.9"}: "your provider's NAT",
			&fakeRouter{address: "10.0.0.2"}:   "a second router",
		} {
			m := openBehind(r)
			assert.ErrorContains(t, m.Status().Err, want)
			m.Close()
		}
	})
}
