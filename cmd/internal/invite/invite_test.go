package invite

import (
	"net/netip"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/net/transport"
)

var sampled = Code{transport.Fingerprint{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, []netip.AddrPort{
	netip.MustParseAddrPort("203.0.113.7:28164"), netip.MustParseAddrPort("192.168.1.20:28064"), netip.MustParseAddrPort("[2001:db8::5]:28064"),
}}

func sample(t testing.TB) string {
	text, err := os.ReadFile("testdata/v1.txt")
	require.NoError(t, err)
	return strings.TrimSpace(string(text))
}

func TestVersion1IsReadAsPeopleSendIt(t *testing.T) {
	text := sample(t)
	assert.Equal(t, text, sampled.String())
	for _, sent := range []string{
		text, strings.ToLower(text), " “" + text + "”.\r\n", "`" + text + "`", strings.ReplaceAll(text, "-", ""), strings.ReplaceAll(text, "-", " \n"),
		strings.NewReplacer("0", "o", "1", "l", "-", "\u2011\u200b").Replace(text),
	} {
		read, err := Parse(sent)
		require.NoError(t, err, sent)
		assert.Equal(t, sampled, read)
		assert.True(t, Is(sent), sent)
	}
}

func TestADamagedCodeIsRefused(t *testing.T) {
	text := sample(t)
	for at := 4; at < len(text)-1; at++ {
		for _, damaged := range []string{text[:at], text[:at] + "7" + text[at+1:]} {
			if _, err := Parse(damaged); damaged != text {
				assert.ErrorIs(t, err, errDamaged, damaged)
			}
		}
	}
	_, err := Parse("BS2" + text[3:])
	assert.ErrorContains(t, err, "newer version")
}

func TestNamesAndAddressesAreNoCodes(t *testing.T) {
	for _, text := range []string{"bs1-server", "bs1-server-in-the-garage.example", "bs1-server-in-the-garage:28064", "192.168.1.20", "::1", ""} {
		assert.False(t, Is(text), text)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample(f), []byte("0123456789\x00abcd"))
	f.Fuzz(func(t *testing.T, text string, data []byte) {
		for _, text := range []string{text, mark + version + digits.EncodeToString(append(data[:len(data):len(data)], checksum(data)...))} {
			if code, err := Parse(text); err == nil {
				again, err := Parse(code.String())
				require.NoError(t, err)
				require.Equal(t, code, again)
			}
		}
	})
}
