package leetcode

import (
	"errors"
	"fmt"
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
//
// On a page, Output is the answer. In a panel it is what LeetCode has rejected. So once
// anything shows that the text has a panel, only Expected gives an answer.
func Examples(page string) (examples []Example) {
	page = tidy(page)
	r := readSections(page)
	if at := firstArgument().FindStringIndex(page); r.cases == nil && at != nil {
		r = readSections(page[:at[0]] + "Input\n" + page[at[0]:])
		if r.cases == nil || r.cases[0].Err != nil {
			return nil
		}
		r.isPanel = r.isPanel || r.hasOutput
	}
	if !r.isPanel && !r.hasOutput {
		return nil
	}
	for _, c := range r.cases {
		if r.isPanel {
			c.readAnswer(c.fromExpected)
		} else {
			c.readAnswer(c.fromOutput)
		}
		if !r.isPanel && c.Output == "" && c.Err == nil {
			c.Err = errors.New("the input has no output after it")
		}
		examples = append(examples, c.Example)
	}
	return examples
}

var (
	remarkStart      = lazyRegexp(`^[.,。 ]*($|(?i:expla|note)|解释|解釋|//|[(（])`)
	alternativeStart = lazyRegexp(`^[ ,(（]*(or\b|或)`)
)

// readAnswer sets the Output to the answer that some text begins with, if there is one.
func (e *Example) readAnswer(text string) {
	p := newParser(text)
	if p.atEnd() || p.nextLabel() != noLabel {
		return
	}
	text = p.rest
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
	case err != nil || !remarkStart().MatchString(more) && newParser(more).label() == noLabel:
		e.Output, e.OutputErr = newParser(text).restOfLine()+"\n", unsupportedOutput(text)
	case noSecondValue == nil: // as where two columns were copied, the labels first
		e.Err = errors.New("two values stand in the place of its answer")
	}
}

func (p *parser) restOfLine() (line string) {
	line, p.rest, _ = strings.Cut(p.rest, "\n")
	return strings.TrimSpace(line)
}
