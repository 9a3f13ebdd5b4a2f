//go:build !js

package site

import qr "github.com/piglig/go-qr"

func newQR(link string) (rows QR) {
	const margin = 2
	code, err := qr.EncodeText(link, qr.Low)
	if err != nil {
		return nil // only for a text of some thousands of characters
	}
	for y := -margin; y < code.Size()+margin; y++ {
		var row []bool
		for x := -margin; x < code.Size()+margin; x++ {
			row = append(row, code.Module(x, y))
		}
		rows = append(rows, row)
	}
	return rows
}
