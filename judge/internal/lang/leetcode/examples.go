package leetcode

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// An Example is one case from a problem's page or a panel, with one value a line.
type Example struct {
	Input  string
	Output string // empty if the text does not give it
	Err    error  // why it cannot be used
	// OutputErr says why only a checker could use the Output.
	OutputErr error
}

// firstArgument matches the line at which a panel with no label for its input begins.
var firstArgument = lazyRegexp(`(?m)^ *(` + namePattern + `|[\["]|(-?[\d.]+|true|false) *$)`)

// Examples reads the cases in text that was copied from a problem's page, or from a panel
// of results. It returns none for a lone input, with or without its label.
func Examples(page string) (examples []Example) {
	page = tidy(page)
	parts := cut(page)

	// A panel may be copied from its first argument on. A page never is.
	at := firstArgument().FindStringIndex(page)
	isHeadless := at != nil && !slices.ContainsFunc(parts, part.beginsCase)
	if isHeadless {
		if slices.ContainsFunc(cut(page[:at[0]]), part.isResult) {
			return nil // the arguments are cut off too, and that value is a result
		}
		parts = cut(page[:at[0]] + "Input\n" + page[at[0]:])
	}

	// On a page, Output is the answer. In a panel it is what LeetCode has rejected.
	answerLabel := outputLabel
	if isPanel(parts) || isHeadless && has(parts, outputLabel) {
		answerLabel = expectedLabel
	} else if !has(parts, outputLabel) {
		return nil
	}

	for i, p := range parts {
		if !p.beginsCase() {
			continue
		}
		var e Example
		if e.Input, e.Err = p.input(); e.Err != nil && isHeadless {
			return nil // it was some other text
		}
		e.readAnswer(textOf(answerLabel, parts[i+1:]))
		if answerLabel == outputLabel && e.Output == "" && e.Err == nil {
			e.Err = errors.New("the input has no output after it")
		}
		examples = append(examples, e)
	}
	return examples
}

// isPanel reports whether any part is one that no page has.
func isPanel(parts []part) bool {
	firstCase, hasHeadings := slices.IndexFunc(parts, part.beginsCase), has(parts, exampleLabel)
	for i, p := range parts {
		isSign := false
		switch p.label {
		case verdictLabel, buttonLabel:
			isSign = true
		case testcaseLabel:
			isSign = p.beginsCase()
		case statusLabel: // a statement may have a "Case 1" too, but then it has headings
			isSign = i < firstCase && !hasHeadings
		case expectedLabel:
			isSign = i > firstCase || !hasHeadings
		case stdoutLabel:
			isSign = i > firstCase
		case ownLabel: // after a page's Output, "Answer:" begins an explanation
			isSign = parts[i-1].beginsCase()
		}
		if isSign {
			return true
		}
	}
	return false
}

// textOf returns the text of the first part with some label, short of the next input.
func textOf(wanted label, parts []part) string {
	for _, p := range parts {
		if p.isInputLabel() {
			break
		}
		if p.label == wanted {
			return string(p.text)
		}
	}
	return ""
}

var (
	remarkStart      = lazyRegexp(`^[.,。 ]*($|(?i:expla|note)|解释|解釋|//|[(（])`)
	alternativeStart = lazyRegexp(`^[ ,(（]*(or\b|或)`)
)

// readAnswer sets the Output to the answer that some text begins with, if there is one.
func (e *Example) readAnswer(text string) {
	p := newParser(text)
	if p.atEnd() {
		return
	}
	var err error
	if special := cycleOutput().FindString(text); special != "" {
		p.out, p.rest = []byte(special), text[len(special):]
	} else if end := strings.IndexByte(text, ']') + 1; countedOutput().MatchString(text) {
		p.out, p.rest = []byte(text[:end]), text[end:]
	} else {
		err = p.value(Any)
	}
	e.Output = string(p.out) + "\n"

	more := p.restOfLine()
	nextLine := p.restOfLine()
	_, noSecondValue := Any.Canonical(nextLine)
	switch {
	case err == nil && alternativeStart().MatchString(more):
		e.OutputErr = fmt.Errorf("it has several right answers, so it needs a checker: %#.24q follows the first", more)
	case err != nil || !remarkStart().MatchString(more):
		e.Output, e.OutputErr = newParser(text).restOfLine()+"\n", unsupportedOutput(text)
	case noSecondValue == nil: // as where two columns were copied, the labels first
		e.Err = errors.New("two values stand in the place of its answer")
	}
}

func (p *parser) restOfLine() (line string) {
	line, p.rest, _ = strings.Cut(p.rest, "\n")
	return strings.TrimSpace(line)
}
