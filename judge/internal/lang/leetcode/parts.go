package leetcode

import (
	"errors"
	"slices"
)

// This file cuts a page or a panel into its labelled parts. These are typical:
//
//	a page              Example 1, Input, Output, Explanation
//	a wrong answer      Wrong Answer, Input, Use Testcase, Stdout, Output, Expected, Code
//	a run               Runtime: 0 ms, Case 1, Input, Output, Expected
//	a crash or a TLE    Last Executed Input, Use Testcase
//	a plug-in           Testcase, Answer, Expected Answer, Stdout

// A part is a label, with the text up to the next one.
type part struct {
	label    label
	text     []byte
	isInline bool // the text begins on the label's own line
}

var atArgument = lazyRegexp(`\A` + argumentStart)

func (p part) isInputLabel() bool { return p.label == inputLabel || p.label == testcaseLabel }

func (p part) isResult() bool {
	return slices.Contains([]label{outputLabel, ownLabel, expectedLabel, stdoutLabel}, p.label)
}

// beginsCase reports whether a part is an input with a value. A tab called Testcase has none.
func (p part) beginsCase() bool {
	return p.label == inputLabel && p.text != nil || p.label == testcaseLabel && atArgument().Match(p.text)
}

func has(parts []part, l label) bool {
	return slices.ContainsFunc(parts, func(p part) bool { return p.label == l })
}

// cut returns the parts of a text. A label counts at the start of a line, and after
// another label or a value, as in "Input: 1 Output: 2".
func cut(text string) []part {
	parts := []part{{label: noLabel}} // takes what stands above the first label
	open := 0                         // the part that text now belongs to
	for p := newParser(text); !p.atEnd(); {
		from := p.rest
		l := p.label()
		if l == noLabel {
			// A value is passed whole, since a string may hold anything. So is a line of prose.
			if p.looseArgument() != nil {
				p.rest = from
				p.restOfLine()
			}
			p.skipSpace()
			parts[open].text = append(parts[open].text, from[:len(from)-len(p.rest)]...)
			continue
		}
		if l != buttonLabel { // a button may stand in the middle of an input
			open = len(parts)
		}
		parts = append(parts, part{label: l, isInline: newParser(p.rest).restOfLine() != ""})
		if l == remarkLabel { // in "Explanation: Input 3 is odd", the rest of the line is prose
			p.restOfLine()
		}
	}
	return withoutLookalikes(parts)
}

// withoutLookalikes drops the parts that only look labelled: those inside an explanation,
// the solution's prints or its code.
func withoutLookalikes(rest []part) (kept []part) {
	for len(rest) > 0 {
		next := rest[0]
		kept, rest = append(kept, next), rest[1:]
		switch {
		case !slices.ContainsFunc(kept, part.beginsCase): // above the first case, these words are tabs or the statement's
		case next.label == codeLabel:
			rest = nil
		case next.label == remarkLabel:
			rest = afterRemark(kept, rest)
		case next.label == stdoutLabel:
			rest = afterStdout(kept, rest)
		}
	}
	return kept
}

// afterRemark returns the parts from the end of an explanation on, which is at the next
// example or at a panel. Where examples have headings, "Input: 7" does not begin one.
func afterRemark(before, rest []part) []part {
	hasHeadings := has(before, exampleLabel)
	for i, p := range rest {
		if p.label == exampleLabel || p.label == verdictLabel || p.label == inputLabel && !(hasHeadings && p.isInline) {
			return rest[i:]
		}
	}
	return nil
}

// afterStdout returns the parts from the end of a solution's prints on. That is the case's
// own Expected: the last one in the panel's style, if no Output follows it. With none, it
// is the verdict of another panel, so that no print is taken for a case.
func afterStdout(before, rest []part) (after []part) {
	isInlineStyle := slices.ContainsFunc(before, func(p part) bool { return p.isInline })

	// before ends with the Stdout itself. A plug-in puts that last, just after the case's Expected.
	isAnswered := before[len(before)-2].label == expectedLabel
	for i, p := range rest {
		switch {
		case p.label == verdictLabel && after == nil:
			return rest[i:]
		case isAnswered || p.isInline && !isInlineStyle: // only a print
		case p.label == expectedLabel:
			after = rest[i:]
		case p.label == outputLabel: // the true Expected comes after Output, so that one was a print
			after = nil
		case after != nil && (p.isInputLabel() || p.label == codeLabel || p.label == verdictLabel):
			return after
		}
	}
	return after
}

var nameWithColon = lazyRegexp(`\A[a-z]\w* *:`)

// looseArgument reads one value of an input. It allows "a: 1" for "a = 1", a slip of hand-written pages.
func (p *parser) looseArgument() error {
	p.rest = p.rest[len(nameWithColon().FindString(p.rest)):]
	return p.argument(Any)
}

// cutOff matches the end of a text that Node has cut at 10,000 characters, as in "... 123 more characters".
// A plug-in takes the last letter for a closing quote, and drops it.
var cutOff = lazyRegexp(`\.\.\. \d+ more charact`)

// input returns the arguments in a part that begins a case.
func (p part) input() (string, error) {
	text := string(p.text)
	// In a panel, single quotes stand around all the values, as in Your Input: '[4,4]\n8'.
	if end := stringEnd(text); p.label == testcaseLabel && text[0] == '\'' && end > 0 {
		text = unquoted(text[1:end-1]) + text[end:]
	}
	values, err := arguments(text)
	if err != nil && cutOff().MatchString(text) {
		err = errors.New("the plug-in has cut the case short; copy it from LeetCode's site")
	}
	return values, err
}

// arguments returns the values of an input, one a line, in JSON.
func arguments(input string) (string, error) {
	values := newParser(input)
	values.skipInputLabel()
	for !values.atEnd() {
		if err := values.looseArgument(); err != nil {
			return "", withContext("the input", err)
		}
	}
	return string(values.out), nil
}
