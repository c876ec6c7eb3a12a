package source

import (
	"regexp"

	"judgekit/judge/internal/lang"
)

// WithoutComments returns a text with a space for each comment. That is for guesses
// about what a source does, which a line that is commented out must not mislead.
func WithoutComments(language lang.Language, content []byte) string {
	comment := `//.*|/\*(?s:.*?)\*/`
	if language == lang.Python {
		comment = `#.*`
	}
	// A literal is matched too, so that "http://a" begins no comment. $1 puts it back, with a space after it.
	const literal = `("(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*')`
	return regexp.MustCompile(literal+"|"+comment).ReplaceAllString(string(content), "$1 ")
}
