// Judge runs competitive programming solutions on their cases, hunts for inputs
// that break them, and checks them for pasting. README.md is its manual.
package main

import (
	"cmp"
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"

	"judgekit/judge/internal/build"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/report"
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

// A console is the judge's surroundings.
type console struct {
	stdout   io.Writer
	out, err *report.Screen
	self     string // how the user starts the judge, for commands to copy
	kit      string // the kit's root, when judge.sh started the judge
}

func main() { os.Exit(int(run(os.Args[1:]))) }

func run(args []string) status {
	// Programs have process groups of their own, so the judge must live to end them.
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(syscall.SIGHUP) { // under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	signalled, stop := signal.NotifyContext(context.Background(), signals...)
	defer stop()
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // a failed write is handled below

	ctx, cancel := context.WithCancelCause(signalled)
	defer cancel(nil)
	stdout := cancelOnError{os.Stdout, cancel}
	c := &console{
		stdout: stdout, out: report.NewScreen(stdout, os.Stdout), err: report.NewScreen(os.Stderr, os.Stderr),
		self: cmp.Or(os.Getenv("JUDGE_SCRIPT"), os.Args[0]), kit: os.Getenv("JUDGE_KIT"),
	}
	result, err := dispatch(ctx, c, args)
	c.out.EndProgress()
	c.err.EndProgress()
	if signalled.Err() != nil {
		return interrupted
	}
	if err = cmp.Or(context.Cause(ctx), err); err != nil {
		c.err.Say("judge: %v", err)
		return broken
	}
	return result
}

// cancelOnError stops the judge when its output has nowhere to go.
type cancelOnError struct {
	io.Writer
	cancel context.CancelCauseFunc
}

func (w cancelOnError) Write(data []byte) (int, error) {
	n, err := w.Writer.Write(data)
	if err != nil {
		w.cancel(err)
	}
	return n, err
}

// screen returns where the report goes: nowhere, if JSON takes its place.
func (c *console) screen(asJSON bool) *report.Screen {
	if asJSON {
		return report.NewScreen(io.Discard, nil)
	}
	return c.out
}

func (c *console) openWorkspace() (*build.Workspace, error) {
	return build.Open(func(source string) {
		c.out.EndProgress()
		c.err.Say("Building %s takes a while; that is not counted as its time.", source)
	})
}
