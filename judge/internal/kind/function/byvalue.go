package function

import (
	"context"
	"fmt"
	"io"
	"strings"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/lang/leetcode"
)

// ByValue is the Decider that compares two answers as values, however they are
// spelled. The Detail of a wrong one is the compare.Remedy under which it would pass.
type ByValue leetcode.Rule

func (v ByValue) String() string {
	if v.Order != compare.SameOrder {
		return fmt.Sprintf("by value, order %s", v.Order)
	}
	return "by value"
}

// Decide runs the program, and compares its answer with the expected one.
func (v ByValue) Decide(ctx context.Context, t *harness.Trial) (harness.Result, error) {
	var output strings.Builder
	r, err := t.Run(ctx, func(answer io.Reader) error {
		_, err := io.Copy(&output, answer)
		return err
	})
	if err != nil {
		return r, err
	}
	// A Function tells the type of its answer. A whole program may print any value.
	call, isBare := r.Detail.(leetcode.Call)
	if !isBare {
		call = leetcode.AnyCall
	}

	// A faulty case is an error even if the program has crashed on it.
	expected, err := textOf(t.Answer)
	if err == nil {
		expected, err = call.Expected(expected)
	}
	if err != nil {
		return harness.Result{}, err
	}
	if r.Verdict.Failed() {
		return r, nil
	}

	rule := leetcode.Rule(v)
	r.Verdict = harness.WA
	actual, err := call.Canonical(output.String())
	if err != nil {
		r.Message = "the answer is not a value: " + err.Error()
	} else if r.Message = call.Answer.Difference(expected, actual, rule); r.Message != "" {
		r.Detail = compare.Remedy{
			Order:           call.Answer.LooserOrder(expected, actual, rule),
			MayHaveSeveral:  call.Answer.String() != "bool",
			OftenHasSeveral: call.Answer.OftenHasSeveral(),
		}
	} else {
		r.Verdict = harness.AC
	}
	return r, nil
}
