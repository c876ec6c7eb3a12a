package grade

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"judgekit/judge/internal/build"
	"judgekit/judge/internal/compare"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/proc"
)

const outputLimit = 64 << 20

// A Candidate is what to judge: a file, a command, or else the problem's own solution.
type Candidate struct{ File, Command string }

// Name returns the file or command that the candidate stands for.
func (c Candidate) Name(p problem.Problem) (string, error) {
	if name := c.File + c.Command; name != "" {
		return name, nil
	}
	name, err := p.Source(".")
	if err != nil {
		return "", fmt.Errorf("%w; name the solution with --solution or --cmd", err)
	}
	return name, nil
}

// A Grader judges one solution of one problem. Cases may be judged concurrently.
type Grader struct {
	Problem    problem.Problem
	Name       string // the file or command judged
	Solution   build.Program
	KeepOutput int // bytes, if a Result is to hold more than an excerpt
	checker    build.Program
	scratch    string
}

// New builds the solution and any checker. The Grader has its Name even if that fails.
func New(ctx context.Context, workspace *build.Workspace, p problem.Problem, candidate Candidate) (g *Grader, err error) {
	g = &Grader{Problem: p, scratch: workspace.Dir}
	if g.Name, err = candidate.Name(p); err != nil {
		return g, err
	}
	if p.Checker != "" {
		if g.checker, err = workspace.Helper(ctx, "checker", p.Checker, g.HelperLimits().Memory); err != nil {
			return g, err
		}
	}
	if candidate.Command != "" {
		g.Solution, err = build.Command(candidate.Command)
	} else {
		g.Solution, err = workspace.Source(ctx, g.Name, build.Options{Go: p.Go, Memory: p.Memory})
	}
	proc.AllowStack(p.Memory)
	return g, err
}

// TimeLimit is the problem's limit plus the language's time to start.
func (g *Grader) TimeLimit() time.Duration { return g.Problem.Time + g.Solution.Grace }

// HelperLimits are generous: they only stop a checker, generator or brute
// force that has run away.
func (g *Grader) HelperLimits() proc.Limits {
	limit := max(10*time.Second, 5*g.Problem.Time)
	return proc.Limits{CPU: limit, Wall: limit + time.Second, Memory: max(1<<30, 2*g.Problem.Memory), Output: outputLimit}
}

// Case judges one case.
func (g *Grader) Case(ctx context.Context, c problem.Case) Result {
	result := Result{Case: c}
	if err := g.judge(ctx, &result); err != nil {
		result.Verdict, result.Message = Error, err.Error()
	}
	return result
}

func (g *Grader) judge(ctx context.Context, r *Result) error {
	input, err := g.Open(r.Case.Input)
	if err != nil {
		return err
	}
	defer input.Close()
	limits := proc.Limits{CPU: g.TimeLimit(), Wall: 2*g.TimeLimit() + time.Second, Memory: g.Problem.Memory, Output: outputLimit}
	var answer, output *File
	if r.Case.Answer != "" {
		// A checker needs the plain form on disk; the comparison converts as it reads.
		if answer, err = g.open(r.Case.Answer, g.Problem.Checker != ""); err != nil {
			return err
		}
		defer answer.Close()
		limits.Output = max(outputLimit, 2*answer.size)
		if g.Problem.Checker != "" {
			if output, err = g.create(); err != nil {
				return err
			}
			defer output.Close()
		}
	}

	printed := proc.Excerpt{HeadSize: g.KeepOutput}
	var streamErr error
	r.Run, err = proc.Run(ctx, proc.Command{Args: g.Solution.Args, Stdin: input.File, Limits: limits, Stdout: func(stdout io.Reader) {
		if tee := io.TeeReader(stdout, &printed); output != nil {
			_, streamErr = io.Copy(output, tee)
		} else if answer != nil {
			r.Difference, streamErr = compare.Streams(g.decode(answer), tee, g.Problem.Compare)
		}
		printed.Drain(stdout)
	}})
	if err != nil {
		return err
	} else if streamErr != nil {
		return fmt.Errorf("comparing with %s: %w", r.Case.Answer, streamErr)
	}
	if marker := g.Solution.OutOfMemory; marker != "" && r.Run.Status > 0 && strings.Contains(r.Run.Stderr.Ends(), marker) {
		r.Run.Broke = proc.MemoryLimit
	}
	r.Verdict, r.Message = decide(r.Run, answer != nil, r.Difference)
	if r.Verdict == AC && output != nil {
		r.Verdict, r.Message = g.check(ctx, input.Name(), output.Name(), answer.Name())
	}
	if r.Verdict != WA && r.Verdict != PE {
		r.Difference = nil
	}
	if r.Verdict == AC {
		r.Run.Stderr = proc.Excerpt{}
	} else {
		r.Input, r.Expected, r.Output = g.start(input), g.start(answer), printed.Head
	}
	return nil
}

// check asks the checker, which speaks testlib's exit statuses.
func (g *Grader) check(ctx context.Context, input, output, answer string) (Verdict, string) {
	var printed proc.Excerpt
	run, err := proc.Run(ctx, proc.Command{
		Args:   slices.Concat(g.checker.Args, []string{input, output, answer}),
		Limits: g.HelperLimits(), Stdout: printed.Drain,
	})
	message := strings.TrimSpace(string(printed.Head) + string(run.Stderr.Head))
	switch {
	case err != nil:
		return Error, fmt.Sprintf("the checker %s failed: %v", g.Problem.Checker, err)
	case run.Broke != proc.NoLimit || run.Status < 0 || run.Status > 2:
		return Error, strings.TrimSpace(fmt.Sprintf("the checker %s failed: %s\n%s", g.Problem.Checker, run.Fault(), message))
	}
	return []Verdict{AC, WA, PE}[run.Status], message
}
