package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/tool/intake"
	"judgekit/judge/internal/tool/stress"
)

type addCommand struct {
	*console
	problem         problem.Problem
	input, output   string
	from            string
	answerFromBrute bool
}

func defineAdd(flags *flag.FlagSet) action {
	var a addCommand
	flags.StringVar(&a.input, "input", "", "take the input from `FILE`, not from the prompt")
	flags.StringVar(&a.output, "output", "", "take the expected output from `FILE`")
	flags.BoolVar(&a.answerFromBrute, "brute", false, "take the expected output from the brute force")
	flags.StringVar(&a.from, "from", "", "copy in every case of the zip or folder at `PATH`")

	return func(ctx context.Context, c *console, names []string) (result status, err error) {
		if a.from != "" && (a.input+a.output != "" || a.answerFromBrute) || a.output != "" && a.answerFromBrute {
			return broken, errors.New("--from goes with no other flag, and --brute not with --output")
		}
		a.console = c
		if a.problem, err = c.oneProblem(names, nil); err != nil {
			return broken, err
		}
		if a.from != "" {
			return passed, a.tell(intake.FromArchive(ctx, a.problem, a.from))
		}
		return passed, a.addOne(ctx)
	}
}

// addOne stores one case, or the examples of a page. It looks at all else before
// it prompts, so that a slip does not waste a paste.
func (a addCommand) addOne(ctx context.Context) error {
	workspace, err := a.openWorkspace()
	if err != nil {
		return err
	}
	answer, err := a.readGiven(ctx, a.output)
	if err != nil {
		return err
	}
	solve := func(problem.Content) (problem.Content, error) { return nil, nil }
	if a.answerFromBrute {
		brute, err := stress.NewBrute(ctx, workspace, a.problem, "")
		if brute == nil {
			return cmp.Or(err, fmt.Errorf("no brute force in %s; start one with new --stress", a.problem.Dir))
		}
		solve = func(input problem.Content) (problem.Content, error) { return brute.Answer(ctx, input) }
	}
	input, err := a.readInput(ctx)
	if err != nil {
		return err
	}
	if input != nil && answer == nil && a.problem.Function != "" {
		if imported, found, err := intake.FromExamples(a.problem, input, solve); found {
			return a.tell(imported, err)
		}
	}

	gate := intake.NewGate(a.problem)
	switch {
	case input != nil && gate.Check(input, nil) != nil: // store will refuse it, so get no answer
	case input != nil && a.answerFromBrute:
		answer, err = solve(input)
	case answer == nil && a.input == "" && !a.problem.IsInteractive():
		answer, err = a.prompt(ctx, "the expected output, if you have it")
	}
	if err != nil {
		return err
	}
	return a.store(gate, input, answer)
}

func (a addCommand) readInput(ctx context.Context) (problem.Content, error) {
	switch {
	case a.input != "":
		return a.readGiven(ctx, a.input)
	case a.problem.Function != "":
		return a.prompt(ctx, "the examples from the page, a rejected case, or one input")
	}
	return a.prompt(ctx, "the input")
}

// readGiven returns the file of --input or --output, or nil if none is named.
func (a addCommand) readGiven(ctx context.Context, file string) (problem.Content, error) {
	if file == "" {
		return nil, nil
	}
	path := file
	if !text.IsFile(file) && !text.IsDir(file) {
		pipe, err := text.Await(ctx, func() (*os.File, error) { return os.Open(file) })
		if err != nil {
			return nil, err
		}
		defer pipe.Close()
		if path, err = a.spool(ctx, pipe); err != nil {
			return nil, err
		}
	}
	const zipStart = "PK\x03\x04"
	if text.IsDir(path) || text.Start(path, int64(len(zipStart))) == zipStart {
		return nil, fmt.Errorf("%s is a zip or a folder; to take its cases, use %s", file, text.Command("--from", file))
	}
	return problem.File(path), nil
}

// spool copies a stream to a temporary file, where it can be read more than once and takes no memory.
func (a addCommand) spool(ctx context.Context, stream io.Reader) (string, error) {
	path := a.workspace.NewPath()
	return text.Await(ctx, func() (string, error) { return path, text.WriteFile(path, stream) })
}

func (a addCommand) store(gate intake.Gate, input, answer problem.Content) error {
	if input == nil && answer == nil {
		return errors.New("nothing was entered, so no case is stored")
	}
	if input == nil {
		input = problem.Bytes(nil)
	}
	if err := gate.Check(input, answer); err != nil {
		return fmt.Errorf("no case is stored: %w", err)
	}
	stored, err := a.problem.Store().Add(problem.Numbered("custom"), input, answer)
	if err != nil {
		return err
	}
	return a.tell(intake.Import{Stored: []problem.Case{stored}, Warnings: gate.Warnings}, nil)
}

func (a addCommand) tellStored(c problem.Case) {
	if c.Answer == "" {
		a.out.Say("Stored %s, with no expected output.", c.Input)
	} else {
		a.out.Say("Stored %s and %s.", c.Input, c.Answer)
	}
}

// tell says what was stored, and passes on the error.
func (a addCommand) tell(imported intake.Import, err error) error {
	const listed = 5
	if stored := imported.Stored; len(stored) > listed {
		a.out.Say("Stored %d cases, from %s to %s.", len(stored), stored[0].Input, stored[len(stored)-1].Input)
	} else {
		for _, c := range stored {
			a.tellStored(c)
		}
	}
	if imported.Known > 0 {
		a.out.Say("Skipped %s already stored.", text.Count(imported.Known, "case"))
	}
	a.err.WarnAll(imported.Warnings)
	return err
}

// prompt reads stdin to its end, which a terminal can give more than once. It
// returns nil for no text.
func (a addCommand) prompt(ctx context.Context, what string) (problem.Content, error) {
	if !text.IsTerminal(os.Stdin) {
		path, err := a.spool(ctx, os.Stdin)
		if err != nil || text.FileSize(path) == 0 {
			return nil, err
		}
		return problem.File(path), nil
	}
	a.err.Say("Paste %s. End with %s on an empty line.", what, text.EndKey)
	a.err.Say("A terminal cannot take a line of %d bytes or more. For that, use --input and --output.", text.LineLimit)
	data, err := text.Await(ctx, func() ([]byte, error) { return text.ReadTyped(os.Stdin) })
	if errors.Is(err, text.ErrLongLine) {
		return nil, fmt.Errorf("%w, so no case is stored; use --input and --output", err)
	}
	if data == nil {
		return nil, err
	}
	return problem.Bytes(data), nil
}
