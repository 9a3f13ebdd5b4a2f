package portmap

import "errors"

// Mapping always fails in a browser. This keeps the routers' protocols out of the download.
type Mapping struct{}

// Open asks nobody.
func Open(uint16) *Mapping { return &Mapping{} }

// Status says why not.
func (*Mapping) Status() Status { return Status{Err: errors.New("a browser cannot host")} }

// Close does nothing.
func (*Mapping) Close() {}
