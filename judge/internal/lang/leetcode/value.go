package leetcode

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Values are handled as text, in a canonical form: JSON with no white space, one spelling
// for each string, and no null at the end of a tree. Parsing them into Go values would
// take twenty times the memory, and the judge's own peak hides a smaller solution's.

// A parser turns written values into canonical ones.
type parser struct {
	text  string // all of it
	rest  string // what is still to be read
	out   []byte
	depth int

	firstTree  string // of a function's arguments, once it is read
	namesNodes bool   // in the latest argument, a value has stood for one of its nodes
}

func newParser(text string) *parser { return &parser{text: text, rest: text} }

// Canonical returns the one value in text, which must be of this type.
func (t *Type) Canonical(text string) (string, error) {
	p := newParser(text)
	if err := p.value(t); err != nil {
		return "", err
	}
	if !p.atEnd() {
		return "", p.unexpected("the end")
	}
	return string(p.out), nil
}

// skipSpace passes white space, with the no-break and zero-width spaces of web pages.
func (p *parser) skipSpace() {
	p.rest = strings.TrimLeftFunc(p.rest, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' })
}

func (p *parser) atEnd() bool {
	p.skipSpace()
	return p.rest == ""
}

func (p *parser) peek() byte {
	if p.atEnd() {
		return 0
	}
	return p.rest[0]
}

func (p *parser) accept(token string) (found bool) {
	p.skipSpace()
	p.rest, found = strings.CutPrefix(p.rest, token)
	return found
}

func (p *parser) unexpected(want string) error {
	if p.atEnd() {
		return fmt.Errorf("want %s, but the text ends", want)
	}
	return fmt.Errorf("want %s, but found %s", want, p.quoteRest())
}

// quoteRest quotes what comes next, and the line that it stands in.
func (p *parser) quoteRest() string {
	const width = 60
	lineStart := strings.LastIndexByte(p.text[:len(p.text)-len(p.rest)], '\n') + 1
	found, line := newParser(p.rest).restOfLine(), newParser(p.text[lineStart:]).restOfLine()
	if found == line {
		return fmt.Sprintf("%#.*q", width, line)
	}
	return fmt.Sprintf("%#.24q in %#.*q", found, width, line)
}

func (p *parser) value(t *Type) error {
	next := p.peek()
	isQuoted := next == '"' || next == '\''
	switch t.kind {
	case sliceKind, listKind, treeKind, callsKind:
		if t.kind != callsKind && p.accept("null") {
			p.out = append(p.out, "[]"...)
			return nil
		}
		if t.kind == treeKind && next != '[' && p.firstTree != "" {
			return p.node()
		}
		return p.list(t)
	case stringKind, byteKind:
		if isQuoted {
			return p.quoted(t)
		}
		return p.unexpected(t.name + " in quotes")
	case anyKind:
		if next == '[' {
			return p.list(t)
		}
		if isQuoted {
			return p.quoted(t)
		}
	}
	return p.word(t)
}

func (p *parser) list(t *Type) error {
	const deepest = 100 // only Any can nest without end
	if p.depth >= deepest || !p.accept("[") {
		return p.unexpected(t.name + " in brackets")
	}
	p.depth++
	defer func() { p.depth-- }()
	start := len(p.out)
	p.out = append(p.out, '[')
	count, places := 0, 1 // places in a tree that the nodes so far leave open
	for ; !p.accept("]"); count++ {
		if count > 0 {
			if !p.accept(",") {
				return p.unexpected("a comma or ]")
			}
			p.out = append(p.out, ',')
		}
		if t.kind == treeKind && p.accept("null") {
			p.out = append(p.out, "null"...)
			places--
			continue
		}
		if t.kind == treeKind && places <= 0 {
			return p.unexpected("no more nodes, since none has a parent")
		}
		places++ // a node fills one place, and opens two for its children
		if err := p.value(t.item(count)); err != nil {
			return err
		}
	}
	if t.kind == callsKind && count != len(t.calls) {
		return fmt.Errorf("want a result for each of %d calls, but found %d", len(t.calls), count)
	}
	for t.kind == treeKind && bytes.HasSuffix(p.out[start:], []byte("null")) {
		p.out = bytes.TrimSuffix(bytes.TrimSuffix(p.out, []byte("null")), []byte(","))
	}
	p.out = append(p.out, ']')
	return nil
}

// word reads a number, true, false or null.
func (p *parser) word(t *Type) error {
	end := strings.IndexFunc(p.rest, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("+-.", r)
	})
	if end < 0 {
		end = len(p.rest)
	}
	word := p.rest[:end]
	if !t.admits(word) {
		isAWordOfBits := len(word) == 32 || len(word) >= 8 && word[0] == '0'
		if isAWordOfBits && strings.Trim(word, "01") == "" {
			return Unsupported("the number " + word + " is written in bits")
		}
		return p.unexpected(t.name)
	}
	if word == "-0" {
		word = "0"
	}
	p.out = append(p.out, word...)
	p.rest = p.rest[end:]
	return nil
}

func (t *Type) admits(word string) bool {
	switch word {
	case "null":
		return t.kind == nothingKind || t.kind == anyKind
	case "true", "false":
		return t.kind == boolKind || t.kind == anyKind
	}
	// JSON's grammar refuses leading zeros, with which some pages write bits.
	if !json.Valid([]byte(word)) {
		return false
	}
	if t.kind == integerKind {
		n, err := strconv.ParseInt(word, 10, 64)
		return err == nil && t.min <= n && n <= t.max
	}
	_, err := strconv.ParseFloat(word, 64)
	return err == nil && (t.kind == floatKind || t.kind == anyKind)
}

// quoted reads a string. Some pages use single quotes.
func (p *parser) quoted(t *Type) error {
	end := stringEnd(p.rest)
	if end < 0 {
		return p.unexpected("a string that is closed")
	}
	content := p.rest[1 : end-1]
	if !utf8.ValidString(content) { // JSON would turn every such byte into one character
		return p.unexpected("a string in UTF-8")
	}
	if strings.Contains(content, `\`) && json.Unmarshal([]byte(`"`+content+`"`), &content) != nil {
		return p.unexpected("a string with JSON's escapes")
	}
	if t.kind == byteKind && len(content) != 1 {
		return p.unexpected("a byte, as a string of one character")
	}
	p.rest = p.rest[end:]
	p.out = append(p.out, '"')
	for _, b := range []byte(content) {
		switch {
		case b == '"' || b == '\\':
			p.out = append(p.out, '\\', b)
		case b < ' ':
			p.out = fmt.Appendf(p.out, `\u%04x`, b)
		default:
			p.out = append(p.out, b)
		}
	}
	p.out = append(p.out, '"')
	return nil
}

// stringEnd returns the length of the quoted string that s begins with, or -1
// if it is not closed on its line.
func stringEnd(s string) int {
	for i := 1; i < len(s) && s[i] != '\n'; i++ {
		if s[i] == s[0] {
			return i + 1
		}
		if s[i] == '\\' {
			i++
		}
	}
	return -1
}

// items splits a canonical list.
func items(list string) []string {
	all := make([]string, 0, strings.Count(list, ",")+1) // growing it would take longer than the rest
	depth, start := 0, 1
	for i := 0; i < len(list); i++ {
		switch list[i] {
		case '"':
			i += stringEnd(list[i:]) - 1
		case '[':
			depth++
		case ']':
			depth--
		}
		if i > start && (depth == 0 || depth == 1 && list[i] == ',') {
			all = append(all, list[start:i])
			start = i + 1
		}
	}
	return all
}
