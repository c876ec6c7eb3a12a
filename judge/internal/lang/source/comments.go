package source

import (
	"regexp"

	"judgekit/judge/internal/lang"
)

// WithoutComments returns a text with a space for each comment. That is for guesses
// about what a source does, which a line that is commented out must not mislead.
func WithoutComments(language lang.Language, content []byte) string {
	// Outside Python, single quotes hold one character. So those of 100'000, or of Rust's 'a, open no literal.
	comment, singleQuoted := `//.*|/\*(?s:.*?)\*/`, `'(?:\\.\w*|[^'\n])'`
	if language == lang.Python {
		comment, singleQuoted = `#.*`, `'(?:\\.|[^'\n])*'`
	}
	// A literal is matched too, so that "http://a" begins no comment. $1 puts it back, with a space after it.
	literal := `("(?:\\.|[^"\n])*"|` + singleQuoted + `)`
	return regexp.MustCompile(literal+"|"+comment).ReplaceAllString(string(content), "$1 ")
}

// BareJava returns a Java text with a space for each comment and literal, so that every word is code.
func BareJava(code string) string {
	const commentsAndLiterals = `(?s)//[^\n]*|/\*.*?\*/|"""(?:\\.|.)*?"""|"(?:\\.|[^"])*"|'(?:\\.|[^'])*'`
	return regexp.MustCompile(commentsAndLiterals).ReplaceAllString(code, " ")
}
