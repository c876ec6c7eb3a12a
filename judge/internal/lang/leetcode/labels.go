package leetcode

import (
	"regexp"
	"strings"
	"sync"
)

// A label is the meaning of a heading on a problem's page, or in a panel of results.
type label int

const (
	noLabel       label = iota
	inputLabel          // on a page or in a panel
	testcaseLabel       // an input in a panel
	outputLabel         // the answer on a page, but the user's output in a panel
	ownLabel            // the user's output
	expectedLabel       // the answer in a panel
	stdoutLabel         // what the solution has printed
	buttonLabel
	codeLabel // the solution, which ends a panel
	remarkLabel
	exampleLabel
)

// spellings holds a pattern for each label, which matches in any letter case.
var spellings = []string{
	inputLabel:    `input|输入|輸入`,
	testcaseLabel: `testcase|your input|last executed input|测试用例|最后执行的输入`,
	outputLabel:   `output(?: \(\d+ ms\))?|输出|輸出`,
	ownLabel:      `answer|your answer|your output|测试结果`,
	expectedLabel: `expected(?: answer| output)?|(?:预期|期望)(?:结果|输出)?`,
	stdoutLabel:   `stdout|your stdout|标准输出`,
	buttonLabel:   `use testcase|open testcase|添加到测试用例`,
	codeLabel:     `(?:code|代码)(?:[ |]*go)?`,
	remarkLabel:   `explanation.*?|note|constraints|解释|解釋|提示`,
	exampleLabel:  `(?:example|示例|例子) ?[\d一二三四五]*`,
}

const (
	namePattern   = `[\pL_][\pL\d_]*[\s\pZ]*=`
	argumentStart = `(?:[\["'\d-]|true|false|null|` + namePattern + `)`
	rejections    = `(?:wrong answer|\w+ limit exceeded|runtime error|解答错误|超出.{2}限制|执行出错)`
)

// lazyRegexp compiles a pattern when it is first needed, which most commands never do.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// labelled matches a label, perhaps after a mark such as ✘. Group n is label n, and the
// last group is what follows: a colon, the line's end or a value. So "code =" is no label.
var labelled = lazyRegexp(`(?im)\A[\pS\pZ*#•,.。-]*(?:(` + strings.Join(spellings[inputLabel:], `)|(`) + `))` +
	`([\t\pZ]*(?:[:：]|\[|$)|[\t\pZ]+` + argumentStart + `)`)

// label passes the next label and its colon, if one comes.
func (p *parser) label() label {
	p.skipSpace()
	match := labelled().FindStringSubmatch(p.rest)
	for l := inputLabel; match != nil; l++ {
		if match[l] != "" {
			end, follower := len(match[0]), match[len(match)-1]
			if !strings.ContainsAny(follower, ":：") {
				end -= len(follower)
			}
			p.rest = p.rest[end:]
			return l
		}
	}
	return noLabel
}

// nextLabel is label on a copy of the parser, and so passes nothing.
func (p parser) nextLabel() label { return p.label() }

// skipLabel passes the next label if it is this one, and reports whether it was.
func (p *parser) skipLabel(wanted label) bool { return p.nextLabel() == wanted && p.label() == wanted }
