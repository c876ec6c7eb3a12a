package stress

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"judgekit/judge/internal/grade/guard"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/problem"
)

// An Oracle has a problem's brute force answer single inputs.
type Oracle struct {
	problem problem.Problem
	brute   *bruteForce
	scratch string
}

// NewOracle builds the problem's brute force.
func NewOracle(ctx context.Context, w *compile.Workspace, p problem.Problem) (*Oracle, error) {
	file, err := p.OptionalSource("brute")
	if err != nil {
		return nil, err
	}
	if file == "" {
		return nil, fmt.Errorf("no brute force in %s; start one with new --stress", p.Dir)
	}
	brute, err := buildBrute(ctx, w, p, file)
	return &Oracle{p, brute, w.Dir}, err
}

// Answer returns the expected output. Its error shows the input, which the user
// may have typed.
func (o *Oracle) Answer(ctx context.Context, input []byte) ([]byte, error) {
	inputFile, answerFile := filepath.Join(o.scratch, "input"), filepath.Join(o.scratch, "answer")
	if err := os.WriteFile(inputFile, input, 0o666); err != nil {
		return nil, err
	}
	listing, _ := o.problem.List()
	_, err := guard.Around(o.problem, listing.Cases, func(*guard.Guard) error {
		return o.brute.answer(ctx, inputFile, answerFile)
	})
	var failure *helperError
	if errors.As(err, &failure) {
		return nil, fmt.Errorf("%w\n%s\nno case is stored for this input:\n%s", err, failure.Stderr, failure.Input)
	}
	if err != nil {
		return nil, err
	}
	return os.ReadFile(answerFile)
}
