// Package invite is the code by which a friend finds a server and knows it: the server's addresses, and a fingerprint of its key.
package invite

import (
	"bytes"
	"encoding/base32"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/badsector-game/badsector/net/transport"
)

// Code is an invitation.
type Code struct {
	Key transport.Fingerprint
	// Addresses holds one to MaxAddresses.
	Addresses []netip.AddrPort
}

// MaxAddresses is the most that a code holds.
const MaxAddresses = 4

// A code's text starts with a mark and its version. In Crockford's base 32 follow the key, the addresses and
// the low half of a CRC-32. Each address is a byte of these flags, the IP, and the port unless that is the usual one.
const (
	mark, version   = "BS", "1"
	isIPv6, hasPort = 1, 2
)

var digits = base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ").WithPadding(base32.NoPadding)

// String returns the code in groups of five.
func (c Code) String() string {
	data := slices.Clone(c.Key[:])
	for _, address := range c.Addresses {
		at := len(data)
		if data = append(append(data, 0), address.Addr().AsSlice()...); address.Addr().Is6() {
			data[at] |= isIPv6
		}
		if address.Port() != transport.DefaultPort {
			data = binary.BigEndian.AppendUint16(data, address.Port())
			data[at] |= hasPort
		}
	}
	text := []byte(mark + version)
	for group := range slices.Chunk(digits.AppendEncode(nil, append(data, checksum(data)...)), 5) {
		text = append(append(text, '-'), group...)
	}
	return string(text)
}

func checksum(data []byte) []byte {
	return binary.BigEndian.AppendUint16(nil, uint16(crc32.ChecksumIEEE(data)))
}

// tidy drops what a chat program or a typist adds, and reads the letters that look like digits as those.
func tidy(text string) string {
	text = strings.TrimFunc(text, func(char rune) bool { return unicode.IsPunct(char) || unicode.IsSymbol(char) || unicode.IsSpace(char) })
	return strings.Map(func(char rune) rune {
		switch char = unicode.ToUpper(char); {
		case unicode.IsSpace(char) || unicode.In(char, unicode.Pd, unicode.Cf):
			return -1
		case char == 'O':
			return '0'
		case char == 'I' || char == 'L':
			return '1'
		}
		return char
	}, text)
}

var shape = regexp.MustCompile(`^` + mark + `\d[^.:]{15,}$`)

// Is reports whether some text is meant as a code, and not as an address or a machine's name.
func Is(text string) bool { return shape.MatchString(tidy(text)) }

var errDamaged = errors.New("the invite code is mistyped or cut short: copy all of it again")

// Parse reads a code, whatever its spaces, dashes and letter case.
func Parse(text string) (c Code, err error) {
	body, known := strings.CutPrefix(tidy(text), mark+version)
	data, err := digits.DecodeString(body)
	switch end := len(data) - 2; {
	case !known && Is(text):
		return c, errors.New("the invite code is mistyped, or comes from a newer version of the game")
	case !known || err != nil || end <= len(c.Key) || !bytes.Equal(data[end:], checksum(data[:end])):
		return c, errDamaged
	default:
		c.Key, data = transport.Fingerprint(data), data[len(c.Key):end]
	}
	for len(data) > 0 {
		flags, port := int(data[0]), uint16(transport.DefaultPort)
		ipEnd := 5 + 12*(flags&isIPv6)
		end := ipEnd + flags&hasPort
		if flags > isIPv6|hasPort || end > len(data) || len(c.Addresses) == MaxAddresses {
			return Code{}, errDamaged
		}
		if end > ipEnd {
			port = binary.BigEndian.Uint16(data[ipEnd:])
		}
		ip, _ := netip.AddrFromSlice(data[1:ipEnd]) // it has one of the two lengths
		c.Addresses, data = append(c.Addresses, netip.AddrPortFrom(ip.Unmap(), port)), data[end:]
	}
	return c, nil
}
