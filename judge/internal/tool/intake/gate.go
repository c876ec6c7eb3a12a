package intake

import (
	"cmp"
	"errors"
	"fmt"

	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/leetcode"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
)

// A Gate keeps out the cases that a bare function could not be judged on.
type Gate struct {
	// Warnings name a part of the signature that the judge does not support. Cases in
	// LeetCode's forms then pass all the same, since a whole program could read them.
	Warnings []string

	isOpen     bool                // any text passes
	signature  *leetcode.Signature // nil while the stub is not in place
	hasChecker bool
}

// NewGate looks at the problem's solution as it is now.
func NewGate(p problem.Problem) Gate {
	if p.Function == "" {
		return Gate{isOpen: true}
	}
	file, _ := p.Solution()
	solution, err := source.Read(file, source.Options{Function: p.Function, Go: p.Go})
	isWholeProgram := err == nil && (solution.Language != lang.Go || solution.Go.HasMain)
	g := Gate{isOpen: isWholeProgram, signature: solution.Function, hasChecker: p.Checker.File != ""}
	var part leetcode.Unsupported
	if errors.As(err, &part) {
		g.Warnings = []string{part.Error()}
	}
	return g
}

// Check returns why a case may not be stored, with an example of one that may. answer may be nil.
func (g Gate) Check(input, answer problem.Content) error {
	if g.isOpen {
		return nil
	}
	inputText, inputErr := input.Text()
	answerText, answerErr := answer.Text()
	misfit := g.signature.Fit(inputText, answerText, answer != nil && !g.hasChecker)
	if misfit != nil {
		misfit = fmt.Errorf("%w\n%s", misfit, g.signature.Sample())
	}
	return cmp.Or(inputErr, answerErr, misfit)
}
