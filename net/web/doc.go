// Package web carries the transport's packets to and from a browser, which has no UDP.
//
// Each packet is one binary WebSocket message, and nothing else differs: the
// handshake, the encryption, the budget and the protocol are those of any other
// link. A server listens on a Hub, and the WebAssembly client uses Dial.
//
// TCP never loses a packet, but holds up all that follow a late one. So both
// ends drop what they cannot send soon, as a router would, and the transport
// above recovers in its usual way.
package web
