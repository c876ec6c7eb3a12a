package text

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Safe spells out every byte that a terminal would obey or hide, newlines too.
func Safe(s string) string {
	var safe strings.Builder
	for len(s) > 0 {
		char, size := utf8.DecodeRuneInString(s)
		if unicode.IsPrint(char) && (char != utf8.RuneError || size > 1) {
			safe.WriteRune(char)
		} else {
			safe.WriteString(strings.Trim(strconv.Quote(s[:size]), `"`))
		}
		s = s[size:]
	}
	return safe.String()
}

// Width is how many terminal columns safe text takes, with East Asian
// characters and emoji at two.
func Width(s string) (columns int) {
	for _, char := range s {
		switch {
		case unicode.Is(unicode.Mn, char):
		case char >= 0x2e80 && char <= 0xd7a3, char >= 0xff01 && char <= 0xff60, char >= 0x1f300:
			columns += 2
		default:
			columns++
		}
	}
	return columns
}

// Cut splits safe text after the most characters that fit in columns.
func Cut(s string, columns int) (head, rest string) {
	for i, char := range s {
		if columns -= max(Width(string(char)), 1); columns < 0 {
			return s[:i], s[i:]
		}
	}
	return s, ""
}

// Clip ends safe text with an ellipsis where it is wider than columns.
func Clip(s string, columns int) string {
	if _, rest := Cut(s, columns); rest == "" {
		return s
	}
	head, _ := Cut(s, columns-1)
	return head + "…"
}
