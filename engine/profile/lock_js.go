package profile

// lock has nothing to take in a browser, whose storage offers none.
func lock(Storage) (unlock func()) { return func() {} }
