// Package paste checks a solution against the home judge's rules, and makes
// the text to submit.
package paste

import (
	"context"
	"fmt"
	"os"

	"judgekit/judge/internal/build"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/proc"
	"judgekit/judge/internal/text"
)

// A Submission is the text to paste, and what is known about it.
type Submission struct {
	Text   []byte
	Faults []string // why the home judge would refuse it
	Notes  []string // what it might, or what could not be checked
}

func (s *Submission) fault(format string, args ...any) {
	s.Faults = append(s.Faults, fmt.Sprintf(format, args...))
}

func (s *Submission) note(format string, args ...any) {
	s.Notes = append(s.Notes, fmt.Sprintf(format, args...))
}

// Prepare checks a source file. Unless whole is set, the text of a Go solution
// is only the function that the settings name, with what it needs.
func Prepare(ctx context.Context, file string, settings problem.Settings, whole bool) (s Submission, err error) {
	if s.Text, err = text.ReadFile(file); err != nil {
		return s, err
	}
	if build.Language(file) == "Go" {
		if err := s.checkGo(ctx, file, settings, whole); err != nil {
			return s, err
		}
	} else if settings.Function != "" && !whole {
		s.note("the home judge takes only the function %s, but this is the whole file", settings.Function)
	}
	for _, included := range build.Files(file)[1:] {
		if _, err := os.Stat(included); err == nil {
			s.note("%s uses %s, which the home judge will not have", file, included)
		}
	}
	if limit := settings.SourceLimit; limit > 0 && int64(len(s.Text)) > limit {
		s.fault("%s: the text is %d bytes, over the sourceLimit of %s", file, len(s.Text), proc.Size(limit))
	}
	return s, nil
}
