package transport

import (
	"crypto/aes"
	"crypto/cipher"
	"encoding/binary"
)

const (
	dataBit    = 0x80 // of the first byte; the other 15 bits of the header are the packet number's lowest
	headerSize = 2
	numberSpan = 1 << 15
	tagSize    = 12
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

// seal encrypts packet in place, all but its first clear bytes, and appends the tag.
func (s *sealer) seal(number uint64, packet []byte, clear int) []byte {
	binary.BigEndian.PutUint64(s.nonce[4:], number)
	return s.aead.Seal(packet[:clear], s.nonce[:], packet[clear:], packet[:clear])
}

// open undoes seal in place and returns what was encrypted.
func (s *sealer) open(number uint64, packet []byte, clear int) ([]byte, bool) {
	binary.BigEndian.PutUint64(s.nonce[4:], number)
	plain, err := s.aead.Open(packet[clear:clear], s.nonce[:], packet[clear:], packet[:clear])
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
