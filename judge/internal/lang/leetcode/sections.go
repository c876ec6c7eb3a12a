package leetcode

import (
	"cmp"
	"strings"
)

// This file walks through the labelled sections of a page or a panel. These are typical:
//
//	a page              Example 1, Input, Output, Explanation
//	a wrong answer      Input, Use Testcase, Stdout, Output, Expected, Code
//	a crash or a TLE    Last Executed Input, Use Testcase
//	the VS Code plug-in Testcase, Answer, Expected Answer, Stdout

// A section is an input, with the text from each label on that may give its answer.
type section struct {
	Example
	fromOutput, fromExpected string
}

// A sectionReader collects the cases of a text, and the signs of what kind it is.
type sectionReader struct {
	*parser
	cases   []*section
	current *section // the case that labels now belong to; nil before the first

	isPanel     bool // it shows a rejection, or has a label that no page has
	hasOutput   bool
	hasHeadings bool // it has a line such as Example 1
	isInline    bool // a label has had its value on the same line
}

var (
	// showsRejection stays near the start of a line, since a statement may speak of a verdict too.
	showsRejection = lazyRegexp(`(?i)^.{0,30}(` + rejections + `|cases passed)`)
	atVerdict      = lazyRegexp(`(?im)\A[\pS ]*` + rejections + ` *$`)
	atArgument     = lazyRegexp(`\A\s*` + argumentStart)
	nameWithColon  = lazyRegexp(`\A[a-z]\w* *:`)
)

func readSections(text string) *sectionReader {
	r := &sectionReader{parser: newParser(text)}
	for !r.atEnd() {
		if r.nextLabel() != noLabel && !r.atBareLabel() {
			r.isInline = true
		}
		l := r.label()
		c := r.current
		switch {
		case l == noLabel:
			line := r.restOfLine()
			r.isPanel = r.isPanel || showsRejection().MatchString(line)
		case l == exampleLabel:
			r.hasHeadings = true
		case l == inputLabel || l == testcaseLabel:
			r.readInput(l)
		case c == nil: // a console has its tabs here, and a statement such words as expected[i]
			r.isPanel = r.isPanel || l == expectedLabel && !strings.HasPrefix(r.rest, "[")
		case l == outputLabel:
			r.hasOutput, c.fromOutput = true, cmp.Or(c.fromOutput, r.rest)
			r.value(Any) // the next label may stand on its line
		case l == expectedLabel:
			r.isPanel, c.fromExpected = true, cmp.Or(c.fromExpected, r.rest)
		case l == ownLabel:
			r.isPanel = r.isPanel || c.fromOutput == ""
		case l == buttonLabel:
			r.isPanel = true
		case l == stdoutLabel:
			r.isPanel = true
			r.skipStdout()
		case l == remarkLabel:
			r.skipRemark()
		case l == codeLabel:
			return r
		}
	}
	return r
}

// atBareLabel reports whether the next line holds a label, and no value.
func (r *sectionReader) atBareLabel() bool {
	line := newParser(newParser(r.rest).restOfLine())
	return line.label() != noLabel && line.atEnd()
}

// readInput begins a case with the arguments up to the next label. It begins none
// if the label has no value, as a tab called Testcase has not.
func (r *sectionReader) readInput(l label) {
	r.current = nil
	r.skipButton()
	isTab := l == testcaseLabel && !atArgument().MatchString(r.rest)
	if isTab || r.atEnd() || r.nextLabel() != noLabel {
		return
	}
	if l == testcaseLabel {
		r.isPanel = true
		r.unquoteInput()
	}
	r.current, r.out = new(section), nil
	r.cases = append(r.cases, r.current)
	for ; !r.atEnd() && r.nextLabel() == noLabel; r.skipButton() {
		r.rest = r.rest[len(nameWithColon().FindString(r.rest)):] // a slip of hand-written pages
		if err := r.argument(Any); err != nil {
			r.current.Err = withContext("the input", err)
			return
		}
	}
	r.current.Input = string(r.out)
}

func (r *sectionReader) skipButton() {
	if r.skipLabel(buttonLabel) {
		r.isPanel = true
	}
}

// unquoteInput undoes the quoting of the plug-in's plain form, as in '[4,4]\n8'.
func (r *sectionReader) unquoteInput() {
	if end := stringEnd(r.rest); r.peek() == '\'' && end > 0 {
		unescape := strings.NewReplacer(`\n`, "\n", `\\`, `\`, `\'`, `'`)
		r.parser = newParser(unescape.Replace(r.rest[1:end-1]) + r.rest[end:])
	}
}

// skipRemark passes an explanation, in which nothing is a label. It ends at the next
// example, or at a panel. Where examples have headings, an Input: does not begin one.
func (r *sectionReader) skipRemark() {
	for r.restOfLine(); !r.atEnd() && !atVerdict().MatchString(r.rest); r.restOfLine() {
		l := r.nextLabel()
		if l == exampleLabel || l == inputLabel && (!r.hasHeadings || r.atBareLabel()) {
			return
		}
	}
}

// skipStdout passes what a solution has printed, up to the case's own Expected.
//
// The prints may look like labels. So a label counts only if it is in the panel's style,
// and only the last Expected counts, if no Output follows it. With none, all is passed
// up to the verdict of another panel, so that no print is taken for a case.
func (r *sectionReader) skipStdout() {
	fromExpected := ""
	for ; !r.atEnd() && !atVerdict().MatchString(r.rest); r.restOfLine() {
		isInStyle := r.isInline || r.atBareLabel()
		if r.current.fromExpected != "" || !isInStyle {
			continue
		}
		l := r.nextLabel()
		endsCase := l == inputLabel || l == testcaseLabel || l == codeLabel
		if endsCase && fromExpected != "" {
			break
		} else if l == expectedLabel {
			fromExpected = r.rest
		} else if l == outputLabel {
			fromExpected = ""
		}
	}
	r.rest = cmp.Or(fromExpected, r.rest)
}
