package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"io"
	"os"
	"runtime"
	"slices"

	"judgekit/judge/internal/report"
)

func defineAdd(flags *flag.FlagSet) action {
	inputFile := flags.String("input", "", "take the input from `FILE`, not from the prompt")
	outputFile := flags.String("output", "", "take the expected output from `FILE`")

	return func(ctx context.Context, c *console, names []string) (status, error) {
		p, err := c.oneProblem(names, nil)
		if err != nil {
			return broken, err
		}
		var input, answer []byte
		if *outputFile != "" { // first, so that a bad path does not waste a paste
			if answer, err = os.ReadFile(*outputFile); err != nil {
				return broken, err
			}
		}
		if *inputFile != "" {
			input, err = os.ReadFile(*inputFile)
		} else if input, err = c.prompt(ctx, "the input"); err == nil && answer == nil {
			answer, err = c.prompt(ctx, "the expected output, if you have it")
		}
		if err != nil {
			return broken, err
		} else if input == nil && answer == nil {
			return broken, errors.New("nothing was entered, so no case is stored")
		}
		stored, err := p.Add("custom", input, answer)
		if err != nil {
			return broken, err
		} else if answer == nil {
			c.out.Say("Stored %s, with no expected output.", stored.Input)
		} else {
			c.out.Say("Stored %s and %s.", stored.Input, stored.Answer)
		}
		return passed, nil
	}
}

// prompt reads stdin to its end, which a terminal can give more than once. It
// returns nil for no text.
func (c *console) prompt(ctx context.Context, what string) ([]byte, error) {
	typed := report.IsTerminal(os.Stdin)
	if endKey := "Ctrl-D"; typed {
		if runtime.GOOS == "windows" {
			endKey = "Ctrl-Z and Enter"
		}
		c.err.Say("Paste %s. End with %s on an empty line.", what, endKey)
	}
	var data []byte
	done := make(chan error, 1)
	go func() { // a read cannot be interrupted, so it is left behind
		var err error
		data, err = io.ReadAll(os.Stdin)
		done <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-done:
		if err != nil || len(data) == 0 || typed && len(bytes.TrimSpace(data)) == 0 {
			return nil, err
		}
	}
	const terminalLine = 4095 // Linux silently drops the rest of a longer line
	if typed && slices.ContainsFunc(bytes.Split(data, []byte("\n")), func(line []byte) bool { return len(line) == terminalLine }) {
		return nil, errors.New("the terminal cut a long line short, so no case is stored; use --input and --output")
	}
	if typed && !bytes.HasSuffix(data, []byte("\n")) {
		data = append(data, '\n')
	}
	return data, nil
}
