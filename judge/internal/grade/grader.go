package grade

import (
	"context"
	"io"
	"time"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
)

// Options say how a Grader builds and what its results hold.
type Options struct {
	Debug      bool // build with checks, and run under a helper's limits
	KeepOutput int  // bytes, if a Result is to hold more than an excerpt
}

// A Grader judges one solution of one problem. It does not change once it is
// made, so cases may be judged concurrently.
type Grader struct {
	Subject  Subject
	options  Options
	solution source.Submission
	runner   Runner
	decider  decider
}

// New builds the solution, and any checker and interactor.
func New(
	ctx context.Context, w *compile.Workspace, p problem.Problem, s source.Submission, options Options,
) (*Grader, error) {
	decider, err := chooseDecider(ctx, w, p, s)
	if err != nil {
		return nil, err
	}
	runner, err := BuildSolution(ctx, w, p, s, options.Debug)
	if err != nil {
		return nil, err
	}
	subject := Describe(p, s.Name)
	subject.Grace = runner.Program.Grace
	subject.Time = runner.Limits.CPU - subject.Grace
	subject.Memory = runner.Limits.Memory
	subject.Method = decider.String()
	subject.Warnings = runner.Program.Warnings
	return &Grader{Subject: subject, options: options, solution: s, runner: runner, decider: decider}, nil
}

// BuildSolution returns a runner with the limits of a solution.
func BuildSolution(
	ctx context.Context, w *compile.Workspace, p problem.Problem, s source.Submission, debug bool,
) (Runner, error) {
	limits := proc.Limits{CPU: p.Time, Memory: p.Memory, Output: outputLimit}
	stack := p.Memory
	if debug {
		limits = HelperLimits(p.Settings)
		stack = limits.Memory / 2 // so that a sanitizer sees it overflow before the memory is used up
	}
	program, err := w.Build(ctx, s, compile.Options{Go: p.Go, Memory: limits.Memory, Debug: debug})
	if err != nil {
		return Runner{}, err
	}
	limits.CPU += program.Grace
	limits.Wall = 2*limits.CPU + time.Second
	proc.AllowStack(stack)
	runner, err := NewRunner(w, p, s, program)
	runner.Limits = limits
	return runner, err
}

func chooseDecider(ctx context.Context, w *compile.Workspace, p problem.Problem, s source.Submission) (decider, error) {
	var check *checker
	if p.Checker.File != "" {
		built, err := buildReferee(ctx, w, "checker", p.Checker, HelperLimits(p.Settings))
		if err != nil {
			return nil, err
		}
		check = &checker{built}
	}
	switch {
	case p.IsInteractive():
		built, err := buildReferee(ctx, w, "interactor", p.Interactor, HelperLimits(p.Settings))
		return interactor{built, check}, err
	case check != nil:
		return *check, nil
	case s.Function != nil || p.Order != compare.SameOrder:
		return compareValues(p.Settings), nil
	}
	return comparison{p.Compare}, nil
}

// CanTrace reports whether the solution tells where it was when it is stopped.
func (g *Grader) CanTrace() bool { return g.runner.Program.Command.TraceSignal != 0 }

// WithoutTraces returns a grader that does not wait for a stopped program to
// tell where it was.
func (g Grader) WithoutTraces() *Grader {
	g.runner.Program.Command.TraceSignal = 0
	return &g
}

// Case judges one case.
func (g *Grader) Case(ctx context.Context, c problem.Case) Result { return g.judge(ctx, c, Runner.Run) }

// Vet judges a text as if the solution had printed it.
func (g *Grader) Vet(ctx context.Context, c problem.Case, output io.Reader) Result {
	return g.judge(ctx, c, func(_ Runner, _ context.Context, _ Input, read func(io.Reader) error) (Run, error) {
		return Run{}, read(output)
	})
}

// A runFunc produces the output of a case, as Runner.Run does.
type runFunc func(Runner, context.Context, Input, func(io.Reader) error) (Run, error)

func (g *Grader) judge(ctx context.Context, c problem.Case, run runFunc) Result {
	t, err := g.openTrial(c)
	if err != nil {
		return Result{Case: c, Verdict: Error, Message: err.Error()}
	}
	defer t.input.Close()
	defer t.answer.Close()
	printed := proc.Excerpt{HeadSize: max(g.options.KeepOutput, proc.ExcerptSize)}
	t.run = func(ctx context.Context, read func(io.Reader) error) (Run, error) {
		return run(t.runner, ctx, t.input, func(output io.Reader) error {
			defer printed.Drain(output)
			return read(io.TeeReader(output, &printed))
		})
	}

	decider := g.decider
	if t.answer == nil && !g.Subject.Problem.IsInteractive() {
		decider = unchecked{}
	}
	ruling, err := decider.decide(ctx, t)
	if err != nil {
		ruling.verdict, ruling.message = Error, err.Error()
	}
	return g.result(c, t, ruling, printed.Head)
}

func (g *Grader) openTrial(c problem.Case) (t trial, err error) {
	t.runner = g.runner
	t.input, err = g.runner.Open(c.Input)
	if err != nil || c.Answer == "" {
		return t, err
	}
	// A referee needs the plain form on disk. A comparison converts as it reads.
	open := g.runner.openPlain
	if _, compares := g.decider.(comparison); compares {
		open = g.runner.open
	}
	if t.answer, err = open(c.Answer); err != nil {
		t.input.Close()
		return trial{}, err
	}
	t.runner.Limits.Output = max(outputLimit, 2*t.answer.size)
	return t, nil
}
