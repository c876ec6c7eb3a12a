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

// prepareGo makes and judges the text of a Go solution. It judges the solution
// before it checks types: errors then name the real files,
// and a plain solution's memory figures come from a lean judge.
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
		j.judge(ctx, solution) // Go is always built from the snapshot
	}

	program, err := gomerge.Load(ctx, solution, j.Problem.Go, &j.Remarks)
	if err != nil {
		return err
	}
	if isOneFile && function == "" {
		program.KeepAll()
		program.CheckVersion()
		return nil
	}

	j.Text = nil
	hasText := program.Keep(function)
	program.CheckVersion()
	if !hasText {
		return nil
	}
	if j.Text, err = program.Text(); err != nil {
		return err
	}
	isJudged := isOneFile && bytes.Equal(j.Text, solution.Text)
	if isJudged || j.Verdict != harness.AC || program.Faults != nil {
		return nil
	}
	return j.judgeMerged(ctx, solution, function)
}

// judgeMerged judges the text alone. The function of a whole program need not
// fit LeetCode's forms, since its main has read the cases in its own way.
func (j *job) judgeMerged(ctx context.Context, own source.Submission, function string) error {
	name, wasBare := pastedName(own.Name), own.Function != nil
	options := source.Options{Function: function, Go: j.Problem.Go, Alone: true}
	merged, err := source.FromText(name, j.Text, options)
	if err == nil && function != "" && !wasBare {
		err = j.casesFit(merged.Function)
	}
	if err == nil {
		j.judge(ctx, merged)
		return nil
	}
	misfit := err

	options.BuildOnly = true
	merged, err = source.FromText(name, j.Text, options)
	if err == nil {
		_, err = j.workspace.Build(ctx, merged, compile.Options{Go: j.Problem.Go})
	}
	if err != nil {
		j.stop(name, err)
		return nil
	}
	j.Note("the pasted text was built but not run: %v", misfit)
	return nil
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
