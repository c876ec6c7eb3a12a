package cli

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"runtime"
	"slices"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/report"
)

// prompt reads stdin to its end, which a terminal can give more than once. It
// returns nil for no text.
func (c *console) prompt(ctx context.Context, what string) ([]byte, error) {
	typed := report.IsTerminal(os.Stdin)
	if typed {
		endKey := "Ctrl-D"
		if runtime.GOOS == "windows" {
			endKey = "Ctrl-Z and Enter"
		}
		c.err.Say("Paste %s. End with %s on an empty line.", what, endKey)
	}
	data, err := text.Await(ctx, func() ([]byte, error) { return io.ReadAll(os.Stdin) })
	if err != nil || len(data) == 0 || typed && len(bytes.TrimSpace(data)) == 0 {
		return nil, err
	}
	if !typed {
		return data, nil
	}
	const terminalLine = 4095 // Linux silently drops the rest of a longer line
	isCut := func(line []byte) bool { return len(line) == terminalLine }
	if slices.ContainsFunc(bytes.Split(data, []byte("\n")), isCut) {
		return nil, errors.New("the terminal cut a long line short, so no case is stored; use --input and --output")
	}
	if !bytes.HasSuffix(data, []byte("\n")) {
		data = append(data, '\n')
	}
	return data, nil
}
