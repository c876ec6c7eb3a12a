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
type Example struct {
	Input, Output string
	Err           error // why it cannot be used
}

// corrections are patterns and their replacements, for the typos of a page that was
// written by hand. They apply outside strings only.
var corrections = [][2]string{
	{`\*\*|` + "`", ""}, // Markdown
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
	{`(?m)(\w)\.( |\r?$)`, "$1$2"}, // the end of a sentence
}

// tidy drops the invisible characters of a page, and applies the corrections.
func tidy(page string) string {
	page = regexp.MustCompile(`\p{Cf}`).ReplaceAllString(page, "")
	page = strings.ReplaceAll(page, "\u00a0", " ") // in strings too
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

// Examples reads the examples in text that was copied from a problem's page.
// It returns none if the text lacks a label for an input or for an output.
// Whatever stands between one example's output and the next input is skipped,
// so an explanation may hold anything.
func Examples(page string) (examples []Example) {
	page = tidy(page)
	hasOutput := regexp.MustCompile(`(?m)(^|\s)(` + outputLabel + `)\s*([:：\[]|$)`).MatchString(page)
	for p := (&parser{rest: page}); hasOutput && !p.atEnd(); {
		if !p.acceptLabel(inputLabel) {
			p.restOfLine()
			continue
		}
		example, err := p.example()
		example.Err = err
		examples = append(examples, example)
	}
	return examples
}

func (p *parser) restOfLine() (line string) {
	line, p.rest, _ = strings.Cut(p.rest, "\n")
	return strings.TrimSpace(line)
}

func (p *parser) example() (Example, error) {
	p.out = nil
	for !p.acceptLabel(outputLabel) {
		if next := *p; p.atEnd() || next.acceptLabel(inputLabel) {
			return Example{}, errors.New("the input has no output after it")
		}
		if err := p.argument(Any); err != nil {
			return Example{}, withContext("the input", err)
		}
	}
	example := Example{Input: string(p.out)}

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
