package leetcode

import (
	"regexp"
	"strings"
)

// corrections are patterns and their replacements, for the typos of a page that was
// written by hand. They apply outside strings only.
var corrections = [][2]string{
	{`\*\*|` + "`", ""}, // Markdown
	{`©leetcode`, ""},   // ends all that is copied in a contest
	{`(?i)\b(example|示例)\s*\d+\s*[:：]`, "\nExample 1:\n"}, // on a line of its own,
	{`\b(True|TRUE)\b`, "true"},
	{`\b(False|FALSE)\b`, "false"},
	{`\b(None|Null|NULL|nil)\b`, "null"},
	{`[−–]`, "-"},
	{`[，;]`, ","},
	{`\] *\[`, "],["},
	{`,\s*\]`, "]"},
	{`(?m)(\w)\.( |$)`, "$1$2"}, // the end of a sentence
}

// lineJoin matches what leetcode-cli and VS Code put between the lines of a long Testcase. They
// print it as Node does, as a sum of strings in single quotes or backquotes:
//
//	Testcase: [230,863,92]
//	' +
//	  '542
const lineJoin = "['`] \\+ *\n\\s*['`]"

// tidy drops the invisible characters of a page and any lineJoin, and applies the corrections.
func tidy(page string) string {
	page = regexp.MustCompile(`\p{Cf}`).ReplaceAllString(page, "")
	page = strings.NewReplacer("\u00a0", " ", "\r", "\n").Replace(page) // in strings too
	page = regexp.MustCompile(lineJoin).ReplaceAllString(page, "")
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
