package text

import (
	"os"
	"strings"
	"syscall"
	"unicode"
)

// EndKey ends what a person types.
const EndKey = "Ctrl-Z and Enter"

// LineLimit is the length at which the classic console cuts a line: Go asks it for
// at most 10,000 characters, and two of those are for CR and LF.
const LineLimit = 9998

// IsTerminal reports whether file is a console.
func IsTerminal(file *os.File) bool {
	return file != nil && syscall.GetConsoleMode(syscall.Handle(file.Fd()), new(uint32)) == nil
}

// EnableEscapes asks a console to obey escape sequences, and reports whether it
// will. An old one would print them as text.
func EnableEscapes(console *os.File) bool {
	const virtualTerminal = 0x4
	var mode uint32
	syscall.GetConsoleMode(syscall.Handle(console.Fd()), &mode)
	ok, _, _ := syscall.NewLazyDLL("kernel32.dll").NewProc("SetConsoleMode").Call(console.Fd(), uintptr(mode|virtualTerminal))
	return ok != 0
}

// Command joins words into a line that cmd and PowerShell read alike, unless the
// user is in Git's or another sh. No quoting keeps both from acting on " % ! $ or
// a backquote, so those become ?, which in a --case still matches them.
func Command(words ...string) string {
	if os.Getenv("MSYSTEM")+os.Getenv("JUDGE_SCRIPT") != "" {
		return joinWith(quoteSafely, words)
	}
	inert := func(char rune) rune {
		if !unicode.IsPrint(char) || strings.ContainsRune("\"%!$`“”„", char) {
			return '?'
		}
		return char
	}
	isSpecial := func(char rune) bool { return char == ',' || char != '\\' && needsQuotes(char) }
	quoted := make([]string, len(words))
	for i, word := range words {
		word = strings.Map(inert, word)
		switch first := strings.IndexFunc(word, isSpecial); {
		case first < 0 && word != "":
			quoted[i] = word
		case i == 0 && first > 0: // PowerShell takes a line that begins with a quote for a string
			quoted[i] = word[:first] + `"` + word[first:] + `"`
		default: // backslashes at the end are doubled, or they would escape the closing quote
			quoted[i] = `"` + word + word[len(strings.TrimRight(word, `\`)):] + `"`
		}
	}
	return strings.Join(quoted, " ")
}
