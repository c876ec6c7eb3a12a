package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/report"
)

// A console is the judge's surroundings.
type console struct {
	stdout    io.Writer
	out, err  *report.Screen
	kit       string             // the kit's root, when judge.sh started the judge
	workspace *compile.Workspace // nil until one is needed

	// While a program has the keyboard, Ctrl-C is for it to act on.
	programHasKeys, keyPressed atomic.Bool
}

var errInterrupted = errors.New("interrupted")

// newConsole cancels ctx on a signal, and when stdout has nowhere to go.
func newConsole(ctx context.Context, cancel context.CancelCauseFunc) *console {
	stdout := &stream{ctx: ctx, file: os.Stdout, onError: cancel}
	stderr := &stream{ctx: ctx, file: os.Stderr, onError: func(error) {}}
	c := &console{
		stdout: stdout,
		out:    report.NewScreen(stdout, os.Stdout),
		err:    report.NewScreen(stderr, os.Stderr),
		kit:    os.Getenv("JUDGE_KIT"),
	}

	// Programs have process groups of their own, so the judge must live to end them.
	signals := make(chan os.Signal, 4)
	signal.Notify(signals, proc.Interrupts()...)
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // the write then fails
	proc.PauseWithJudge()
	go func() {
		for received := range signals {
			if c.programHasKeys.Load() && (received == os.Interrupt || received == syscall.SIGQUIT) {
				c.keyPressed.Store(true)
			} else {
				cancel(errInterrupted)
			}
		}
	}()
	return c
}

// A stream is an output of the judge. Once ctx has ended, it gives up on a
// reader that has stalled, so that Ctrl-C works on a full pipe too.
type stream struct {
	ctx     context.Context
	file    *os.File
	onError func(error)
	stalled atomic.Bool
}

func (s *stream) Write(data []byte) (int, error) {
	const patience = 2 * time.Second
	if s.stalled.Load() {
		return 0, os.ErrDeadlineExceeded
	}
	writing, giveUp := context.WithCancel(context.Background())
	defer giveUp()
	forget := context.AfterFunc(s.ctx, func() { time.AfterFunc(patience, giveUp) })
	defer forget()
	n, err := text.Await(writing, func() (int, error) { return s.file.Write(data) })
	if err != nil {
		s.stalled.Store(writing.Err() != nil)
		s.onError(err)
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

// openWorkspace returns an empty workspace. It lasts until the next call, or
// else until the judge exits.
func (c *console) openWorkspace() (*compile.Workspace, error) {
	if c.workspace != nil {
		c.workspace.Clear()
		return c.workspace, nil
	}
	var err error
	c.workspace, err = compile.Open(func(source string) {
		c.out.EndProgress()
		c.err.Say("Building %s takes a while; that is not counted as its time.", source)
	})
	return c.workspace, err
}
