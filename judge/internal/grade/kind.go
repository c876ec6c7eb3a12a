package grade

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"sync"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/kind/checker"
	"judgekit/judge/internal/kind/files"
	"judgekit/judge/internal/kind/function"
	"judgekit/judge/internal/kind/interactive"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/leetcode"
	"judgekit/judge/internal/problem"
)

// A Grader is a built program, plugged into the harness as the kind of its
// problem asks. Whatever else depends on the kind is a field here, and Plug is
// the one place that chooses it.
type Grader struct {
	harness.Judge
	Problem problem.Problem
	Program compile.Program
	Method  string // how a case is decided, in a few words
	// Warn is told of what comes up during the judging. Set it before that.
	Warn func(warning string)

	// Invitation asks a person to type an input. ReadTyped, if set, must take all
	// of that before the program can start.
	Invitation string
	ReadTyped  func(stdin *os.File) io.Reader

	together    func(context.Context, harness.Judge, []harness.Case) harness.Result // nil unless cases share a process
	mayUseFiles bool
	plan        Plan // for the commands in hints
}

// New builds the plan's solution and any checker and interactor, and plugs them in.
// cases are those of the problem that it is to judge.
func New(ctx context.Context, w *compile.Workspace, p problem.Problem, plan Plan, cases []problem.Case) (*Grader, error) {
	solution, err := plan.Solution(p)
	if err == nil {
		err = p.Admit(solution.Language, solution.Text, cases)
	}
	if err != nil {
		return nil, err
	}
	check, err := buildChecker(ctx, w, p, "checker", p.Checker)
	if err != nil {
		return nil, err
	}
	talk, err := buildChecker(ctx, w, p, "interactor", p.Interactor)
	if err != nil {
		return nil, err
	}
	program, err := BuildSolution(ctx, w, p, solution, plan.Debug)
	if err != nil {
		return nil, err
	}
	g, err := Plug(w, p, program, check, talk)
	if err == nil {
		g.plan = plan
	}
	return g, err
}

// Plug chooses how a program is run on a problem, and how its cases are decided.
// check and talk are the built checker and interactor. Either is nil if the
// problem has none, or if the program is only to be run.
func Plug(w *compile.Workspace, p problem.Problem, program compile.Program, check, talk *checker.Program) (*Grader, error) {
	g := &Grader{Problem: p, Program: program, Invitation: "Type the input. " + text.EndKey + " ends it."}
	g.Command, g.Scratch = program.Command, w.Dir
	g.Raw, g.FixedOutputLimit = p.Compare.Mode == compare.Bytes, p.OutputLimit > 0
	tolerance := cmp.Or(p.Compare.Tolerance, compare.Within(leetcode.DefaultTolerance))
	bare := function.Function{Signature: program.Submission.Function, Rule: leetcode.Rule{Order: p.Order, Tolerance: tolerance}}
	bare.Stored = sync.OnceValue(func() function.Form {
		listing, _ := p.List() // a faulty case shows no form
		return function.FormOf(bare.Signature, listing.Cases)
	})

	switch {
	case bare.Signature != nil && (p.UsesFiles() || p.IsInteractive()):
		return nil, errors.New("a bare function takes its input as arguments, " +
			"so it cannot go with an interactor, inputFile or outputFile")
	case bare.Signature != nil:
		g.Runner, g.Raw, g.together = bare, false, bare.Together
		g.Invitation, g.ReadTyped = "Type a value for each parameter.", bare.ReadTyped
	case p.IsInteractive():
		g.Invitation = "You play the interactor. " + text.EndKey + " ends its side."
	default:
		g.mayUseFiles = true
		if p.UsesFiles() {
			g.Runner = files.Named{Input: p.InputFile, Output: p.OutputFile, IsCommand: program.Submission.Command != nil}
		}
		if p.InputFile != "" {
			g.Invitation = "Type " + p.InputFile + ", and end it with " + text.EndKey + "."
			g.ReadTyped = func(stdin *os.File) io.Reader { return stdin }
		}
	}

	switch {
	case talk != nil:
		unread := sync.OnceFunc(func() {
			g.Warn("the interactor wrote its OUTPUT file and the case has an answer, " +
				"but nothing read OUTPUT; is a checker missing?")
		})
		g.Decider, g.Method = interactive.Interactor{Program: *talk, Checker: check, Unread: unread}, talk.Name
		g.NeedsNoAnswer = true
	case check != nil:
		g.Decider, g.Method = check, check.Name
	case bare.Signature != nil || p.Order != compare.SameOrder:
		g.Decider, g.Method = bare, bare.String()
	default:
		g.Decider, g.Method = harness.Diff(p.Compare), p.Compare.String()
	}
	return g, nil
}
