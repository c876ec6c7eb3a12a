// Package cli is the command line: flags in, one call, an exit status out. Start
// at Main. Each command has a file of its own, listed in commands.go.
package cli

import (
	"cmp"
	"context"
	"errors"
	"runtime/debug"
	"time"

	"judgekit/judge/internal/harness"
)

// A status is an exit status. Of two, the higher one wins.
type status int

const (
	passed      status = 0
	failed      status = 1 // the solution's fault
	broken      status = 2 // the judge could not do its job
	interrupted status = 130
)

func statusOf(verdict harness.Verdict) status {
	switch verdict {
	case harness.AC:
		return passed
	case harness.Error:
		return broken
	}
	return failed
}

// Main carries out a command line, and returns its exit status.
func Main(args []string) status {
	// A solution's memory can only be measured above the judge's own peak, and by default
	// garbage may add 4 MB to that. So garbage is collected sooner. A run of under 30 ms
	// makes too little to matter, and is spared the cost.
	time.AfterFunc(30*time.Millisecond, func() { debug.SetGCPercent(25) })
	ctx, cancel := context.WithCancelCause(context.Background())
	defer cancel(nil)
	c := newConsole(ctx, cancel)
	result, err := dispatch(ctx, c, args)
	if c.workspace != nil {
		c.workspace.Close()
	}
	c.out.EndProgress()
	c.err.EndProgress()
	if errors.Is(context.Cause(ctx), errInterrupted) {
		return interrupted
	}
	err = cmp.Or(context.Cause(ctx), err)
	if err != nil {
		c.err.Say("judge: %v", err)
		return broken
	}
	return result
}
