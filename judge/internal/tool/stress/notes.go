package stress

import (
	"errors"
	"fmt"
)

// This file words what a hunt's verdict does not show. The judge cannot see into a
// generator, so each note must be true of one that ignores its draws too.

// note adds a line to those that follow the report.
func (h *hunter) note(format string, args ...any) {
	h.end.Notes = append(h.end.Notes, fmt.Sprintf(format, args...))
}

// noteSkipped says which input the hunt skipped, if any, and what to do about it.
func (h *hunter) noteSkipped() {
	if h.skipped.err == nil {
		return
	}
	// The brute force's error has its advice already, and the generator's has none.
	isGenerators := !errors.Is(h.skipped.err, errTooLargeForBrute)
	advice := ""
	if isGenerators {
		advice = "; unless that is a bug, lower its sizes"
	} else if isWrongAnswer(h.last.result.Verdict) {
		advice = ". Its answer to a large input may be wrong, so check the expected output"
	}
	h.note("note: input %d was large and was skipped, so up to input %d the draws were small: %v%s",
		h.skipped.run+1, warmUpRuns, h.skipped.err, advice)
}

// enoughDistinct is how many different inputs make a hunt varied, however long it is.
const enoughDistinct = 100

// qualifyPass says what a hunt that found nothing has not shown.
func (h *hunter) qualifyPass() {
	h.end.Notes = append(h.end.Notes, h.grader.GraceNotes("the slowest input", h.end.Most.CPU)...)

	// The usual cause of many repeats is a seed that is fixed, or comes from the clock as in srand(time(0)).
	underATenthDiffer := 10*h.end.Distinct < h.end.Runs
	if h.end.Distinct < enoughDistinct && underATenthDiffer {
		h.note("note: if the inputs were meant to vary more, have the generator seed its random numbers " +
			"from its last argument, or use the draws on its stdin")
	}
}
