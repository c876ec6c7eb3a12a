// Package files judges a solution that reads or writes a named file in place of
// a standard stream, as on USACO. It takes the names, and gives a harness.Runner.
//
// Start at Named.Run. suggest.go guesses the names for a hint, and command.go lets a
// --cmd reach the user's files.
package files

import (
	"context"
	"io"
	"path/filepath"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/harness"
)

// Named holds the plain names of the two files. An empty one means the standard stream.
type Named struct {
	Input, Output string
	// IsCommand is set for a --cmd. Its words may name files in the current folder, as in
	// "python3 a.py", and must still reach them from the private one.
	IsCommand bool
}

// Run puts the input into the program's private folder, and takes the output from there.
func (n Named) Run(ctx context.Context, t *harness.Trial, read func(io.Reader) error) (harness.Result, error) {
	folder := t.Command.Dir
	if n.IsCommand {
		isNamed := func(path string) bool { return path == n.Input || path == n.Output }
		for _, word := range t.Command.Args {
			// The plain name of a folder may mean something else, such as a Java package.
			// With a link, that word can stay as it is.
			if text.IsDir(word) && filepath.Base(word) == word && !isNamed(word) {
				link(word, folder)
			}
		}
		reachFiles(&t.Command, isNamed)
	}

	if n.Input != "" {
		t.Command.Stdin = nil
		if err := text.WriteFile(filepath.Join(folder, n.Input), t.Input); err != nil {
			return harness.Result{}, err
		}
	}
	if n.Output == "" {
		return harness.Streams{}.Run(ctx, t, read)
	}
	t.Command.OutputFile = filepath.Join(folder, n.Output)
	run, err := proc.Run(ctx, t.Command, nil)
	if err != nil {
		return harness.Result{}, err
	}
	output, err := t.Open(t.Command.OutputFile)
	if err != nil {
		return harness.Ended(run, "the output file "+n.Output+" was not written"), nil
	}
	return harness.Ended(run, ""), read(output)
}
