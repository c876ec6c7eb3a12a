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
	"judgekit/judge/internal/kind/files"
	"judgekit/judge/internal/kind/function"
	"judgekit/judge/internal/kind/interactive"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/leetcode"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
)

// A Grader is a built program, plugged into the harness as the kind of its problem
// asks. This file makes that choice. Other code may put its own Runner or Decider into a
// copy of the Judge, as stress does to try a checker.
type Grader struct {
	harness.Judge
	Workspace *compile.Workspace
	Problem   problem.Problem
	Program   compile.Program
	Method    string // how a case is decided, in a few words
	Jobs      int    // how many cases to judge at once

	// Invitation is the prompt with which run asks a person to type an input.
	Invitation string
	// ReadTyped is set if the program cannot read the terminal itself. It reads what
	// the person types, which is stored in a file before the program starts.
	ReadTyped func(stdin *os.File) io.Reader
	// FileUse reads the code at its first call. It finds nothing in a kind of problem that has no use for files.
	FileUse func() files.Use

	// together judges all the cases in one process. It is nil unless the home judge does that.
	together  func(context.Context, harness.Judge, []harness.Case) (harness.Result, error)
	plan      Plan   // for the commands in hints
	crashHint string // says why a --cmd starts in an empty folder, if it does

	importsRand func() bool // parses the solution at its first call

	listing problem.Listing
	before  text.Snapshot // of the listing's cases, from before the program first ran
}

// New builds a solution and any checker and interactor, and plugs them in. cases are
// those of the listing that it is to judge.
func New(
	ctx context.Context, w *compile.Workspace, p problem.Problem, plan Plan,
	solution source.Submission, listing problem.Listing, cases []problem.Case,
) (*Grader, error) {
	if err := p.Admit(solution.Language, solution.Text, cases); err != nil {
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
	g, err := BuildSolution(ctx, w, p, plan, solution, listing)
	switch {
	case err != nil:
	case talk != nil:
		advice := "if the problem has a checker, run: " + plan.Advice(p.Dir, problem.Values{"checker": "FILE"}) +
			"\nif the interactor decides alone, run: " + plan.Advice(p.Dir, problem.Values{"checker": ""})
		g.Decider = interactive.Interactor{Program: *talk, Checker: check, DecidesAlone: p.NeedsNoChecker, Advice: advice}
		g.Method, g.NeedsNoAnswer = talk.Name, true
	case check != nil:
		check.TakesJSON = solution.Function != nil
		g.Decider, g.Method = check, check.Name
	}
	return g, err
}

// Plug chooses how a program is run on a problem, and how its output is compared.
// It adds no checker and no interactor, which suits a brute force.
func Plug(w *compile.Workspace, p problem.Problem, plan Plan, program compile.Program) (*Grader, error) {
	g := &Grader{Workspace: w, Problem: p, Program: program, plan: plan}
	g.Invitation = "Type the input. " + text.EndKey + " ends it."
	g.Command, g.Scratch = program.Command, w.Dir
	g.AfterMLE = program.AfterMLE
	g.Raw, g.FixedOutputLimit = p.Compare.Mode == compare.Bytes, p.FixedOutputLimit
	g.Prepare = g.lightenChecks
	g.FileUse = func() (none files.Use) { return none }
	g.importsRand = sync.OnceValue(program.Submission.Go.ImportsRand)
	signature := program.Submission.Function
	bare := function.Function{Signature: signature, Stored: sync.OnceValue(func() function.Form {
		listing, _ := p.List() // the cases that can be listed are enough
		return function.FormOf(signature, listing.Cases)
	})}

	switch {
	case signature != nil && (p.UsesFiles() || p.IsInteractive()):
		return nil, errors.New("a bare function takes its input as arguments, " +
			"so it cannot go with an interactor, inputFile or outputFile")
	case signature != nil:
		g.Runner, g.Raw, g.together = bare, false, bare.Together
		g.Invitation, g.ReadTyped = "Type a value for each parameter.", bare.ReadTyped
	case p.IsInteractive():
		g.Invitation = "You play the interactor. " + text.EndKey + " ends its side."
	default:
		g.FileUse = sync.OnceValue(func() files.Use { return files.UseOf(program, p.Settings) })
		if p.UsesFiles() {
			g.Runner = files.Named{Input: p.InputFile, Output: p.OutputFile, OrStreams: plan.MayUseStreams}
		}
		if p.InputFile != "" {
			g.Invitation = "Type " + p.InputFile + ", and end it with " + text.EndKey + "."
			g.ReadTyped = func(stdin *os.File) io.Reader { return stdin }
		}
	}

	g.Decider, g.Method = harness.Diff(p.Compare), p.Compare.String()
	if signature != nil || p.Order != compare.SameOrder {
		tolerance := cmp.Or(p.Compare.Tolerance, compare.Within(leetcode.DefaultTolerance))
		byValue := function.ByValue{Order: p.Order, Tolerance: tolerance}
		g.Decider, g.Method = byValue, byValue.String()
	}
	return g, nil
}
