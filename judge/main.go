// Judge runs competitive programming solutions on their cases, hunts for inputs
// that break them, and makes the text to paste. README.md is its manual.
//
// Each command is a short file here: flags in, a call, an exit status out. The
// path from a folder to a verdict begins at grade.Problem.
package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"runtime/debug"
	"time"

	"judgekit/judge/internal/grade"
)

// A status is an exit status. Of two, the higher one wins.
type status int

const (
	passed      status = 0
	failed      status = 1 // the solution's fault
	broken      status = 2 // the judge could not do its job
	interrupted status = 130
)

func statusOf(verdict grade.Verdict) status {
	switch verdict {
	case grade.AC:
		return passed
	case grade.Error:
		return broken
	}
	return failed
}

func main() { os.Exit(int(run(os.Args[1:]))) }

func run(args []string) status {
	// A memory figure is exact only above the judge's own peak, and by default
	// garbage may add 4 MB to that. A short run ends before it has made as much.
	time.AfterFunc(30*time.Millisecond, func() { debug.SetGCPercent(25) })
	ctx, cancel := context.WithCancelCause(context.Background())
	defer cancel(nil)
	c := newConsole(ctx, cancel)
	result, err := dispatch(ctx, c, args)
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
