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

// testcase matches the label Testcase at the start of a line, and its values. Those stand in one
// pair of quotes, as in '[4,4]\n8', or else on lines of their own. LeetCode's own site names
// its values, and escapes nothing.
var testcase = lazyRegexp(`(?im)^([\pS\pZ\t*#•-]*testcase[\s:：]*)` +
	"(?:['`](.*)['`]|" + `((?:\s*(?:[\["\d-]|true|false|null)(?:\\\n|.)*)+))`)

// unescaped returns a match of testcase with the values that LeetCode ran, and not as Node
// escapes them. So ["/\\\\"] becomes ["/\\"].
//
// A plug-in that takes off the quotes also turns every \n into a line break. Of an escaped
// \n inside a string, that leaves a backslash at the end of a line.
func unescaped(found string) string {
	match := testcase().FindStringSubmatch(found)
	return match[1] + unquoted(match[2]) + escapes.Replace(match[3])
}

// escapes undoes Node's, in a text whose every \n has become a line break.
var escapes = strings.NewReplacer(`\\`, `\`, `\'`, `'`, "\\\n", `\n`)

// unquoted takes the text between Node's quotes, such as [4,4]\n8, and returns its values, one a line.
func unquoted(values string) string { return escapes.Replace(strings.ReplaceAll(values, `\n`, "\n")) }

// tidy drops the invisible characters of a page, undoes what Node has done to a Testcase, and
// applies the corrections.
func tidy(page string) string {
	page = regexp.MustCompile(`\p{Cf}`).ReplaceAllString(page, "")
	page = strings.NewReplacer("\u00a0", " ", "\r\n", "\n", "\r", "\n").Replace(page) // in strings too
	page = regexp.MustCompile(lineJoin).ReplaceAllString(page, "")
	page = testcase().ReplaceAllStringFunc(page, unescaped)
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
