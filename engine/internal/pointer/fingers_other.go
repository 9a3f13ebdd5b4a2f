//go:build !js

package pointer

// Fingers returns none: a desktop's touch screen works as a mouse.
func Fingers() (fingers []Finger, width float64) { return nil, 0 }

// Coarse reports whether the device is mainly worked by touch.
func Coarse() bool { return false }
