package stress

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/problem"
)

// doWithoutBrute lets the checker judge alone if it can, and says what is hunted.
func (h *hunter) doWithoutBrute(ctx context.Context, p problem.Problem, cases []problem.Case) {
	reason := ""
	if p.Checker.File != "" {
		reason = h.whyCheckerNeedsAnswers(ctx, cases)
		h.checksAlone = reason == ""
	}
	if h.checksAlone {
		h.Notes.Say("There is no brute force, so the checker judges alone, with an empty answer file.")
		return
	}
	h.Notes.Say("There is no brute force%s, so answers are not checked: hunting only for RE, TLE, MLE and OLE.", reason)
}

// whyCheckerNeedsAnswers shows the checker some expected outputs, as if a
// solution had printed them, with an empty answer file. One that rejects any
// of them that way would blame right solutions.
func (h *hunter) whyCheckerNeedsAnswers(ctx context.Context, cases []problem.Case) (reason string) {
	const enough = 20
	empty := filepath.Join(h.scratch, "empty")
	os.WriteFile(empty, nil, 0o666) // a failure shows as the checker's
	tried := 0
	for _, c := range cases {
		expected, size, err := text.Open(c.Answer)
		if err != nil {
			continue
		}
		result := grade.Result{Verdict: grade.AC}
		if size > 0 && tried < enough {
			tried++
			result = h.grader.Vet(ctx, problem.Case{Input: c.Input, Answer: empty}, text.Plain(expected))
		}
		expected.Close()
		if result.Verdict != grade.AC {
			return fmt.Sprintf(", and with an empty answer file the checker does not accept case %s", c.Name)
		}
	}
	if tried == 0 {
		return ", and no stored case shows that the checker can do without an answer"
	}
	return ""
}
