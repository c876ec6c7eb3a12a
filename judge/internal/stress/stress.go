// Package stress hunts for an input that a solution fails, and shrinks it.
package stress

import (
	"context"
	"sync/atomic"
	"time"

	"judgekit/judge/internal/grade"
)

// A Hunter tries a solution on generated inputs.
type Hunter struct {
	Grader           *grade.Grader
	Generator, Brute *Helper // with no Brute, outputs are not checked
	Seed             int64
	Scratch          string // a folder for the inputs
	Progress         func(format string, args ...any)

	trials atomic.Int64
}

// A Find is an input that the solution fails.
type Find struct {
	Input, Expected []byte // Expected is nil with no brute force
	Result          grade.Result
}

// An Outcome is what a hunt came to.
type Outcome struct {
	Runs, Largest int // inputs tried up to the first find, and their most bytes
	Find          *Find
	FirstSize     int // of the find before it was shrunk
	offered       int // draws, to the generator of the last run
}

// Hunt tries up to runs inputs, starting none after the budget, unless that is
// 0. Results count in the order of the runs, so jobs does not affect the find.
func (h *Hunter) Hunt(ctx context.Context, jobs, runs int, budget time.Duration) (outcome Outcome, err error) {
	type attempt struct {
		late          bool
		size, offered int
		find          *Find
		err           error
	}
	began := time.Now()
	grade.InOrder(ctx, jobs, runs, func(ctx context.Context, run int) (a attempt, last bool) {
		if run > 0 && budget > 0 && time.Since(began) > budget {
			return attempt{late: true}, true
		}
		var input []byte
		if input, a.offered, a.err = h.generate(ctx, run, endlessDraws(h.Seed, run)); a.err == nil {
			a.size = len(input)
			a.find, a.err = h.judge(ctx, input)
		}
		return a, a.find != nil || a.err != nil
	}, func(a attempt) {
		if !a.late {
			outcome, err = Outcome{outcome.Runs + 1, max(outcome.Largest, a.size), a.find, a.size, a.offered}, a.err
			h.Progress("  %d inputs tried, of up to %d bytes", outcome.Runs, outcome.Largest)
		}
	})
	return outcome, err
}
