package grade

import (
	"context"
	"fmt"
	"io"
	"os"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
)

// checker decides by asking a program about the output.
type checker struct{ referee }

func (c checker) decide(ctx context.Context, t trial) (ruling, error) {
	h, err := c.open(t)
	if err != nil {
		return ruling{}, err
	}
	defer os.RemoveAll(h.feedback)
	run, err := t.run(ctx, func(output io.Reader) error { return text.WriteFile(h.output, output) })
	if err != nil || run.Fault() != "" {
		return failure(run), err
	}
	verdict, message, err := c.check(ctx, h)
	return ruling{run: run, verdict: verdict, message: message}, err
}

func (c checker) check(ctx context.Context, h hearing) (Verdict, string, error) {
	output, err := os.Open(h.output)
	if err != nil {
		return Error, "", err
	}
	defer output.Close()
	command := c.commandFor(h)
	command.Stdin = output
	run, err := proc.Run(ctx, command, nil) // its stdout is part of its message
	if err != nil {
		return Error, "", fmt.Errorf("the %s failed: %w", c, err)
	}
	return c.verdict(h, run)
}
