package text

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// escapable lists what a backslash escapes, outside quotes and in double ones.
var escapable = map[byte]string{0: `"' \`, '"': `"\`}

// Words splits a command at white space outside quotes. Nothing is expanded. A
// backslash escapes only a quote, a space or a backslash, so Windows paths work.
func Words(command string) ([]string, error) {
	var words []string
	var word []byte // nil between words
	var quote byte
	for i := 0; i < len(command); i++ {
		char := command[i]
		if quote == 0 && strings.IndexByte(" \t\r\n", char) >= 0 {
			if word != nil {
				words, word = append(words, string(word)), nil
			}
			continue
		}
		if word == nil {
			word = []byte{}
		}
		switch {
		case char == '\\' && i+1 < len(command) && strings.IndexByte(escapable[quote], command[i+1]) >= 0:
			i++
			word = append(word, command[i])
		case quote == 0 && (char == '"' || char == '\''):
			quote = char
		case quote != 0 && char == quote:
			quote = 0
		default:
			word = append(word, char)
		}
	}
	if quote != 0 {
		return nil, errors.New("a quote is not closed")
	}
	if word != nil {
		words = append(words, string(word))
	}
	return words, nil
}

// Join joins words into a line that is safe to show, and that sh and Words read
// back as the same words. Command does that for the system's own shells.
func Join(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		switch {
		case Safe(word) != word:
			quoted[i] = "$'"
			for _, b := range []byte(word) {
				if b < ' ' || b > '~' || b == '\'' || b == '\\' {
					quoted[i] += fmt.Sprintf(`\%03o`, b)
				} else {
					quoted[i] += string(rune(b))
				}
			}
			quoted[i] += "'"
		case word == "" || strings.ContainsFunc(word, needsQuotes):
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		default:
			quoted[i] = word
		}
	}
	return strings.Join(quoted, " ")
}

func needsQuotes(char rune) bool {
	return !unicode.IsLetter(char) && !unicode.IsDigit(char) && !strings.ContainsRune("-_./:,+", char)
}
