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

// Join joins words into a line that Words and sh read back as the same words. It
// may hold any byte, so it is not safe to show. Command makes a line that is.
func Join(words ...string) string { return joinWith(quote, words) }

func joinWith(quote func(word string) string, words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = quote(word)
	}
	return strings.Join(quoted, " ")
}

func quote(word string) string {
	if word == "" || strings.ContainsFunc(word, needsQuotes) {
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return word
}

// quoteSafely is quote for a line that is shown. It spells out a byte that a terminal
// would obey or hide, as in $'a\011b' for a tab. bash and zsh read that, and Words does not.
func quoteSafely(word string) string {
	if Safe(word) == word {
		return quote(word)
	}
	quoted := "$'"
	for _, b := range []byte(word) {
		if b < ' ' || b > '~' || b == '\'' || b == '\\' {
			quoted += fmt.Sprintf(`\%03o`, b)
		} else {
			quoted += string(rune(b))
		}
	}
	return quoted + "'"
}

func needsQuotes(char rune) bool {
	return !unicode.IsLetter(char) && !unicode.IsDigit(char) && !strings.ContainsRune("-_./:,+", char)
}
