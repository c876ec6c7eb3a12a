package grade

import (
	"io"
	"path/filepath"
	"strings"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
)

// kattis is the convention of a package's own validator.
type kattis struct{ flags []string }

func (k kattis) args(h hearing) []string {
	return append([]string{h.input, h.answer, h.feedback + string(filepath.Separator)}, k.flags...)
}

func (kattis) verdict(h hearing, run proc.Result) (Verdict, string) {
	const accepted, wrong = 42, 43
	written := run.Stderr.Head
	if file, _, err := text.Open(filepath.Join(h.feedback, "judgemessage.txt")); err == nil {
		defer file.Close()
		judgeMessage, _ := io.ReadAll(io.LimitReader(file, proc.ExcerptSize))
		written = append(judgeMessage, written...)
	}
	message := strings.TrimSpace(string(written))
	switch run.Status {
	case accepted:
		return AC, message
	case wrong:
		return WA, message
	}
	return Error, message
}
