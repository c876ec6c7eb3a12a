package leetcode

import "errors"

// After a rejection, LeetCode shows a panel with the failed case. It has these labels
// in this order, and under each one its text:
//
//	a wrong answer       Input, Use Testcase, Stdout, Output, Expected
//	a crash or a TLE     Last Executed Input, Use Testcase
//
// Use Testcase is a button, and Stdout comes only if the solution printed something.
// Unlike a page's, a panel's Output is the wrong answer.
const (
	lastInputLabel = "Last Executed Input|最后执行的输入"
	buttonLabel    = "Use Testcase|添加到测试用例"
	stdoutLabel    = "Stdout|标准输出"
	expectedLabel  = "Expected|预期结果"
)

// lastInput reads the case of a crash or a TLE, which has no expected output.
func (p *parser) lastInput() (Example, error) {
	input, _, err := p.input()
	if input == "" && err == nil {
		err = errors.New("the input has no arguments")
	}
	return Example{Input: input}, err
}

// skipWrongOutput passes an Output label, all that stands under it, and an Expected label.
// If Expected is not the next label after Output, it passes nothing and returns false.
func (p *parser) skipWrongOutput() bool {
	next := parser{rest: p.rest}
	if !next.acceptLabel(outputLabel) {
		return false
	}
	next.value(Any) // if there is one, since a page may have an explanation on the same line
	for !next.acceptLabel(expectedLabel) {
		if next.atEnd() || next.atLabel(inputLabel, outputLabel, remarkLabel) {
			return false
		}
		next.restOfLine()
	}
	p.rest = next.rest
	return true
}

// skipStdout passes what a solution printed, and then does as skipWrongOutput. The prints
// may look like labels too, so the last Expected before another input is the real one.
// With no Expected, it passes all the text.
func (p *parser) skipStdout() (found bool) {
	next := *p
	for p.rest = ""; !next.atEnd(); next.restOfLine() {
		if next.skipWrongOutput() {
			p.rest, found = next.rest, true
		} else if found && next.atLabel(inputLabel, lastInputLabel) {
			break
		}
	}
	return found
}
