package cli

import (
	"io"
	"os"
	"strings"
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/windows"
)

// findConsole makes up for the console that Ebitengine closes when a program is started by a double click or a shortcut.
// It opens another if one is needed. Either way a failure is shown in a box, since no console will outlive the program.
func findConsole(needed bool) (stderr io.Writer, showFailure func()) {
	_, noConsole := windows.GetConsoleCP()
	kind, _ := windows.GetFileType(windows.Stderr) // unknown with an error
	if noConsole == nil && !ownsConsole() || windows.Stderr == 0 || kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE {
		return os.Stderr, func() {} // a terminal, a service or a script
	}
	if needed && noConsole != nil {
		openConsole()
	}
	last := &lastMessage{}
	return io.MultiWriter(last, os.Stderr), func() {
		if text := last.text.Load(); text != nil {
			message := windows.StringToUTF16Ptr(strings.ReplaceAll(*text, "\x00", ""))
			_, _ = windows.MessageBox(0, message, windows.StringToUTF16Ptr("Bad Sector"), windows.MB_ICONERROR)
		}
	}
}

var kernel32 = windows.NewLazySystemDLL("kernel32.dll")

// ownsConsole reports whether the program has a console window to itself. Ebitengine does not close every kind.
func ownsConsole() bool {
	var processes [2]uint32
	count, _, _ := kernel32.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&processes[0])), uintptr(len(processes)))
	window, _, _ := kernel32.NewProc("GetConsoleWindow").Call()
	return count == 1 && window != 0
}

func openConsole() {
	_, _, _ = kernel32.NewProc("AllocConsole").Call() // if it fails, so do the opens
	if out, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
		os.Stdout, os.Stderr = out, out
	}
	if in, err := os.OpenFile("CONIN$", os.O_RDWR, 0); err == nil {
		os.Stdin = in
	}
}

type lastMessage struct{ text atomic.Pointer[string] }

func (m *lastMessage) Write(data []byte) (int, error) {
	m.text.Store(new(string(data)))
	return len(data), nil
}
