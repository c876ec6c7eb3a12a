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

var errCutOff = errors.New("the panel is cut off; copy it down to the end of Expected")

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
	// A page may have its next label on the value's line, as in "Output: 3 Explanation: …".
	// So pass the value first. A panel's may be cut short, and then the error does not matter.
	next.value(Any)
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
// With no Expected, it passes all the text, so that no print is taken for an example.
func (p *parser) skipStdout() error {
	found, afterExpected := false, ""
	for ; !p.atEnd(); p.restOfLine() {
		if p.skipWrongOutput() {
			found, afterExpected = true, p.rest
		} else if found && p.atLabel(inputLabel, lastInputLabel) {
			break
		}
	}
	if !found {
		return errCutOff
	}
	p.rest = afterExpected
	return nil
}
