package grade

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/leetcode"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
)

const outputLimit = 64 << 20

// HelperLimits are generous: they only stop a checker, interactor, generator or
// brute force that has run away.
func HelperLimits(s problem.Settings) proc.Limits {
	limit := max(10*time.Second, 5*s.Time)
	return proc.Limits{CPU: limit, Wall: limit + time.Second, Memory: max(1<<30, 2*s.Memory), Output: outputLimit}
}

// A Runner runs a solution or a brute force on inputs. It hides whether the
// program uses the standard streams, uses named files, or is a bare function.
type Runner struct {
	Program  compile.Program
	Limits   proc.Limits
	Function *leetcode.Signature

	inputFile, outputFile string
	desk
}

// NewRunner returns a runner for the program that was built from a submission.
func NewRunner(w *compile.Workspace, p problem.Problem, s source.Submission, program compile.Program) (Runner, error) {
	if s.Function != nil && (p.UsesFiles() || p.IsInteractive()) {
		return Runner{}, errors.New("a bare function takes its input as arguments, " +
			"so it cannot go with an interactor, inputFile or outputFile")
	}
	return Runner{
		Program:    program,
		Limits:     HelperLimits(p.Settings),
		Function:   s.Function,
		inputFile:  p.InputFile,
		outputFile: p.OutputFile,
		desk:       desk{scratch: w.Dir, raw: p.Compare.Mode == compare.Bytes && s.Function == nil},
	}, nil
}

// ReadsStdin reports whether the program takes its input as it comes.
func (r Runner) ReadsStdin() bool { return r.Function == nil && r.inputFile == "" }

// An Input is a case's input, open and checked.
type Input struct {
	*file               // in its plain form
	call  leetcode.Call // of a bare function
}

// Open opens an input, which the caller must close.
func (r Runner) Open(path string) (Input, error) {
	plain, err := r.openPlain(path)
	if err != nil || r.Function == nil {
		return Input{file: plain}, err
	}
	call, err := bind(r.Function, plain)
	if err != nil {
		plain.Close()
		return Input{}, err
	}
	return Input{plain, call}, nil
}

// A Run is how a program ended on one input.
type Run struct {
	proc.Result
	Missing string // why a clean run left no output to judge
}

// Fault says in words what went wrong. It is empty if there is an output to judge.
func (r Run) Fault() string { return cmp.Or(r.Result.Fault(), r.Missing) }

// Run runs the program, and hands read its output: as it comes if that is
// stdout, and else after the run.
func (r Runner) Run(ctx context.Context, input Input, read func(io.Reader) error) (Run, error) {
	setup, err := r.Prepare(input)
	if err != nil {
		return Run{}, err
	}
	defer setup.Close()
	if setup.Command.OutputFile == "" {
		result, err := proc.Run(ctx, setup.Command, read)
		return Run{Result: result}, err
	}
	result, err := proc.Run(ctx, setup.Command, nil)
	if err != nil {
		return Run{}, err
	}
	return setup.Collect(result, read)
}

// A Setup is one run that is ready to start, with the files that it needs.
type Setup struct {
	// Command has an OutputFile if the output goes there, and not to stdout.
	Command proc.Command
	runner  Runner
	cleanUp []func()
}

// Prepare sets up a run. A zero Input leaves stdin for the caller to set, which
// suits only a program that reads it.
func (r Runner) Prepare(input Input) (*Setup, error) {
	s := &Setup{runner: r, Command: r.command()}
	var err error
	if input.file != nil {
		s.Command.Stdin = input.File
	}
	switch {
	case r.Function != nil:
		err = s.prepareCall(bytes.NewReader(input.call.Input))
	case r.inputFile != "" || r.outputFile != "":
		err = s.prepareFolder(input)
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (r Runner) command() proc.Command {
	return proc.Command{Args: r.Program.Command.Args, Env: r.Program.Command.Env, Limits: r.Limits, TraceSignal: r.Program.Command.TraceSignal, OutOfMemory: r.Program.Command.OutOfMemory}
}

// Collect hands read the output file of a run that has ended.
func (s *Setup) Collect(result proc.Result, read func(io.Reader) error) (Run, error) {
	if s.runner.Function != nil {
		return s.collectAnswer(result, read)
	}
	return s.collectFile(result, read)
}

// Close removes the run's files.
func (s *Setup) Close() {
	for _, cleanUp := range s.cleanUp {
		cleanUp()
	}
}
