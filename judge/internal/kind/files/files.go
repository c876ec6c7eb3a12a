// Package files judges a solution that reads or writes a named file in place of
// a standard stream, as on USACO. It takes the names, and gives a harness.Runner.
//
// Start at Named.Run. suggest.go guesses the names from a solution's source.
package files

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"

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

// Run gives the program a private folder, so that cases run in parallel and
// leave nothing behind.
func (n Named) Run(ctx context.Context, t *harness.Trial, read func(io.Reader) error) (harness.Result, error) {
	folder, err := t.Folder()
	if err != nil {
		return harness.Result{}, err
	}
	t.Command.Dir = folder

	t.Command.Args = slices.Clone(t.Command.Args)
	for i, word := range t.Command.Args {
		if _, err := os.Stat(word); err != nil || !n.IsCommand || word == n.Input || word == n.Output {
			continue
		}
		// A word that names a file becomes its absolute path. But the plain name of a
		// folder may mean something else, such as a Java package. That word stays as it
		// is, and the private folder gets a link of that name.
		absolute, _ := filepath.Abs(word)
		isBare := text.IsDir(word) && filepath.Base(absolute) == word
		if !isBare || os.Symlink(absolute, filepath.Join(folder, word)) != nil && !text.IsDir(filepath.Join(folder, word)) {
			t.Command.Args[i] = absolute
		}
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
