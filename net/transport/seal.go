package transport

import (
	"crypto/aes"
	"crypto/cipher"
	"encoding/binary"
	"slices"
)

const (
	dataBit    = 0x80 // of the first byte; the other 15 bits of the header are the packet number's lowest
	headerSize = 2
	numberSpan = 1 << 15
	tagSize    = 12
	// tagSlack is spare capacity after a tag. The standard library's GCM assembly
	// moves a last, partial block whole, counting on a 16-byte tag to follow it.
	// With a shorter tag it would touch up to 3 bytes past the end of the slice.
	tagSlack = aes.BlockSize - tagSize
)

// sealer encrypts one direction of a connection with AES-256-GCM. The whole
// packet number is the nonce, though only its low bits are sent.
type sealer struct {
	aead  cipher.AEAD
	nonce [12]byte // kept here so that it is not allocated for each packet
}

func newSealer(key [32]byte) (*sealer, error) {
	block, err := aes.NewCipher(key[:])
	if err != nil {
		return nil, err
	}
	aead, err := cipher.NewGCMWithTagSize(block, tagSize)
	return &sealer{aead: aead}, err
}

// seal encrypts packet in place, all but a header of so many bytes, and appends the tag.
func (s *sealer) seal(number uint64, packet []byte, header int) []byte {
	binary.BigEndian.PutUint64(s.nonce[4:], number)
	packet = slices.Grow(packet, tagSize+tagSlack)
	return s.aead.Seal(packet[:header], s.nonce[:], packet[header:], packet[:header])
}

// open undoes seal in place and returns what was encrypted.
func (s *sealer) open(number uint64, packet []byte, header int) ([]byte, bool) {
	binary.BigEndian.PutUint64(s.nonce[4:], number)
	packet = slices.Grow(packet, tagSlack)
	plain, err := s.aead.Open(packet[header:header], s.nonce[:], packet[header:], packet[:header])
	return plain, err == nil
}

func appendHeader(b []byte, number uint64) []byte {
	return binary.BigEndian.AppendUint16(b, dataBit<<8|uint16(number%numberSpan))
}

// packetNumber returns the number nearest to newest that ends in the header's bits.
func packetNumber(packet []byte, newest uint64) uint64 {
	return extend(uint64(binary.BigEndian.Uint16(packet)), numberSpan, newest-min(newest, numberSpan/2))
}

// extend returns the first number from least upwards that equals low modulo
// span, a power of two.
func extend(low, span, least uint64) uint64 { return least + (low-least)%span }
