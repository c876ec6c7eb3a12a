package text

import (
	"fmt"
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
		columns -= max(Width(string(char)), 1)
		if columns < 0 {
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

// Size writes a number of bytes in the largest unit that suits it.
func Size(bytes int64) string {
	switch {
	case bytes >= 1<<20:
		hundredths := bytes * 100 >> 20
		return strconv.FormatFloat(float64(hundredths)/100, 'f', -1, 64) + " MB"
	case bytes%(1<<10) == 0:
		return fmt.Sprintf("%d KB", bytes>>10)
	}
	return fmt.Sprintf("%d bytes", bytes)
}

// Count writes a number and its noun, such as "1 case" or "2 cases".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
