package stress

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"judgekit/judge/internal/build"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/proc"
)

// A Helper is a generator or a brute force.
type Helper struct {
	Role, File string
	Program    build.Program
}

// A HelperError is a helper's own failure, which says nothing of the solution.
type HelperError struct {
	Helper *Helper
	Run    proc.Result
	Input  []byte // of a brute force
}

func (e *HelperError) Error() string {
	return fmt.Sprintf("the %s %s failed: %s", e.Helper.Role, e.Helper.File, e.Run.Fault())
}

func (h *Hunter) runHelper(ctx context.Context, helper *Helper, stdin *os.File, args ...string) ([]byte, error) {
	output, run, err := proc.Output(ctx, proc.Command{
		Args: slices.Concat(helper.Program.Args, args), Stdin: stdin, Limits: h.Grader.HelperLimits(),
	})
	if err != nil {
		return nil, fmt.Errorf("the %s %s: %w", helper.Role, helper.File, err)
	} else if run.Fault() != "" {
		return nil, &HelperError{Helper: helper, Run: run}
	}
	return output, nil
}

// generate makes the input of one run from these draws.
func (h *Hunter) generate(ctx context.Context, run int, draws func() (uint64, bool)) (input []byte, offered int, err error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, 0, err
	}
	count := make(chan int)
	go func() {
		n := offer(writer, draws)
		writer.Close()
		count <- n
	}()
	input, err = h.runHelper(ctx, h.Generator, reader, strconv.FormatInt(h.Seed+int64(run), 10))
	reader.Close()
	writer.Close() // stops the offer even if a child of the generator holds the pipe
	return input, <-count, err
}

// judge runs the brute force and the solution on one input.
func (h *Hunter) judge(ctx context.Context, input []byte) (*Find, error) {
	// A name of its own keeps concurrent trials apart.
	name := filepath.Join(h.Scratch, fmt.Sprint("trial-", h.trials.Add(1)))
	c, find := problem.Case{Name: "stress", Input: name + ".in"}, &Find{Input: input}
	defer os.Remove(c.Input)
	if err := os.WriteFile(c.Input, input, 0o666); err != nil {
		return nil, err
	}
	if h.Brute != nil {
		stdin, err := h.Grader.Open(c.Input)
		if err != nil {
			return nil, err
		}
		defer stdin.Close()
		if find.Expected, err = h.runHelper(ctx, h.Brute, stdin.File); err != nil {
			if failure := new(HelperError); errors.As(err, &failure) {
				failure.Input = input
			}
			return nil, err
		}
		c.Answer = name + ".out"
		defer os.Remove(c.Answer)
		if err := os.WriteFile(c.Answer, find.Expected, 0o666); err != nil {
			return nil, err
		}
	}
	switch find.Result = h.Grader.Case(ctx, c); {
	case find.Result.Verdict == grade.Error:
		return nil, errors.New(find.Result.Message)
	case find.Result.Verdict.Failed():
		return find, nil
	}
	return nil, nil
}
