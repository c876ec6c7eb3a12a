// Package files judges a solution that reads or writes a named file in place of
// a standard stream, as on USACO. It takes the names, and gives a harness.Runner.
//
// Start at Named.Run. opened.go finds the names in a source, for a hint.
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
	// OrStreams lets the program use the standard streams in their place, as a brute force may.
	OrStreams bool
}

// Run puts the input into the program's private folder, and takes the output from there.
func (n Named) Run(ctx context.Context, t *harness.Trial, read func(io.Reader) error) (harness.Result, error) {
	folder := t.Command.Dir
	if n.Input != "" {
		if err := text.WriteFile(filepath.Join(folder, n.Input), t.Input.Content()); err != nil {
			return harness.Result{}, err
		}
		if !n.OrStreams {
			t.Command.Stdin = nil
		}
	}
	if n.Output == "" {
		return harness.Streams{}.Run(ctx, t, read)
	}

	// Beside an output file, stdout is debug output. It is kept only where it may be the answer.
	t.Command.OutputFile = filepath.Join(folder, n.Output)
	t.Command.Stdout = nil
	var printed *harness.File
	var keep func(stdout io.Reader) error
	if n.OrStreams {
		keep = func(stdout io.Reader) (err error) {
			printed, err = t.Create(stdout)
			return err
		}
	}
	run, err := proc.Run(ctx, t.Command, keep)
	if err != nil {
		return harness.Result{}, err
	}

	// The file wins. Without one, stdout is the answer of a program that has used either stream.
	output, err := t.Open(t.Command.OutputFile)
	switch {
	case err == nil:
	case n.OrStreams && (printed.Size > 0 || !t.IsInputUnread()): // an answer may be empty
		output = printed
	default:
		return harness.Ended(run, "the output file "+n.Output+" was not written"), nil
	}
	return harness.Ended(run, ""), read(output)
}
