package paste

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/leetcode"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/tool/paste/gomerge"
)

// prepareGo makes and judges the text of a Go solution.
//
// The solution is judged before its types are checked. That way errors name the
// user's own files, and the type checker has not yet raised the judge's peak
// memory, which would hide the solution's.
func (j *job) prepareGo(ctx context.Context, solution source.Submission) error {
	isBare := solution.Function != nil
	isOneFile := len(solution.Go.Files) == 1 && solution.Go.Libraries == nil
	function := j.Problem.Function
	if j.Whole && (isOneFile || !isBare) {
		function = ""
	}
	if isOneFile {
		j.judgeAlone(ctx, solution, solution)
	} else {
		j.judge(ctx, solution)
	}

	// The text is made even after a failure, for --force and to name all that is too new.
	program, err := gomerge.Load(ctx, solution, j.Problem.Go, &j.Remarks)
	j.Text = nil
	if err == nil {
		j.Text, err = goText(program, solution, function, isOneFile && function == "")
	}
	if err != nil || j.Verdict != harness.AC || j.Faults != nil {
		return err
	}
	isJudged := isOneFile && bytes.Equal(j.Text, solution.Text)
	if !isJudged {
		j.judgeMerged(ctx, solution, program, function)
	}
	return nil
}

// goText checks a solution against the home judge's Go, and returns the text to
// paste. If there can be none, it is nil, and a fault or the error says why.
func goText(program *gomerge.Program, solution source.Submission, function string, isAsItIs bool) ([]byte, error) {
	defer program.CheckVersion() // last, since it looks only at the code that is kept
	if isAsItIs {
		program.KeepAll()
		return solution.Text, nil
	}
	if !program.Keep(function) {
		return nil, nil
	}
	return program.Text()
}

// judgeMerged judges the text that was made of the user's own source.
//
// The cases of a whole program need not fit LeetCode's forms, since main reads them in
// its own way. A function that was cut out of one is judged on those that do. If none
// does, it is only built, which is enough if it has run as a part of main.
func (j *job) judgeMerged(ctx context.Context, own source.Submission, program *gomerge.Program, function string) {
	name, isCutOut := pastedName(own.Name), function != "" && own.Function == nil
	options := source.Options{Function: function, Go: j.Problem.Go, Alone: true}
	merged, misfit := source.FromText(name, j.Text, options)
	canRun := misfit == nil
	if canRun && isCutOut {
		j.Plan.Only, misfit = j.casesThatFit(merged.Function)
		canRun = slices.ContainsFunc(j.Plan.Only, func(c problem.Case) bool { return c.Answer != "" })
	}
	if canRun {
		j.judge(ctx, merged)
		if misfit != nil {
			j.Note("the pasted text was not run on the cases that only main can read, such as %v", misfit)
		}
		return
	}

	j.Passed = 0
	if isCutOut && !program.MainUsesFunction() {
		j.Fault("nothing has run %s: main does not use it, and the judge cannot call it: %v", function, misfit)
		return
	}
	options.BuildOnly = true
	merged, err := source.FromText(name, j.Text, options)
	if err == nil {
		_, err = j.workspace.Build(ctx, merged, compile.Options{Go: j.Problem.Go})
	}
	if err != nil {
		j.stop(name, err)
		return
	}
	j.Note("the pasted text was built but not run: %v", misfit)
}

// casesThatFit returns the cases that can be judged as calls of a function, and why
// the first of the others cannot.
func (j *job) casesThatFit(signature *leetcode.Signature) (cases []problem.Case, misfit error) {
	if j.Problem.IsInteractive() || j.Problem.UsesFiles() {
		return nil, errors.New("a bare function has no interactor and no named files")
	}
	listing, _ := j.Problem.List() // they have just been judged
	for _, c := range listing.Cases {
		input, _ := text.ReadFile(c.Input)
		answer, _ := text.ReadFile(c.Answer)
		err := signature.Fit(string(input), string(answer), c.Answer != "" && j.Problem.Checker.File == "")
		if err == nil {
			cases = append(cases, c)
		} else if misfit == nil {
			misfit = fmt.Errorf("case %s: %w", c.Name, err)
		}
	}
	return cases, misfit
}
