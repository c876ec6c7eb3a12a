package compare

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Difference is where two streams part.
type Difference struct {
	OnlySpace        bool // all the words are equal
	Expected, Actual Place
	Remedy           Remedy
	laterWord        *Difference // set if this difference is in white space, and a word differs later on
}

// A Place is a position in a stream, with the text around it.
type Place struct {
	Line, Column        int // from 1; columns count characters
	Before, After       string
	CutBefore, CutAfter bool // the stream may go on beyond that text
}

// then returns the difference to report once a word has been found to differ. d is an
// earlier difference in white space, or nil if there was none. For "1  2" against "1 3",
// the report is at the second space and then goes on to the word.
func (d *Difference) then(word *Difference, remedy Remedy) *Difference {
	if d == nil {
		word.Remedy = remedy
		return word
	}
	return &Difference{Expected: d.Expected, Actual: d.Actual, Remedy: remedy, laterWord: word}
}

func (d *Difference) String() string {
	describe := Place.word
	if d.OnlySpace || d.laterWord != nil {
		describe = Place.space
	}
	message := fmt.Sprintf("line %d, column %d: expected %s, got %s",
		d.Actual.Line, d.Actual.Column, describe(d.Expected), describe(d.Actual))
	if d.laterWord != nil {
		message += "; then " + d.laterWord.String()
	}
	return message
}

// word quotes the word at the place, cut short on both sides if it is long.
func (p Place) word() string {
	const reach = 16
	around := p.Before + p.After
	start, end := wordAround([]byte(around), len(p.Before), reach)
	if start == end {
		return "the end of the output"
	}
	var before, after string
	if start > 0 && !isSpace(around[start-1]) {
		before = "…"
		for start < len(p.Before) && !utf8.RuneStart(around[start]) {
			start++
		}
	}
	if end < len(around) && !isSpace(around[end]) {
		after = "…"
		for end > len(p.Before)+1 && !utf8.RuneStart(around[end]) {
			end--
		}
	}
	return before + strconv.Quote(around[start:end]) + after
}

var spaceNames = map[byte]string{
	' ': "a space", '\t': "a tab", '\n': "a newline", '\r': "a carriage return",
	'\v': "a vertical tab", '\f': "a form feed",
}

// space names the white space at the place.
func (p Place) space() string {
	if p.After == "" {
		return "the end of the output"
	}
	name, isNamed := spaceNames[p.After[0]]
	rest := strings.TrimLeft(p.After, " \t")
	endsLine := strings.HasPrefix(rest, "\n") || rest == "" && !p.CutAfter
	switch {
	case !isNamed:
		return p.word()
	case p.After[0] == '\n' && p.Column == 1:
		return name + " that makes a blank line"
	case rest != p.After && endsLine:
		return name + " at the end of the line"
	}
	return name
}
