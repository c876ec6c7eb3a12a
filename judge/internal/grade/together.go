package grade

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/problem"
)

// together runs a bare function on all the cases in one process, as LeetCode
// does. They have passed alone, so a case that fails now shows that something
// lasts from one call to the next. It returns the first such case, with its
// index, or -1.
func (g *Grader) together(ctx context.Context, cases []problem.Case) (int, Result, error) {
	setup := &Setup{runner: g.runner, Command: g.runner.command()}
	defer setup.Close()
	if err := g.prepareCalls(setup, cases); err != nil {
		return -1, Result{}, err
	}
	// Each case has kept its limits alone. These only stop a runaway.
	limits, count := HelperLimits(g.Subject.Problem.Settings), time.Duration(len(cases))
	limits.CPU, limits.Wall = g.runner.Limits.CPU*count, g.runner.Limits.Wall*count
	limits.Output *= int64(len(cases))
	setup.Command.Limits = limits
	whole, err := proc.Run(ctx, setup.Command, nil)
	if err != nil {
		return -1, Result{}, err
	}
	written, err := os.Open(setup.Command.OutputFile)
	if err != nil {
		return -1, Result{}, err
	}
	defer written.Close()

	answers := bufio.NewReader(written)
	replay := func(_ Runner, _ context.Context, _ Input, read func(io.Reader) error) (Run, error) {
		if _, err := answers.Peek(1); err != nil { // the process ended in this case
			return nextAnswer(answers, whole, read)
		}
		return nextAnswer(answers, proc.Result{Usage: whole.Usage}, read)
	}
	for i, c := range cases {
		r := g.judge(ctx, c, replay)
		if r.Verdict == Error {
			return -1, Result{}, fmt.Errorf("case %s: %s", c.Name, r.Message)
		}
		if r.Verdict.Failed() {
			r.Verdict, r.Together = WA, true
			r.Message = "passes alone, but not after the cases before it in one process: " + r.Message
			r.Hint = "LeetCode runs all cases in one process; reset each global variable at the start of a call"
			return i, r, nil
		}
	}
	return -1, Result{}, nil
}

// prepareCalls joins the cases' inputs, holding one at a time.
func (g *Grader) prepareCalls(setup *Setup, cases []problem.Case) error {
	reader, writer := io.Pipe()
	defer reader.Close()
	go func() {
		for _, c := range cases {
			input, err := g.runner.Open(c.Input)
			if err != nil {
				writer.CloseWithError(err)
				return
			}
			writer.Write(input.call.Input)
			input.Close()
		}
		writer.Close()
	}()
	return setup.prepareCall(reader)
}
