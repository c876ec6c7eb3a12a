package stress

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/lang/trace"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/tool/stress/shrink"
)

// A helperError is a generator's or brute force's own failure, which says
// nothing of the solution.
type helperError struct {
	Role, File, Fault string
	Input, Stderr     string // the start of the one, and the end of the other
}

func (e *helperError) Error() string {
	return fmt.Sprintf("the %s %s failed: %s", e.Role, e.File, e.Fault)
}

func newHelperError(role, file string, run grade.Run) *helperError {
	stderr := string(run.Stderr.Tail)
	e := &helperError{Role: role, File: file, Fault: run.Fault(), Stderr: string(proc.End(run.Stderr.Tail))}
	if headline := trace.Headline(stderr); headline != "" {
		e.Fault += fmt.Sprintf("; %.160s", headline)
	}
	return e
}

func buildHelper(
	ctx context.Context, w *compile.Workspace, p problem.Problem, role, file string, options source.Options,
) (source.Submission, compile.Program, error) {
	submission, err := source.Helper(file, options)
	if err != nil {
		return submission, compile.Program{}, compile.Unusable(role, file, err)
	}
	program, err := w.Helper(ctx, role, submission, grade.HelperLimits(p.Settings).Memory)
	program.Command.TraceSignal = 0
	return submission, program, err
}

// A bruteForce takes its input as the solution does.
type bruteForce struct {
	file   string
	runner grade.Runner
}

func buildBrute(ctx context.Context, w *compile.Workspace, p problem.Problem, file string) (*bruteForce, error) {
	submission, program, err := buildHelper(ctx, w, p, "brute force", file, source.Options{Function: p.Function})
	if err != nil {
		return nil, err
	}
	proc.AllowStack(p.Memory)
	runner, err := grade.NewRunner(w, p, submission, program)
	return &bruteForce{file, runner}, err
}

// answer writes the expected output for the input in one file to another.
func (b *bruteForce) answer(ctx context.Context, inputFile, answerFile string) error {
	input, err := b.runner.Open(inputFile)
	if err != nil {
		return err
	}
	defer input.Close()
	run, err := b.runner.Run(ctx, input, func(output io.Reader) error { return text.WriteFile(answerFile, output) })
	if err != nil {
		return fmt.Errorf("the brute force %s: %w", b.file, err)
	}
	if run.Fault() != "" {
		failure := newHelperError("brute force", b.file, run)
		failure.Input = string(input.Start())
		return failure
	}
	return nil
}

// A generator makes inputs.
type generator struct {
	file    string
	command proc.Command // without the seed
}

func buildGenerator(
	ctx context.Context, w *compile.Workspace, p problem.Problem, file string, args []string,
) (generator, error) {
	_, program, err := buildHelper(ctx, w, p, "generator", file, source.Options{})
	command := proc.Command{Args: slices.Concat(program.Command.Args, args), Env: program.Command.Env}
	command.Limits = grade.HelperLimits(p.Settings)
	return generator{file, command}, err
}

// generate writes an input to a file: in memory it would swell the judge, and
// hide the solution's own figure. It also returns how many draws it offered.
func (g generator) generate(ctx context.Context, seed int64, draws drawSource, path string) (shrink.Input, int, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return shrink.Input{}, 0, err
	}
	offered := make(chan int)
	go func() {
		count := offer(writer, draws)
		writer.Close()
		offered <- count
	}()
	command := g.command
	command.Args = append(slices.Clip(command.Args), strconv.FormatInt(seed, 10))
	command.Stdin = reader
	sum := sha256.New()
	keep := func(output io.Reader) error { return text.WriteFile(path, io.TeeReader(output, sum)) }
	run, err := proc.Run(ctx, command, keep)
	reader.Close()
	writer.Close() // stops the offer even if a child of the generator holds the pipe
	count := <-offered

	if err != nil {
		return shrink.Input{}, count, fmt.Errorf("the generator %s: %w", g.file, err)
	}
	if !run.Clean() {
		return shrink.Input{}, count, newHelperError("generator", g.file, grade.Run{Result: run})
	}
	info, err := os.Stat(path)
	if err != nil {
		return shrink.Input{}, count, err
	}
	return shrink.Input{Size: info.Size(), Digest: shrink.Digest(sum.Sum(nil))}, count, nil
}
