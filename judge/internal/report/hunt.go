package report

import (
	"cmp"
	"fmt"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/grade"
)

// A Hunt is the end of a search for a failing input.
type Hunt struct {
	Verdict  grade.Verdict
	Seed     int64
	Runs     int   // inputs tried, up to the first find
	Largest  int64 // bytes, of those inputs
	Find     *Find
	Warnings string // the compiler's
	Harm     string // what became of case files that a program changed

	Err error
	// If a helper's failure is the error, these are the start of its input, and
	// the end of its stderr.
	HelperInput, HelperStderr string
}

// A Find is an input that the solution fails.
type Find struct {
	Result                grade.Result
	InputFile, AnswerFile string // temporary; AnswerFile is empty if there is no answer
	FirstSize, Size       int64  // of the input before it was shrunk, and after
	TimedOut              bool   // shrinking was not finished
	Saved                 string // the input's file in the problem, if it is stored
	IsNew                 bool   // it was not stored before
}

// Hunt reports a hunt. repeat is the command that hunts the same way again, and
// rerun the one that judges the saved case.
func (s *Screen) Hunt(h Hunt, repeat, rerun string) {
	tried := fmt.Sprintf("%s with seed %d", text.Count(h.Runs, "input"), h.Seed)
	if find := h.Find; find != nil {
		s.detail(find.Result, blockRows, cmp.Or(rerun, repeat))
		s.compilerWarnings(h.Warnings)
		s.Say("Found after %s, and shrunk from %d to %d bytes.", tried, find.FirstSize, find.Size)
		if find.TimedOut {
			s.Say("Shrinking ran out of time; a longer --shrink-for may make it smaller.")
		}
		if find.IsNew {
			s.Say("Saved as %s.", find.Saved)
		} else if find.Saved != "" {
			s.Say("Already saved as %s.", find.Saved)
		}
	} else if h.Err == nil {
		s.line("  %s no failure in %s, the largest of %d bytes", s.badge(h.Verdict), tried, h.Largest)
	}
	s.message(h.Harm)
	if h.Err == nil {
		return
	}
	s.Fault(h.Verdict, h.Err.Error())
	if h.HelperInput != "" {
		s.block("input", head(h.HelperInput))
	}
	s.stderr(h.HelperStderr, blockRows)
	if h.Runs > 0 {
		s.labelled("rerun", repeat)
	}
}
