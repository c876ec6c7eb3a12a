package grade

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"strings"
	"time"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/kind/checker"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/lang/trace"
	"judgekit/judge/internal/problem"
)

// HelperLimits are generous: they only stop a checker, interactor, generator or
// brute force that has run away.
func HelperLimits(s problem.Settings) proc.Limits {
	limits := harness.Limits(max(10*time.Second, 5*s.Time), max(1<<30, 2*s.Memory))
	limits.Wall = limits.CPU + time.Second
	return limits
}

// BuildSolution builds a solution, and plugs it in under the problem's limits. It adds no
// checker and no interactor. The listing holds the cases that the solution must leave alone.
func BuildSolution(
	ctx context.Context, w *compile.Workspace, p problem.Problem, plan Plan, s source.Submission, listing problem.Listing,
) (*Grader, error) {
	cpu, memory, stack := p.Time, p.Memory, p.Memory
	if plan.Debug {
		limits := HelperLimits(p.Settings)
		cpu, memory = limits.CPU, limits.Memory
		stack = memory / 2 // so that a sanitizer sees it overflow before the memory is used up
	}
	options := compile.Options{Go: p.Go, Memory: memory, Debug: plan.Debug}
	if !s.DefinesOnlineJudge {
		options.Macros = p.Macros()
	}
	program, err := w.Build(ctx, s, options)
	if err != nil {
		return nil, err
	}
	program.Command.Limits = harness.Limits(cpu+program.Grace, memory)
	program.Command.Limits.Output = cmp.Or(p.OutputLimit, program.Command.Limits.Output)
	program.Command.Stack = stack

	g, err := Plug(w, p, plan, program)
	if err != nil {
		return nil, err
	}
	g.listing = listing
	g.before = text.TakeSnapshot(problem.Files(listing.Cases))
	g.Jobs = cmp.Or(plan.Jobs, runtime.GOMAXPROCS(0))
	if s.Command != nil {
		g.placeCommand()
	}
	return g, nil
}

// lightenChecks gives a large input to a build with light checks. With all those of
// --debug, a right solution can take n² steps.
func (g *Grader) lightenChecks(t *harness.Trial) error {
	const largestFullyChecked = 2000 // bytes
	if g.Program.Light == nil || t.StdinSize() <= largestFullyChecked {
		return nil
	}
	light, err := g.Program.Light()
	t.Command.Args = light.Command.Args
	return err
}

// BuildHelper builds a checker, interactor, generator or brute force, and gives
// its command a helper's limits.
// The error is never a CompileError, so that the solution is not blamed.
func BuildHelper(
	ctx context.Context, w *compile.Workspace, p problem.Problem, role string, helper problem.Helper,
) (program compile.Program, err error) {
	limits := HelperLimits(p.Settings)
	function, options := "", compile.Options{Memory: limits.Memory, Macros: []string{problem.OnlineJudge}}
	if helper.Solves { // often an earlier solution, so it is read and built as one
		function = p.Function
		options.Macros = p.Macros()
	}
	s, err := source.Helper(helper.File, source.Options{Function: function})
	if err == nil {
		s.More = helper.More
		program, err = w.Build(ctx, s, options)
	}
	if err != nil {
		cause := strings.TrimSpace(helper.Caveat + "\n" + err.Error())
		return program, fmt.Errorf("the %s %s cannot be used:\n%s", role, helper.File, cause)
	}
	program.Command.Limits, program.Command.Stack = limits, p.Memory
	program.Command.TraceSignal = 0 // waiting for a stopped helper to tell its line would slow a hunt
	return program, nil
}

// A HelperError is a generator's or a brute force's own failure, which says
// nothing of the solution.
type HelperError struct {
	error
	Result Result
}

// HelperFailure returns nil after a clean run of a generator or a brute force.
// Otherwise the error is a HelperError, unless the judge could not run the helper.
func HelperFailure(role string, helper problem.Helper, sources trace.Sources, ended harness.Result) error {
	r := Result{Result: ended}
	switch r.Verdict {
	case harness.NA:
		return nil
	case harness.Error:
		return fmt.Errorf("the %s %s: %s", role, helper.File, r.Message)
	}
	r.readStderr(sources)
	// The line goes into the message too, since add --brute and the JSON show no Lines.
	if r.Lines != nil {
		r.Message += ", at " + r.Lines[0].String()
	}
	err := fmt.Errorf("the %s %s failed: %s", role, helper.File, strings.TrimSpace(r.Message+"\n"+helper.Caveat))
	return HelperError{err, r}
}

// buildChecker builds a checker or an interactor. It returns nil if there is none.
func buildChecker(
	ctx context.Context, w *compile.Workspace, p problem.Problem, role string, helper problem.Helper,
) (*checker.Program, error) {
	if helper.File == "" {
		return nil, nil
	}
	built, err := BuildHelper(ctx, w, p, role, helper)
	built.Command.PollSeldom = true
	name := role + " " + helper.File
	return &checker.Program{Name: name, Caveat: helper.Caveat, Command: built.Command, Kattis: helper.Kattis, Args: helper.Args}, err
}
