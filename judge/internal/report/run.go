package report

import (
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/grade"
)

// Run closes a live run with what it took, and with its fault if it had one.
func (s *Screen) Run(run grade.Run, warnings string) {
	figures := s.paint(dim, "["+usage(run.Usage)+"]")
	if run.Fault() == "" {
		s.line("%s", figures)
		return
	}
	s.compilerWarnings(warnings)
	s.line("%s %s", figures, s.paint(red, text.Safe(run.Fault())))
}
