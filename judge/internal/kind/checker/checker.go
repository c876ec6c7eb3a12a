// Package checker lets a program decide on an output, for problems with several
// right answers. It takes a built checker, and gives a harness.Decider.
//
// Start at Program.Decide. conventions.go knows how testlib's programs and
// Kattis's are called, and what their ends mean. An interactor follows the same
// conventions, so it is a Program too.
package checker

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/lang/leetcode"
)

// A Program is a built checker or interactor.
type Program struct {
	Name    string // its role and its file, such as "checker check.cpp"
	Caveat  string // follows the message of its own failure
	Command proc.Command
	// Kattis is set if it follows that convention, with these Args, and not testlib's.
	Kattis bool
	Args   []string
	// TakesJSON is set for a bare function's checker. Its files hold one JSON value a
	// line, however the case is stored.
	TakesJSON bool
}

// Paths are what a Program is given for one case. All of them exist.
type Paths struct {
	Input, Output string
	Answer        string // an empty file if the case has none
	Feedback      string // a folder of its own
}

// NewPaths makes the paths for a trial. They last as long as it does.
func NewPaths(t *harness.Trial) (Paths, error) {
	folder, err := t.Folder()
	if err != nil {
		return Paths{}, err
	}
	paths := Paths{Input: t.Input.Name(), Output: filepath.Join(folder, "output"), Feedback: folder}
	var answer *harness.File
	if t.Answer == nil {
		answer, err = t.Create(strings.NewReader(""))
	} else {
		answer, err = t.Plain(t.Answer)
	}
	if err != nil {
		return Paths{}, err
	}
	paths.Answer = answer.Name()
	return paths, os.WriteFile(paths.Output, nil, 0o666)
}

// Decide runs the solution, and asks the checker about its output.
func (p Program) Decide(ctx context.Context, t *harness.Trial) (harness.Result, error) {
	paths, err := NewPaths(t)
	if err != nil {
		return harness.Result{}, err
	}
	r, err := t.Run(ctx, func(output io.Reader) error { return text.WriteFile(paths.Output, output) })
	if err != nil || r.Verdict.Failed() {
		return r, err
	}
	if p.TakesJSON {
		err = errors.Join(
			respell(t, &paths.Input, leetcode.InputAsJSON),
			respell(t, &paths.Output, leetcode.AnswerAsJSON), // stress tries a checker with a stored answer as the output
			respell(t, &paths.Answer, leetcode.AnswerAsJSON),
		)
	}
	if err == nil {
		r.Verdict, r.Message, err = p.Check(ctx, paths)
	}
	return r, err
}

// respell points a path to a copy of its file in another spelling.
func respell(t *harness.Trial, path *string, spell func(string) string) error {
	content, err := os.ReadFile(*path)
	if err != nil {
		return err
	}
	file, err := t.Create(strings.NewReader(spell(string(content))))
	if err == nil {
		*path = file.Name()
	}
	return err
}

// Check runs the checker on the output file, and returns its verdict and message.
func (p Program) Check(ctx context.Context, paths Paths) (harness.Verdict, string, error) {
	output, err := os.Open(paths.Output)
	if err != nil {
		return harness.Error, "", err
	}
	defer output.Close()
	command := p.CommandFor(paths)
	command.Stdin = output                  // Kattis's read it there
	run, err := proc.Run(ctx, command, nil) // its stdout is part of its message
	if err != nil {
		return harness.Error, "", fmt.Errorf("the %s failed: %w", p.Name, err)
	}
	return p.Verdict(paths, run)
}
