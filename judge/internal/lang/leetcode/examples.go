package leetcode

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
)

// The labels of a problem's page, in English and in both forms of Chinese.
const (
	inputLabel  = "Input|输入|輸入"
	outputLabel = "Output|输出|輸出"
)

// labels holds a pattern for each label. A class's examples have no colon, so
// the end of the line, or the bracket of a value, will do too.
var labels = sync.OnceValue(func() map[string]*regexp.Regexp {
	patterns := map[string]*regexp.Regexp{}
	for _, label := range []string{inputLabel, outputLabel} {
		patterns[label] = regexp.MustCompile(`^(?:` + label + `)[ \t\r\pZ]*(?:[:：]|(\[)|\n|$)`)
	}
	return patterns
})

func (p *parser) acceptLabel(label string) bool {
	p.skipSpace()
	match := labels()[label].FindStringSubmatch(p.rest)
	if match != nil {
		p.rest = p.rest[len(match[0])-len(match[1]):]
	}
	return match != nil
}

// An Example is one case from a problem's page, with one value a line.
type Example struct{ Input, Output string }

// Examples reads the examples in text that was copied from a problem's page.
// It returns none if the text lacks a label for an input or for an output.
// Whatever stands between one example's output and the next input is skipped,
// so an explanation may hold anything.
func Examples(page string) ([]Example, error) {
	page = strings.ReplaceAll(page, "\u00a0", " ") // in strings too
	hasOutput := regexp.MustCompile(`(?m)(^|\s)(` + outputLabel + `)\s*([:：\[]|$)`).MatchString(page)
	var examples []Example
	for p := (&parser{rest: page}); hasOutput && !p.atEnd(); {
		if !p.acceptLabel(inputLabel) {
			p.restOfLine()
			continue
		}
		example, err := p.example()
		if err != nil {
			return nil, fmt.Errorf("example %d: %w", len(examples)+1, err)
		}
		examples = append(examples, example)
	}
	return examples, nil
}

func (p *parser) restOfLine() (line string) {
	line, p.rest, _ = strings.Cut(p.rest, "\n")
	return strings.TrimSpace(line)
}

func (p *parser) example() (Example, error) {
	p.out = nil
	for !p.acceptLabel(outputLabel) {
		if p.atEnd() {
			return Example{}, errors.New("the input has no output after it")
		}
		if err := p.argument(Any); err != nil {
			return Example{}, fmt.Errorf("the input: %w", err)
		}
	}
	input := string(p.out)

	p.out = nil
	if err := p.value(Any); err != nil {
		return Example{}, fmt.Errorf("the output: %w", err)
	}
	explanation := regexp.MustCompile(`^(Explanation|解释|解釋)`)
	if more := p.restOfLine(); more != "" && !explanation.MatchString(more) {
		return Example{}, fmt.Errorf("the output is not one value, so it needs a checker: %#.24q follows", more)
	}
	return Example{Input: input, Output: string(p.out) + "\n"}, nil
}
