package function

import (
	"cmp"
	"context"
	"io"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/harness"
)

// Together calls the function on all the cases in one process, as LeetCode does,
// and has judge decide on each answer. The cases have passed alone, so one that
// fails now shows that something lasts from one call to the next. It returns the
// first such result, or a zero one if all pass.
func (f Function) Together(ctx context.Context, judge harness.Judge, cases []harness.Case) (harness.Result, error) {
	// Each case has kept its time limit alone. It gets that again, with some room
	// for the garbage of those before it.
	judge.Command.PerWrite = true
	limits := &judge.Command.Limits
	limits.CPU += limits.CPU / 4
	limits.Output *= int64(len(cases))

	// The inputs are joined through a pipe, so that only one is in memory at a time.
	calls, joined := io.Pipe()
	defer calls.Close()
	go func() {
		for _, c := range cases {
			input, readErr := text.ReadFile(c.Input)
			call, err := f.bind(string(input), text.Start(c.Answer, proc.ExcerptSize))
			if err := cmp.Or(readErr, err); err != nil {
				joined.CloseWithError(err)
			}
			joined.Write(call.Input)
		}
		joined.Close()
	}()

	t := &harness.Trial{Judge: judge}
	defer t.Close()
	if err := t.EnterPrivateFolder(); err != nil {
		return harness.Result{}, err
	}
	whole, answers, err := drive(ctx, t, calls)
	if err != nil {
		return harness.Result{}, err
	}

	// Each case is now judged with a Runner that only hands over its stored answer.
	replay := func(_ context.Context, t *harness.Trial, read func(io.Reader) error) (harness.Result, error) {
		call, err := f.bindTrial(t)
		if err != nil {
			return harness.Result{}, err
		}
		run := proc.Result{Usage: whole.Usage}
		if _, err := answers.Peek(1); err != nil { // the process ended in this case, so any crash is this case's
			run = whole
		}
		return nextAnswer(call, answers, run, read)
	}
	judge.Runner = harness.RunnerFunc(replay)
	for _, c := range cases {
		if r := judge.Case(ctx, c); r.Verdict.Failed() {
			return r, r.Err()
		}
	}
	return harness.Result{}, nil
}
