// Package hosted reads the files that a browser's program leaves out of its download, from the host that served the page.
package hosted
