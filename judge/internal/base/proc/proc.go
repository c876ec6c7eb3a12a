// Package proc runs programs under limits. It takes a Command, and gives a Result:
// how the program ended, what it used, and which limit it broke.
//
// Start at Run. watchdog.go enforces the limits, and output.go carries what a
// program prints. All that differs between systems is in the process_ files.
package proc

import (
	"cmp"
	"context"
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"
)

// Limits bound a run. A zero limit is no limit.
type Limits struct {
	CPU time.Duration
	// Wall counts only time that the program is to blame for: it stands still
	// while the program waits for a core, and while the judge is paused.
	Wall           time.Duration
	Memory, Output int64 // bytes
}

// StackHeadroom is how much larger a program's stack is than its memory limit, so
// that the memory limit is the one that stops a deep recursion.
const StackHeadroom = 64 << 20

// A Command is a program to run, with no shell.
type Command struct {
	Args   []string // Args[0] is the program's path
	Dir    string
	Env    []string // nil for the judge's own
	Limits Limits
	// Stack, if set, is how many bytes of stack the program needs at least. On Windows
	// that is fixed when a program is built: see GrowStack.
	Stack int64

	// The streams stay the caller's to close.
	Stdin  *os.File // nil for an empty input
	Stdout *os.File // nil to go where Stderr goes
	Stderr *os.File // nil to keep its ends in the Result

	// KeepStderr is how many bytes of the start of stderr the Result holds, if that is to be
	// more than an excerpt.
	KeepStderr int
	// OutputFile, if set, is where the program writes its output, and is held to the output limit.
	OutputFile string
	// PerWrite starts the two time limits anew whenever the OutputFile grows. One process
	// can then answer many cases, with the full time for each.
	PerWrite bool
	// OutOfMemory, if set, is what the program's runtime prints on stderr when it
	// reaches the memory limit before the judge sees that.
	OutOfMemory string
	// ResidentOnly leaves out the memory that the program has committed and never
	// touched. Only Windows would count that.
	ResidentOnly bool
	// Excused, if set, reports whether the time since the last poll is left out
	// of the wall limit, given what the program is doing now.
	Excused func(Activity) bool
	// TraceSignal, if set, is sent in place of a kill at the time or memory
	// limit. The program then has a moment to tell where it was.
	TraceSignal syscall.Signal
	// PollSeldom is for limits that only stop a runaway. Polling a compiler's many
	// processes closely would slow it by a fifth.
	PollSeldom bool
	// Foreground keeps the program in the judge's process group, where it can
	// read the terminal and gets the terminal's signals.
	Foreground bool
}

// Run runs the command to its end. read is handed the output as it comes, and
// need not read all of it. The time that it takes is not the program's. If read
// is nil or the command has a Stdout, the output goes where the command says.
//
// Whatever the program does is a Result. An error is read's, or means that the
// program was not run to its end.
func Run(ctx context.Context, cmd Command, read func(io.Reader) error) (Result, error) {
	if cmd.Foreground {
		endLaterChildren := spareChildren()
		defer endLaterChildren()
	}
	var output *meter
	if read != nil && cmd.Stdout == nil {
		stdout, err := newPipe()
		if err != nil {
			return Result{}, err
		}
		defer stdout.close()
		output = &meter{pipe: stdout}
		cmd.Stdout, cmd.Excused = stdout.writer, output.holdsUp
	}
	p, err := Start(ctx, cmd)
	if err != nil {
		return Result{}, err
	}
	var readErr error
	if output != nil {
		output.process = p
		p.consume(output.pipe, func(io.Reader) {
			readErr = read(output)
			io.Copy(io.Discard, output)
		})
	}
	result, err := p.Wait()
	return result, cmp.Or(err, readErr)
}

// A Process is a started program. Wait must be called on it.
type Process struct {
	watchdog

	stderr    Excerpt
	pipes     []*pipe
	consumers sync.WaitGroup // of the pipes
}

// Interrupts returns the signals with which a user stops the judge.
func Interrupts() []os.Signal {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(syscall.SIGHUP) { // nohup has it ignored
		signals = append(signals, syscall.SIGHUP)
	}
	return signals
}

var environment = sync.OnceValue(os.Environ)

// Start starts the command. When ctx ends, the program is killed.
func Start(ctx context.Context, cmd Command) (*Process, error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	p := new(Process)
	if cmd.Stdin == nil {
		null, err := os.Open(os.DevNull)
		if err != nil {
			return nil, err
		}
		defer null.Close()
		cmd.Stdin = null
	}
	var stderr *pipe
	if cmd.Stderr == nil {
		var err error
		if stderr, err = newPipe(); err != nil {
			return nil, err
		}
		cmd.Stderr = stderr.writer
	}
	if cmd.Stdout == nil {
		cmd.Stdout = cmd.Stderr
	}
	if cmd.Env == nil {
		cmd.Env = environment()
	}

	began := clock()
	process, err := start(cmd)
	if err != nil {
		stderr.close()
		return nil, err
	}
	p.watch(ctx, process, cmd, began)
	if stderr != nil {
		p.stderr = Excerpt{HeadSize: max(cmd.KeepStderr, ExcerptSize), TailSize: longestTrace}
		p.consume(stderr, p.stderr.Drain)
	}
	return p, nil
}

// consume calls read in the background, on the pipe of one of the program's outputs.
func (p *Process) consume(output *pipe, read func(io.Reader)) {
	output.writer.Close() // the program has its own copy, and the pipe ends when that is closed
	p.pipes = append(p.pipes, output)
	p.consumers.Add(1)
	go func() {
		defer p.consumers.Done()
		read(output)
	}()
}

// Activity tells what the program is doing now.
func (p *Process) Activity() Activity { return measure(p.process.Pid).activity }

// Wait waits for the program, and ends every process that it leaves behind.
func (p *Process) Wait() (Result, error) {
	state, err := p.process.Wait()
	var used Usage
	if err == nil {
		used = usageAtExit(state)
	}
	used.Wall = clock() - p.began
	wasStopped := p.retire()
	leftChildren := finish(p.process.Pid)
	for _, output := range p.pipes {
		output.stopWaiting()
	}
	p.consumers.Wait()
	for _, output := range p.pipes {
		leftChildren = leftChildren || output.held
		output.close()
	}
	if leftChildren || wasStopped {
		EndOrphans()
	}
	if err := cmp.Or(p.ctx.Err(), err); err != nil {
		return Result{}, err
	}
	return p.result(state, used), nil
}

// over reports whether an amount breaks a limit, which may be none.
func over[T ~int64](used, limit T) bool { return limit > 0 && used > limit }
