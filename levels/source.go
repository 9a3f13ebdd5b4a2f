package levels

// source is the file that a level was read from.
type source struct{}
