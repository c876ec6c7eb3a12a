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
	verdictLabel // a line that is nothing but a verdict
	statusLabel  // another line at the top of a panel, such as "Case 1"
)

// spellings holds a pattern for each label, which matches in any letter case. The first
// that fits wins. leetcode-cli writes a space as _.
var spellings = []string{
	inputLabel:    `input|输入|輸入`,
	testcaseLabel: `testcase|your[ _]input|last[ _]executed[ _]input|last[ _]testcase|测试用例|最后执行的输入`,
	outputLabel:   `output(?: \(\d+ ms\))?|输出|輸出`,
	ownLabel:      `answer|your[ _](?:answer|output)|测试结果`,
	expectedLabel: `expected(?:[ _](?:answer|output))?|(?:预期|期望)(?:结果|输出)?`,
	stdoutLabel:   `(?:your[ _])?stdout|标准输出`,
	buttonLabel:   `(?:use|open)[ _]testcase|添加到测试用例`,
	codeLabel:     `(?:code|代码)(?:[ |]*go)?`,
	remarkLabel:   `explanation.*?|note|constraints|解释|解釋|提示`,
	exampleLabel:  `(?:example|示例|例子) ?[\d一二三四五]*`,

	// A whole line, such as "Wrong Answer", "Status: Runtime Error" or "12 / 40 testcases passed".
	verdictLabel: `(?:(?:submission result|result|status|执行结果) ?[:：] *)?` + rejection + `(?:[\t !:：]|more|details|` + runTime + `)*$|` +
		`(?:` + rejection + `)? *\d+ ?/ ?\d+ ?(?:(?:test ?)?cases passed|个通过的?测试用例).*`,
	// "Accepted Runtime: 0 ms", "Case 1 Case 2", or a verdict with more after it, as in "Wrong Answer: input:3".
	statusLabel: `(?:accepted|finished|通过)? *` + runTime + ` *$|` + rejection + `|finished|运行成功|(?:case ?\d+ *)+$|test result *$`,
}

const (
	namePattern   = `[\pL_][\pL\d_]*[\s\pZ]*=`
	argumentStart = `(?:[\["'\d-]|true|false|null|` + namePattern + `)`
	rejection     = `(?:wrong answer|\w+ limit exceeded|runtime error|解答错误|解答失败|超出.{2}限制|执行出错)`
	runTime       = `(?:runtime|执行用时)[:：]? *(?:\d+ ?ms|n/a)`
)

// lazyRegexp compiles a pattern when it is first needed, which most commands never do.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// labelled matches a label, perhaps after a mark such as ✘. Group n is label n, and the
// last group is what follows: a colon, the line's end or a value. So "code =" is no label,
// and neither is "expected[i]".
var labelled = lazyRegexp(`(?im)\A[\pS\pZ*#•,.。-]*(?:(` + strings.Join(spellings[inputLabel:], `)|(`) + `))` +
	`([\t\pZ]*(?:[:：]|\[(?:\PL|true|false|null)|$)|[\t\pZ]+` + argumentStart + `)`)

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

// skipInputLabel passes an "Input:" if that comes next.
func (p *parser) skipInputLabel() {
	if ahead := *p; ahead.label() == inputLabel {
		*p = ahead
	}
}
