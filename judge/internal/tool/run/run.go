// Package run runs a solution on the judge's own streams, as a shell would.
package run

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/leetcode"
)

// A Terminal is the user's side of a run.
type Terminal struct {
	Stdout io.Writer // for an output that the program writes to a file
	// Starting is called when the program is about to get the keyboard.
	Starting func()
}

// Run runs the program on a case's input file or, if that is "", on stdin.
// Only its memory limit applies.
func Run(
	ctx context.Context, w *compile.Workspace, runner grade.Runner, inputFile string, t Terminal,
) (grade.Run, error) {
	if inputFile == "" && !runner.ReadsStdin() {
		inputFile = filepath.Join(w.Dir, "typed")
		keep := func() (none struct{}, err error) { return none, keepStdin(inputFile, runner.Function) }
		if _, err := text.Await(ctx, keep); err != nil {
			return grade.Run{}, err
		}
	}
	var input grade.Input
	if inputFile != "" {
		var err error
		if input, err = runner.Open(inputFile); err != nil {
			return grade.Run{}, err
		}
		defer input.Close()
	}
	setup, err := runner.Prepare(input)
	if err != nil {
		return grade.Run{}, err
	}
	defer setup.Close()

	command := setup.Command
	command.Limits = proc.Limits{Memory: command.Limits.Memory}
	command.Foreground, command.Stderr = true, os.Stderr
	if inputFile == "" {
		command.Stdin = os.Stdin
	}
	if command.OutputFile == "" { // otherwise what it prints is debug output
		command.Stdout = os.Stdout
	}
	t.Starting()
	result, err := proc.Run(ctx, command, nil)
	if err != nil || command.OutputFile == "" {
		return grade.Run{Result: result}, err
	}
	return setup.Collect(result, func(output io.Reader) error {
		_, err := io.Copy(t.Stdout, output)
		return err
	})
}

// keepStdin copies stdin to a file. For a function it stops at the line that
// completes the arguments, so that typed input is answered at once.
func keepStdin(path string, function *leetcode.Signature) error {
	if info, err := os.Stdin.Stat(); function == nil || err == nil && info.Mode().IsRegular() {
		return text.WriteFile(path, os.Stdin)
	}
	var typed strings.Builder
	lines := bufio.NewReader(os.Stdin)
	for {
		line, err := lines.ReadString('\n')
		typed.WriteString(line)
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		// What is already waiting belongs to the same paste.
		if err != nil || lines.Buffered() == 0 && function.IsComplete(typed.String()) {
			return text.WriteFile(path, strings.NewReader(typed.String()))
		}
	}
}
