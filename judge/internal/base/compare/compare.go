// Package compare takes two streams and a Rule, and gives their first Difference,
// in constant memory however long their lines and words are.
//
// Start at Streams. cursor.go moves through one stream, difference.go puts a
// difference into words, and remedy.go finds a looser rule that would pass it.
package compare

import (
	"bytes"
	"cmp"
	"io"

	"judgekit/judge/internal/base/text"
)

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

// firstDifference walks both streams until a word differs or both end. A
// difference in white space does not stop it, because only the words that
// follow can tell PE from WA. The result is at the first difference of either
// kind, and is OnlySpace if no word differs.
//
// At the top of the loop, both cursors have passed the same number of words,
// those words match under the rule, and space is the first difference in the
// white space between them that the rule minds.
func firstDifference(want, got *cursor, rule Rule) *Difference {
	var space *Difference
	for {
		inWord := skipEqual(want, got, rule.IgnoreCase)
		if want.atEnd() && got.atEnd() {
			return space
		}

		// Either two words part here, or one word ends and the other goes on.
		wantsWord, gotWord := want.atWord(), got.atWord()
		if wantsWord && gotWord || inWord && (wantsWord || gotWord) {
			if rule.Tolerance != nil && skipCloseNumbers(want, got, rule.Tolerance) {
				continue
			}
			word := &Difference{Expected: want.place(), Actual: got.place()}
			return space.then(word, findRemedy(want, got, rule))
		}

		// The streams part in white space, or where one of them ends.
		// Lines forgives the end of a line, so it takes its difference after that is ruled out.
		earlier := space
		if space == nil && rule.Mode != Tokens && rule.Mode != Lines {
			space = spaceDifference(want, got)
		}
		if skipLineEnds(want, got) {
			continue
		}
		if space == nil && rule.Mode == Lines {
			space = spaceDifference(want, got)
		}
		wantNewlines, gotNewlines := want.skipSpace(), got.skipSpace()
		isAtEnd := want.atEnd() || got.atEnd()
		isForgivenAtEnd := rule.Mode == Lines || rule.Mode == Exact && wantNewlines && gotNewlines
		if isAtEnd && isForgivenAtEnd {
			space = earlier
		} else if !isAtEnd && space != nil {
			space.Remedy.Mode = Tokens // a word follows on one of the lines, so Lines would not do
		}
		if want.atEnd() != got.atEnd() {
			return space.then(&Difference{Expected: want.place(), Actual: got.place()}, Remedy{})
		}
	}
}

// spaceDifference returns a difference in white space at the cursors. Its remedy is
// Lines, until a difference shows that this is too strict.
func spaceDifference(want, got *cursor) *Difference {
	return &Difference{OnlySpace: true, Expected: want.place(), Actual: got.place(), Remedy: Remedy{Mode: Lines}}
}

// skipLineEnds moves both cursors to their newlines, if only white space comes before
// those, and reports whether it did. Otherwise they return to where they were. After more
// white space than the buffer holds, they return only part of the way, but pass no word.
func skipLineEnds(want, got *cursor) bool {
	wantPassed, wantEnds := want.skipLineEnd()
	gotPassed, gotEnds := got.skipLineEnd()
	if wantEnds && gotEnds {
		return true
	}
	want.next -= min(wantPassed, want.next)
	got.next -= min(gotPassed, got.next)
	return false
}

// skipEqual passes the bytes that both streams share, and reports whether the
// last of them was part of a word.
func skipEqual(want, got *cursor, ignoreCase bool) (inWord bool) {
	for {
		a, b := want.ahead(1), got.ahead(1)
		size := min(len(a), len(b))
		equal := sharedStart(a[:size], b[:size], ignoreCase)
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

// sharedStart counts the leading bytes that match in two slices of one length.
func sharedStart(a, b []byte, ignoreCase bool) int {
	if bytes.Equal(a, b) { // the usual case, and many times faster than the loop
		return len(a)
	}
	for i := range a {
		if a[i] != b[i] && !(ignoreCase && lower(a[i]) == lower(b[i])) {
			return i
		}
	}
	return len(a)
}

// skipCloseNumbers passes the current words if they are numbers within tolerance.
func skipCloseNumbers(want, got *cursor, tolerance *Tolerance) bool {
	wantWord, wantRest := want.word()
	gotWord, gotRest := got.word()
	if !tolerance.Allows(number(wantWord), number(gotWord)) {
		return false
	}
	want.next += wantRest
	got.next += gotRest
	return true
}
