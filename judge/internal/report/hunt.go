package report

import (
	"cmp"
	"errors"
	"fmt"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/harness"
)

// A Hunt is the end of a search for a failing input.
type Hunt struct {
	Verdict  harness.Verdict
	Seed     int64
	Runs     int        // inputs tried, up to the first find
	Distinct int        // how many different ones of those were judged
	Largest  int64      // bytes, of those inputs
	Most     proc.Usage // the most time and memory that the solution took on any of them
	Find     Find
	Warnings string   // the compiler's
	Hints    []string // as in a grade.Outcome
	Notes    []string // whole lines on what the verdict does not show, for stderr
	Err      error
}

// A Find is an input that the solution fails. It is zero if there is none.
type Find struct {
	Result          grade.Result // the files of its Case are temporary
	FirstSize, Size int64        // of the input before it was shrunk, and after
	IsAsFound       bool         // the shrunk input was dropped, since it broke the limit only just
	StaysLarge      bool         // it is a wrong answer, and the input is too large to read
	TimedOut        bool         // shrinking was not finished
	Saved           string       // the input's file in the problem, if it is stored
	IsNew           bool         // it was not stored before
}

// Exists reports whether something was found.
func (f Find) Exists() bool { return f.Result.Verdict != "" }

// Hunt reports a hunt. repeat is the command that hunts the same way again, and
// rerun the one that judges the saved case.
func (s *Screen) Hunt(h Hunt, repeat, rerun string) {
	tried := fmt.Sprintf("%s with seed %d", text.Count(h.Runs, "input"), h.Seed)
	if find := h.Find; find.Exists() {
		s.detail(find.Result, blockRows, cmp.Or(rerun, repeat))
		s.compilerWarnings(h.Warnings)
		switch {
		case find.IsAsFound:
			s.Say("Found after %s, and kept at its %d bytes: a smaller one may only just break the limit.", tried, find.Size)
		case find.Size == find.FirstSize:
			s.Say("Found after %s, and not shrunk below its %d bytes.", tried, find.Size)
		default:
			s.Say("Found after %s, and shrunk from %d to %d bytes.", tried, find.FirstSize, find.Size)
		}
		if find.StaysLarge {
			s.Say("That is still large; a generator with smaller sizes may show the same bug in a few bytes.")
		} else if find.TimedOut {
			s.Say("Shrinking ran out of time; a longer --shrink-for may make it smaller.")
		}
		if find.IsNew {
			s.Say("Saved as %s.", find.Saved)
		} else if find.Saved != "" {
			s.Say("Already saved as %s.", find.Saved)
		}
	} else if h.Err == nil {
		s.line("  %s no failure in %s, %d different, the largest of %d bytes  %s",
			s.badge(h.Verdict), tried, h.Distinct, h.Largest, s.atMost(h.Most))
	}
	defer s.Hints(h.Hints)
	if h.Err == nil {
		return
	}
	s.Fault(h.Err)
	var failure grade.HelperError
	errors.As(h.Err, &failure)
	helper := failure.Result
	s.codeLines(helper.Lines)
	if len(helper.Input) > 0 {
		s.block("input", head(helper.Input))
	}
	s.stderr(helper.Stderr, blockRows)
	if h.Runs > 0 {
		s.labelled("rerun", repeat)
	}
}
