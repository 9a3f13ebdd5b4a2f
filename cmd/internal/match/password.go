package match

import (
	"github.com/badsector-game/badsector/net/client"
)

// GavePassword reports whether this machine has offered one.
func (m *Match) GavePassword() bool { return m.config.Transport.Password != "" }

// TryPassword joins again, after a server has refused the password or the lack of one.
func (m *Match) TryPassword(password string) error {
	m.config.Transport.Password = password
	return m.dial()
}

// dial starts the match's client.
func (m *Match) dial() error {
	session, err := client.Start(m.link, m.server, m.config)
	if err == nil {
		m.Session, m.closers = session, append(m.closers, session.Close)
	}
	return err
}
