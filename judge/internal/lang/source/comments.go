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
	// A literal is matched too, and put back, so that "http://a" begins no comment.
	const literal = `("(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*')`
	return regexp.MustCompile(literal+"|"+comment).ReplaceAllString(string(content), "$1 ")
}
