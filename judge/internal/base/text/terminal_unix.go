//go:build unix

package text

import (
	"os"
	"runtime"
)

// EndKey ends what a person types.
const EndKey = "Ctrl-D"

// LineLimit is the length at which a terminal cuts a line. Linux drops the rest in
// silence. macOS and the BSDs hold 1,024 bytes with the newline, and ignore even
// Enter and Ctrl-D beyond that.
var LineLimit = func() int {
	if runtime.GOOS == "linux" {
		return 4095
	}
	return 1023
}()

// IsTerminal reports whether a person is at the other end of file.
func IsTerminal(file *os.File) bool {
	info, err := file.Stat()
	null, _ := os.Stat(os.DevNull)
	return err == nil && info.Mode()&os.ModeCharDevice != 0 && !os.SameFile(info, null)
}

// EnableEscapes reports whether a terminal obeys escape sequences, which all do here.
func EnableEscapes(*os.File) bool { return true }

// Command joins words into a line for the user to copy into a shell.
func Command(words ...string) string { return joinWith(quoteSafely, words) }
