// Package proc runs one program under limits. All code that depends on the
// operating system is here.
package proc

import (
	"context"
	"io"
	"os"
	"sync"
	"time"
)

// Limits bound a run. Memory and Output are in bytes.
type Limits struct {
	CPU, Wall      time.Duration
	Memory, Output int64
}

// A Command is a program to run, with no shell.
type Command struct {
	Args   []string // Args[0] is the program's path
	Dir    string
	Env    []string // nil for the judge's own
	Stdin  *os.File // nil for an empty input
	Limits Limits
	// Stdout is handed the output as it comes. It need not read all of it.
	Stdout func(io.Reader)
}

var environment = sync.OnceValue(os.Environ)

// Run runs the command and ends every process that it leaves behind. Whatever
// the program does is a Result; an error means that it was not run to the end.
func Run(ctx context.Context, cmd Command) (Result, error) {
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	if cmd.Stdin == nil {
		null, err := os.Open(os.DevNull)
		if err != nil {
			return Result{}, err
		}
		defer null.Close()
		cmd.Stdin = null
	}
	if cmd.Env == nil {
		cmd.Env = environment()
	}
	stdout, err := newPipe()
	if err != nil {
		return Result{}, err
	}
	defer stdout.close()
	stderr, err := newPipe()
	if err != nil {
		return Result{}, err
	}
	defer stderr.close()

	began := time.Now()
	process, err := start(cmd.Args, &os.ProcAttr{
		Dir: cmd.Dir, Env: cmd.Env, Files: []*os.File{cmd.Stdin, stdout.writer, stderr.writer},
	})
	if err != nil {
		return Result{}, err
	}
	stdout.writer.Close()
	stderr.writer.Close()
	dog := watch(ctx, process, cmd.Limits)

	result := Result{Limits: cmd.Limits}
	var readers sync.WaitGroup
	readers.Add(2)
	go func() {
		defer readers.Done()
		output := &io.LimitedReader{R: stdout, N: cmd.Limits.Output + 1}
		cmd.Stdout(output)
		if io.Copy(io.Discard, output); output.N == 0 {
			dog.stop(OutputLimit)
		}
	}()
	go func() {
		defer readers.Done()
		result.Stderr.Drain(stderr)
	}()

	state, err := process.Wait()
	result.Wall = time.Since(began)
	dog.retire()
	leftChildren := finish(process.Pid)
	stdout.stopWaiting()
	stderr.stopWaiting()
	readers.Wait()
	if leftChildren || stdout.held || stderr.held || dog.broke != NoLimit {
		EndOrphans()
	}
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	} else if err != nil {
		return Result{}, err
	}
	result.record(state, dog)
	return result, nil
}

// Output runs the command and returns what it printed.
func Output(ctx context.Context, cmd Command) (output []byte, result Result, err error) {
	cmd.Stdout = func(r io.Reader) { output, _ = io.ReadAll(r) }
	result, err = Run(ctx, cmd)
	return output, result, err
}
