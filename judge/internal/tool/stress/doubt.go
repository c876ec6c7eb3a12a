package stress

import (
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
// since the case may be too large for it.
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
		if isWrongAnswer(r.Verdict) && !r.Run.HidesCrash() {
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
			return "fails case " + c.Name + ", which the solution passes: either it is wrong, or that case is too large for it"
		}
	}
	return ""
}

// wordsOf returns the words of a file. A comma ends a word too, as in LeetCode's [1,2,3].
func wordsOf(path string) []string {
	content, _ := os.ReadFile(path) // one that cannot be read is empty
	return strings.Fields(strings.ReplaceAll(string(content), ",", " "))
}

// isSmaller reports whether one input is smaller than another: it has fewer words, or as
// many and none is greater than the word in its place. So "9 1" is smaller than "10 1",
// and neither of "64 1" and "29 1000" is smaller than the other.
func isSmaller(words, others []string) bool {
	if len(words) != len(others) {
		return len(words) < len(others)
	}
	// By length and then by text is the order of numbers, and does for strings too.
	return slices.EqualFunc(words, others, func(word, other string) bool {
		return len(word) < len(other) || len(word) == len(other) && word <= other
	})
}

// doubtFromSize returns a reason to doubt the answer to a shrunk input, or "".
//
// Take a brute force that loops up to 1<<n. It gives up on n = 29, but for n = 64 its
// shift overflows, and it prints a wrong answer at once. So an answer is trusted only
// for an input that is smaller than each one that it gave up on.
func (h *hunter) doubtFromSize(input string) string {
	find := wordsOf(input)
	for _, tooLarge := range h.givenUp {
		if !isSmaller(find, wordsOf(tooLarge)) {
			return "gave up on an input no larger than this one, in its length or in some value, so its answer may be wrong; " +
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
