package leetcode

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// The labels of a problem's page, in English and in both forms of Chinese.
const (
	inputLabel  = "Input|输入|輸入"
	outputLabel = "Output|输出|輸出"
	remarkLabel = "Explanation|Note|Constraints|解释|解釋|提示"
)

// labels holds a pattern for each label. A class's examples have no colon, so
// the end of the line, or the bracket of a value, will do too.
var labels = sync.OnceValue(func() map[string]*regexp.Regexp {
	patterns := map[string]*regexp.Regexp{}
	all := []string{inputLabel, outputLabel, remarkLabel, lastInputLabel, buttonLabel, stdoutLabel, expectedLabel}
	for _, label := range all {
		patterns[label] = regexp.MustCompile(`^(?:` + label + `)[ \t\pZ]*(?:[:：]|(\[)|\n|$)`)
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

// atLabel reports whether one of these labels comes next. It reads from a copy of
// the parser, and so passes nothing.
func (p parser) atLabel(labels ...string) bool { return slices.ContainsFunc(labels, p.acceptLabel) }

// An Example is one case from a problem's page or a panel, with one value a line.
type Example struct {
	Input  string
	Output string // empty if the text does not give it
	Err    error  // why it cannot be used
}

// corrections are patterns and their replacements, for the typos of a page that was
// written by hand. They apply outside strings only.
var corrections = [][2]string{
	{`\*\*|` + "`", ""}, // Markdown
	{`©leetcode`, ""},   // ends all that is copied in a contest
	{`(?i)\b(example|示例)\s*\d+\s*[:：]`, "\n"},
	{`\b(input|INPUT)(\s*:)`, "Input$2"},
	{`\b(output|OUTPUT)(\s*:)`, "Output$2"},
	{`\b([a-z]\w*) *:`, "$1 ="},
	{`\b(True|TRUE)\b`, "true"},
	{`\b(False|FALSE)\b`, "false"},
	{`\b(None|Null|NULL|nil)\b`, "null"},
	{`[−–]`, "-"},
	{`[，;]`, ","},
	{`\] *\[`, "],["},
	{`,\s*\]`, "]"},
	{`(?m)(\w)\.( |$)`, "$1$2"}, // the end of a sentence
}

// tidy drops the invisible characters of a page, and applies the corrections.
func tidy(page string) string {
	page = regexp.MustCompile(`\p{Cf}`).ReplaceAllString(page, "")
	page = strings.NewReplacer("\u00a0", " ", "\r", "\n").Replace(page) // in strings too
	patterns := make([]*regexp.Regexp, len(corrections))
	for i, correction := range corrections {
		patterns[i] = regexp.MustCompile(correction[0])
	}
	const inQuotes = `"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'|[“”][^“”"\n]*[“”"]`
	return regexp.MustCompile(inQuotes+`|[^"'“”]+`).ReplaceAllStringFunc(page, func(part string) string {
		if part[0] == '"' || part[0] == '\'' {
			return part
		}
		if strings.IndexAny(part, "“”") == 0 {
			return `"` + strings.Trim(part, `“”"`) + `"`
		}
		for i, correction := range corrections {
			part = patterns[i].ReplaceAllString(part, correction[1])
		}
		return part
	})
}

// Examples reads the cases in text that was copied from a problem's page, or from
// the panel of a rejection. It returns none for a lone input, with or without its label.
// Whatever stands between one example's output and the next input is skipped,
// so an explanation may hold anything.
func Examples(page string) (examples []Example) {
	page = tidy(page)
	const notInALoneInput = outputLabel + "|" + lastInputLabel + "|" + buttonLabel
	isCopied := regexp.MustCompile(`(?m)(^|\s)(` + notInALoneInput + `)\s*([:：\[]|$)`).MatchString(page)
	for p := (&parser{rest: page}); isCopied && !p.atEnd(); {
		var e Example
		var err error
		switch {
		case p.acceptLabel(inputLabel):
			e, err = p.example()
		case p.acceptLabel(lastInputLabel):
			e, err = p.lastInput()
		default:
			p.restOfLine()
			continue
		}
		e.Err = err
		examples = append(examples, e)
	}
	return examples
}

func (p *parser) restOfLine() (line string) {
	line, p.rest, _ = strings.Cut(p.rest, "\n")
	return strings.TrimSpace(line)
}

// input reads arguments up to the next label. hasButton is set if it met a panel's Use Testcase.
func (p *parser) input() (input string, hasButton bool, err error) {
	p.out = nil
	for !p.atEnd() && !p.atLabel(inputLabel, lastInputLabel, stdoutLabel, outputLabel) {
		if p.acceptLabel(buttonLabel) {
			hasButton = true
		} else if err := p.argument(Any); err != nil {
			return "", false, withContext("the input", err)
		}
	}
	return string(p.out), hasButton, nil
}

// skipToAnswer passes all that stands between an input and its expected output. That
// output follows Expected in a panel, and Output on a page.
func (p *parser) skipToAnswer(hasButton bool) error {
	if p.acceptLabel(stdoutLabel) {
		return p.skipStdout()
	}
	if p.skipWrongOutput() {
		return nil
	}
	if hasButton {
		return errCutOff
	}
	if !p.acceptLabel(outputLabel) {
		return errors.New("the input has no output after it")
	}
	return nil
}

// example reads an input and its expected output.
func (p *parser) example() (Example, error) {
	input, hasButton, err := p.input()
	if err != nil {
		return Example{}, err
	}
	if err := p.skipToAnswer(hasButton); err != nil {
		return Example{}, err
	}
	example := Example{Input: input}

	p.out = nil
	p.skipSpace()
	output := p.rest
	if special := cycleOutput().FindString(output); special != "" {
		p.out, p.rest = []byte(special), output[len(special):]
	} else if end := strings.IndexByte(output, ']') + 1; IsCounted(output) {
		p.out, p.rest = []byte(output[:end]), output[end:]
	} else if p.value(Any) != nil {
		return example, unsupportedOutput(output)
	}
	remark := regexp.MustCompile(`^[.,。 ]*($|(?i:expla|note)|解释|解釋|//|[(（])`)
	switch more := p.restOfLine(); {
	case regexp.MustCompile(`^[ ,(（]*(or\b|或)`).MatchString(more):
		return example, fmt.Errorf("it has several right answers, so it needs a checker: %#.24q follows the first", more)
	case !remark.MatchString(more):
		return example, unsupportedOutput(output)
	}
	example.Output = string(p.out) + "\n"
	return example, nil
}
