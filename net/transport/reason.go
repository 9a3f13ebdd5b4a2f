package transport

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Reason is why a connection was refused or has ended. It is an error whose
// text suits a player, and errors.Is finds it inside an [Error].
type Reason uint8

// The values travel on the wire.
const (
	Refused       Reason = iota // by the application, which gives its own words
	NoAnswer                    // nothing came back from the address
	Full                        // no room on the server
	OtherVersion                // the builds cannot play together
	WrongPassword               // or none, where one is needed
	Banned                      // by the application
	TimedOut                    // the peer fell silent
	Left                        // the client said goodbye
	Kicked                      // by the application
	HostQuit                    // the server said goodbye
	Replaced                    // a new connection came from the same address
	Backlogged                  // reliable messages were queued faster than they left
	BadData                     // the peer broke the protocol or a limit
	Stalled                     // the peer is heard, but what was waited for does not come
	OtherServer                 // its key is not Config.ServerKey; never sent
)

var reasonTexts = [...]string{
	Refused:       "the server refused the connection",
	NoAnswer:      "no answer from the server",
	Full:          "the server is full",
	OtherVersion:  "the server runs another version",
	WrongPassword: "wrong password",
	Banned:        "you are banned from this server",
	TimedOut:      "the connection was lost",
	Left:          "the player left",
	Kicked:        "you were kicked from the match",
	HostQuit:      "the host quit",
	Replaced:      "the player connected again",
	Backlogged:    "the connection is too slow to keep up",
	BadData:       "the connection carried data that is not allowed",
	Stalled:       "the connection has stalled",
	OtherServer:   "another server than the one that made the invite code has answered",
}

func (r Reason) Error() string {
	if int(r) >= len(reasonTexts) {
		return "the connection was closed"
	}
	return reasonTexts[r]
}

// Error is a Reason with particulars.
type Error struct {
	Reason Reason
	// Detail may be empty. A peer's is cut to 200 bytes and has no control characters.
	Detail string
}

func (e *Error) Error() string {
	switch {
	case e.Detail == "":
		return e.Reason.Error()
	case e.Reason == Refused:
		return e.Detail
	}
	return e.Reason.Error() + ": " + e.Detail
}

// Unwrap returns the Reason.
func (e *Error) Unwrap() error { return e.Reason }

const maxDetail = 200

// asError finds the Reason in an application's error, or makes its text a refusal.
func asError(err error) *Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	if reason, ok := errors.AsType[Reason](err); ok {
		return &Error{Reason: reason}
	}
	return &Error{Refused, err.Error()}
}

// appendTo encodes e with at most limit bytes of detail.
func (e *Error) appendTo(b []byte, limit int) []byte {
	return append(append(b, byte(e.Reason)), plainText(e.Detail, min(limit, maxDetail))...)
}

// decodeError reads what appendTo wrote, which is never empty.
func decodeError(b []byte) *Error {
	return &Error{Reason(b[0]), plainText(string(b[1:]), maxDetail)}
}

// plainText keeps the printable characters of s that fit in limit bytes.
func plainText(s string, limit int) string {
	var kept strings.Builder
	for _, r := range s {
		if r == utf8.RuneError || !unicode.IsGraphic(r) {
			continue
		}
		if kept.Len()+utf8.RuneLen(r) > limit {
			break
		}
		kept.WriteRune(r)
	}
	return kept.String()
}
