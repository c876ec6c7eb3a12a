package paste

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/leetcode"
	"judgekit/judge/internal/lang/source"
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
	pasted, err := j.goText(ctx, solution, function, isOneFile && function == "")
	j.Text = pasted
	if err != nil || j.Verdict != harness.AC || j.Faults != nil {
		return err
	}
	if isOneFile && bytes.Equal(pasted, solution.Text) {
		return nil // that very text has just been judged
	}
	j.judgeMerged(ctx, solution, pasted, function)
	return nil
}

// goText checks a solution against the home judge's Go, and returns the text to
// paste. If there can be none, it is nil, and a fault or the error says why.
func (j *job) goText(ctx context.Context, solution source.Submission, function string, isAsItIs bool) ([]byte, error) {
	program, err := gomerge.Load(ctx, solution, j.Problem.Go, &j.Remarks)
	if err != nil {
		return nil, err
	}
	if isAsItIs {
		program.KeepAll()
		program.CheckVersion()
		return solution.Text, nil
	}
	hasText := program.Keep(function)
	program.CheckVersion()
	if !hasText {
		return nil, nil
	}
	return program.Text()
}

// judgeMerged judges the text that was made of the user's own source.
//
// A function that was cut out of a whole program may not fit LeetCode's forms,
// since main read the cases in its own way. Such a text is only built.
func (j *job) judgeMerged(ctx context.Context, own source.Submission, pasted []byte, function string) {
	name, wasBare := pastedName(own.Name), own.Function != nil
	options := source.Options{Function: function, Go: j.Problem.Go, Alone: true}
	merged, whyNotRun := source.FromText(name, pasted, options)
	if whyNotRun == nil && function != "" && !wasBare {
		whyNotRun = j.casesFit(merged.Function)
	}
	if whyNotRun == nil {
		j.judge(ctx, merged)
		return
	}

	options.BuildOnly = true
	merged, err := source.FromText(name, pasted, options)
	if err == nil {
		_, err = j.workspace.Build(ctx, merged, compile.Options{Go: j.Problem.Go})
	}
	if err != nil {
		j.stop(name, err)
		return
	}
	j.Note("the pasted text was built but not run: %v", whyNotRun)
}

// casesFit returns why the cases cannot be judged as calls of a function, or nil.
func (j *job) casesFit(signature *leetcode.Signature) error {
	if j.Problem.IsInteractive() || j.Problem.UsesFiles() {
		return errors.New("a bare function has no interactor and no named files")
	}
	listing, _ := j.Problem.List() // they have just been judged
	for _, c := range listing.Cases {
		input, _ := text.ReadFile(c.Input)
		answer, _ := text.ReadFile(c.Answer)
		call, err := signature.Bind(string(input), string(answer))
		if err == nil && c.Answer != "" && j.Problem.Checker.File == "" {
			_, err = call.Expected(string(answer))
		}
		if err != nil {
			return fmt.Errorf("case %s: %w", c.Name, err)
		}
	}
	return nil
}
