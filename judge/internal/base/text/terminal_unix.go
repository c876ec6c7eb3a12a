//go:build unix

package text

import "os"

// EndKey ends what a person types.
const EndKey = "Ctrl-D"

// IsTerminal reports whether a person is at the other end of file.
func IsTerminal(file *os.File) bool {
	info, err := file.Stat()
	null, _ := os.Stat(os.DevNull)
	return err == nil && info.Mode()&os.ModeCharDevice != 0 && !os.SameFile(info, null)
}

// EnableEscapes reports whether a terminal obeys escape sequences, which all do here.
func EnableEscapes(*os.File) bool { return true }

// Command joins words into a line for the user to copy into a shell.
func Command(words ...string) string { return Join(words...) }
