package report

import (
	"cmp"
	"errors"
	"fmt"

	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/stress"
)

// A Stress is the end of a hunt.
type Stress struct {
	stress.Outcome
	Seed  int64
	Err   error
	Saved string // the input's file, if it is stored
	IsNew bool   // it was not stored before
}

// Verdict is that of the find, unless an error outranks it.
func (h Stress) Verdict() grade.Verdict {
	switch {
	case h.Err != nil:
		return grade.Blame(h.Err)
	case h.Find != nil:
		return h.Find.Result.Verdict
	}
	return grade.AC
}

// Stress reports a hunt. repeat is the command that hunts the same way again,
// and rerun the one that judges the saved case.
func (s *Screen) Stress(h Stress, repeat, rerun string) {
	tried := fmt.Sprintf("%s with seed %d", count(h.Runs, "input"), h.Seed)
	if find := h.Find; find != nil {
		s.Detail(find.Result, cmp.Or(rerun, repeat))
		s.Say("Found after %s, and shrunk from %d to %d bytes.", tried, h.FirstSize, len(find.Input))
		if h.Saved != "" {
			s.Say(map[bool]string{true: "Saved as %s.", false: "Already saved as %s."}[h.IsNew], h.Saved)
		}
	} else if h.Err == nil {
		s.line("  %s no failure in %s, the largest of %d bytes", s.badge(grade.AC), tried, h.Largest)
	}
	if h.Err == nil {
		return
	}
	s.fault(h.Verdict(), h.Err.Error())
	if failure := new(stress.HelperError); errors.As(h.Err, &failure) {
		if failure.Input != nil {
			s.block("input", head(string(failure.Input)))
		}
		s.stderr(failure.Run)
	}
	if h.Runs > 0 {
		s.block("rerun", []string{repeat})
	}
}
