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
	laterWord        *Difference // if this one is in white space, but a word differs too
}

// A Place is a position in a stream, with the text around it.
type Place struct {
	Line, Column  int // from 1; columns count characters
	Before, After string
	Cut           bool // the stream may go on beyond After
}

func (d *Difference) String() string {
	describe, then := Place.word, ""
	if d.laterWord != nil {
		describe, then = Place.space, "; then "+d.laterWord.String()
	} else if d.OnlySpace {
		describe = Place.space
	}
	return fmt.Sprintf("line %d, column %d: expected %s, got %s%s",
		d.Actual.Line, d.Actual.Column, describe(d.Expected), describe(d.Actual), then)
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
		for before = "…"; start < len(p.Before) && !utf8.RuneStart(around[start]); {
			start++
		}
	}
	if end < len(around) && !isSpace(around[end]) {
		for after = "…"; end > len(p.Before)+1 && !utf8.RuneStart(around[end]); {
			end--
		}
	}
	return before + strconv.Quote(around[start:end]) + after
}

// space names the white space at the place.
func (p Place) space() string {
	if p.After == "" {
		return "the end of the output"
	}
	name, isNamed := map[byte]string{
		' ': "a space", '\t': "a tab", '\n': "a newline", '\r': "a carriage return",
		'\v': "a vertical tab", '\f': "a form feed",
	}[p.After[0]]
	switch rest := strings.TrimLeft(p.After, " \t"); {
	case !isNamed:
		return p.word()
	case p.After[0] == '\n' && p.Column == 1:
		return name + " that makes a blank line"
	case rest != p.After && (rest == "" && !p.Cut || strings.HasPrefix(rest, "\n")):
		return name + " at the end of the line"
	}
	return name
}
