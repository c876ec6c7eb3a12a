package grade

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/lang/leetcode"
	"judgekit/judge/internal/problem"
)

func (f *file) text() (string, error) {
	var content strings.Builder
	content.Grow(int(f.size))
	_, err := io.Copy(&content, f.decoded())
	return content.String(), err
}

func bind(signature *leetcode.Signature, input *file) (leetcode.Call, error) {
	content, err := input.text()
	if err != nil {
		return leetcode.Call{}, err
	}
	return signature.Bind(content)
}

// prepareCall has the driver write its answers to a file, which nothing that
// the function prints can spoil.
func (s *Setup) prepareCall(calls io.Reader) error {
	stdin, err := s.runner.create(calls)
	if err != nil {
		return err
	}
	s.cleanUp = append(s.cleanUp, stdin.Close)
	answers, err := s.runner.createEmpty()
	if err != nil {
		return err
	}
	s.cleanUp = append(s.cleanUp, answers.Close)
	s.Command.Stdin = stdin.File
	s.Command.OutputFile = answers.Name()
	s.Command.Args = append(slices.Clip(s.Command.Args), answers.Name())
	return nil
}

func (s *Setup) collectAnswer(result proc.Result, read func(io.Reader) error) (Run, error) {
	answers, err := s.runner.open(s.Command.OutputFile)
	if err != nil {
		return Run{}, err
	}
	defer answers.Close()
	return nextAnswer(bufio.NewReader(answers), result, read)
}

// nextAnswer hands read the driver's next line, if that is an answer.
func nextAnswer(answers *bufio.Reader, result proc.Result, read func(io.Reader) error) (Run, error) {
	if err := leetcode.DriverError(result.Status, result.Stderr.Tail); err != nil {
		return Run{}, err
	}
	line, err := answers.ReadString('\n')
	if err != nil {
		return Run{result, "the program ended before the function returned"}, nil
	}
	if fault, isFault := strings.CutPrefix(line, leetcode.Failure); isFault {
		return Run{result, strings.TrimSpace(fault)}, nil
	}
	return Run{Result: result}, read(strings.NewReader(line))
}

// valueComparison decides by the values of two answers, however they are spelled.
type valueComparison struct{ rule leetcode.Rule }

func compareValues(s problem.Settings) valueComparison {
	tolerance := cmp.Or(s.Compare.Tolerance, compare.Within(leetcode.DefaultTolerance))
	return valueComparison{leetcode.Rule{Order: s.Order, Tolerance: tolerance}}
}

func (v valueComparison) String() string {
	if v.rule.Order != compare.SameOrder {
		return fmt.Sprintf("by value, order %s", v.rule.Order)
	}
	return "by value"
}

func (v valueComparison) decide(ctx context.Context, t trial) (ruling, error) {
	answerType := cmp.Or(t.input.call.Answer, leetcode.Any)
	expected, err := t.answer.text()
	if err == nil {
		expected, err = answerType.Canonical(expected)
	}
	if err != nil {
		return ruling{}, fmt.Errorf("the expected output does not fit the function's answer: %w", err)
	}
	var output strings.Builder
	run, err := t.run(ctx, func(r io.Reader) error {
		_, err := io.Copy(&output, r)
		return err
	})
	if err != nil || run.Fault() != "" {
		return failure(run), err
	}
	actual, err := answerType.Canonical(output.String())
	if err != nil {
		return ruling{run: run, verdict: WA, message: "the answer is not a value: " + err.Error()}, nil
	}
	difference := answerType.Difference(expected, actual, v.rule)
	if difference == "" {
		return ruling{run: run, verdict: AC}, nil
	}
	passes := func(rule leetcode.Rule) bool { return answerType.Difference(expected, actual, rule) == "" }
	return ruling{run: run, verdict: WA, message: difference, hint: v.hint(passes)}, nil
}

// hint names the first looser rule under which a failed answer passes.
func (v valueComparison) hint(passes func(leetcode.Rule) bool) string {
	for _, order := range []compare.Order{compare.AnyOrder, compare.AnyNestedOrder} {
		if passes(leetcode.Rule{Order: order, Tolerance: v.rule.Tolerance}) {
			return passesWith(problem.Values{"order": string(order)})
		}
	}
	for _, allowed := range compare.Tolerances() {
		if passes(leetcode.Rule{Order: v.rule.Order, Tolerance: compare.Within(allowed)}) {
			return passesWith(problem.Values{"tolerance": formatTolerance(allowed)})
		}
	}
	return ""
}
