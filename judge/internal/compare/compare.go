// Package compare finds the first difference between two streams, in constant
// memory however long their lines and words are.
package compare

import (
	"bytes"
	"cmp"
	"io"
	"math"
	"strconv"
	"strings"

	"judgekit/judge/internal/text"
)

// A Mode says which differences matter.
type Mode string

const (
	Exact  Mode = "exact"  // all but CRLF against LF, and newlines at the very end
	Tokens Mode = "tokens" // those between words
	Bytes  Mode = "bytes"  // all
)

// A Rule is a mode and, for Tokens, an optional error allowed in numbers.
type Rule struct {
	Mode      Mode
	Tolerance *float64
}

// Streams returns the first difference that matters, or nil if there is none.
func Streams(expected, actual io.Reader, rule Rule) (*Difference, error) {
	if rule.Mode != Bytes {
		expected, actual = text.UnixLines(expected), text.UnixLines(actual)
	}
	want, got := newCursor(expected), newCursor(actual)
	defer want.release()
	defer got.release()
	difference := firstDifference(want, got, rule)
	return difference, cmp.Or(want.err, got.err)
}

func firstDifference(want, got *cursor, rule Rule) *Difference {
	var space *Difference
	for {
		inWord := skipEqual(want, got)
		if want.atEnd() && got.atEnd() {
			return space
		}
		wantsWord, gotWord := want.atWord(), got.atWord()
		if wantsWord && gotWord || inWord && (wantsWord || gotWord) {
			if rule.Tolerance != nil && skipCloseNumbers(want, got, *rule.Tolerance) {
				continue
			}
			break
		}

		earlier := space
		if space == nil && rule.Mode != Tokens {
			space = &Difference{OnlySpace: true, Expected: want.place(), Actual: got.place()}
		}
		wantNewlines, gotNewlines := want.skipSpace(), got.skipSpace()
		if rule.Mode == Exact && wantNewlines && gotNewlines && (want.atEnd() || got.atEnd()) {
			space = earlier // newlines at the very end do not count
		}
		if want.atEnd() != got.atEnd() {
			break
		}
	}
	word := &Difference{Expected: want.place(), Actual: got.place()}
	if space == nil {
		return word
	}
	space.OnlySpace, space.laterWord = false, word
	return space
}

// skipEqual passes the bytes that both streams share, and reports whether the
// last of them was part of a word.
func skipEqual(want, got *cursor) (inWord bool) {
	for {
		a, b := want.ahead(1), got.ahead(1)
		size := min(len(a), len(b))
		equal := size
		if !bytes.Equal(a[:size], b[:size]) {
			for equal = 0; a[equal] == b[equal]; {
				equal++
			}
		}
		if equal > 0 {
			inWord = !isSpace(a[equal-1])
		}
		want.next += equal
		got.next += equal
		if equal < size || size == 0 {
			return inWord
		}
	}
}

// skipCloseNumbers passes the current words if they are numbers within tolerance.
func skipCloseNumbers(want, got *cursor, tolerance float64) bool {
	wantWord, wantRest := want.word()
	gotWord, gotRest := got.word()
	a, b := number(wantWord), number(gotWord)
	allowed := tolerance * max(1, math.Abs(a))
	// Without room for rounding, 1.1 would not be within 0.1 of 1.
	allowed += min(allowed, math.Abs(a)*0x1p-51)
	if math.Abs(a-b) <= allowed { // false for NaN
		want.next += wantRest
		got.next += gotRest
		return true
	}
	return false
}

// number returns NaN for all but a finite decimal: ParseFloat alone would also
// take "inf", "nan" and hexadecimal.
func number(word []byte) float64 {
	value, err := strconv.ParseFloat(string(word), 64)
	if err != nil || len(word) >= Window || strings.Trim(string(word), "0123456789+-.eE") != "" {
		return math.NaN()
	}
	return value
}

func isSpace(b byte) bool { return b == ' ' || b >= '\t' && b <= '\r' }
