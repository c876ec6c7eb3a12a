package stress

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/problem"
)

// This file looks for signs that an answer of the brute force is wrong, so that none is stored.

func isWrongAnswer(v harness.Verdict) bool { return v == harness.WA || v == harness.PE }

// failedByBrute returns the small cases that the brute force answers wrongly: of those
// that stress has saved, or of the others. A crash or a broken limit proves nothing,
// since the case may be beyond its reach.
func (h *hunter) failedByBrute(ctx context.Context, cases []problem.Case, fromStress bool) (failed []problem.Case) {
	if h.brute == nil || h.grader.Problem.IsInteractive() {
		return nil
	}
	cases = slices.DeleteFunc(slices.Clone(cases), func(c problem.Case) bool {
		isFromStress, _ := filepath.Match("stress-[0-9]*", filepath.Base(c.Input))
		lacksAnswer := isFromStress && text.FileSize(c.Answer) == 0 // as where a checker has judged alone
		return isFromStress != fromStress || lacksAnswer || text.FileSize(c.Input) > smallInput
	})
	brute := h.brute.hurried().grader.Judge
	brute.Decider = h.grader.Decider // so that its answers are compared as in the hunt
	brute.Cases(ctx, cases, h.grader.Jobs, func(r harness.Result) {
		if isWrongAnswer(r.Verdict) {
			failed = append(failed, r.Case)
		}
	})
	return failed
}

// checkEarlierFinds returns an error if the brute force no longer gives the answers that it once stored.
func (h *hunter) checkEarlierFinds(ctx context.Context, cases []problem.Case) error {
	failed := h.failedByBrute(ctx, cases, true)
	if failed == nil {
		return nil
	}
	return fmt.Errorf("the brute force no longer gives a stored answer, so one of the two is wrong;\n"+
		"mend the brute force or, if that is right now, delete these files:\n%s", strings.Join(problem.Files(failed), "\n"))
}

// doubtFromCases returns a reason to doubt the brute force, or "": it answers a stored case
// wrongly that the solution passes. A stress-N is none, since an earlier brute force gave its answer.
func (h *hunter) doubtFromCases(ctx context.Context, cases []problem.Case) string {
	if h.grader.Problem.Checker.File != "" {
		return ""
	}
	for _, c := range h.failedByBrute(ctx, cases, false) {
		if h.grader.Case(ctx, c).Verdict == harness.AC {
			return "fails case " + c.Name + ", which the solution passes: either it is wrong, or that case is beyond it"
		}
	}
	return ""
}

// An extent is how large an input is.
type extent struct{ words, bytes int64 }

// extentOf measures a file. A comma ends a word too, as in LeetCode's [1,2,3].
func extentOf(path string) (e extent) {
	file, _ := os.Open(path) // one that cannot be read is empty
	defer file.Close()
	wasInWord := false
	for in := bufio.NewReader(file); ; e.bytes++ {
		b, err := in.ReadByte()
		if err != nil {
			return e
		}
		isInWord := b > ' ' && b != ','
		if isInWord && !wasInWord {
			e.words++
		}
		wasInWord = isInWord
	}
}

// doubtFromSize returns a reason to doubt the answer to a shrunk input, or "".
//
// Take a brute force that loops up to 1<<n. It gives up on n = 29, but for n = 64 its
// shift overflows, and it prints a wrong answer at once. So no answer is trusted for
// an input as large as one that it gave up on. Words tell that best, since shrinking
// shortens the numbers. But a lone n or a string has few words at any size.
func (h *hunter) doubtFromSize(input string) string {
	const fewWords = 5
	find := extentOf(input)
	for _, limit := range h.givenUp {
		isAsLarge := find.words >= limit.words
		if limit.words <= fewWords {
			isAsLarge = find.bytes >= limit.bytes
		}
		if isAsLarge {
			return "gave up on an input no larger than this one, so its answer may be wrong; " +
				"lower the generator's sizes to what it can solve"
		}
	}
	return ""
}

// doubtFind warns of a reason to doubt the brute force, and keeps the find from being
// saved. It copies the find to a folder that outlasts the workspace, and says how to store it.
func (h *hunter) doubtFind(find problem.Case, reason string) error {
	h.note("warning: the brute force %s", reason)
	if h.NoSave {
		return nil
	}
	h.NoSave = true
	dir, err := os.MkdirTemp("", "judge-find-")
	if err != nil {
		return err
	}
	input, answer := filepath.Join(dir, "find.in"), filepath.Join(dir, "find.out")
	add := h.Plan.Bare().CommandLine("add", h.grader.Problem.Dir, "--input", input, "--output", answer)
	h.note("So the find is not saved. If its expected output is right, store it with: %s", add)
	return errors.Join(problem.Create(input, problem.File(find.Input)), problem.Create(answer, problem.File(find.Answer)))
}
