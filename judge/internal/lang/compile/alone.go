package compile

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang/source"
)

// This file builds a submission as a home judge would, without the user's set-up.

// without returns the job without the user's flags that begin in one of these
// ways, wherever they were given, and without the files among the flags. It also
// returns what it drops.
func (j job) without(prefixes ...string) (_ job, dropped []string) {
	filter := func(words []string, dropsFiles bool) (kept []string) {
		for _, option := range options(spellOut(words)) {
			if startsWithAny(option[0], prefixes...) || dropsFiles && text.IsFile(option[0]) {
				dropped = append(dropped, option...)
			} else {
				kept = append(kept, option...)
			}
		}
		return kept
	}
	j.compiler, j.flags = filter(j.compiler, false), filter(j.flags, true)
	return j, dropped
}

// alone returns the job as a home judge would do it: on a copy of the source, and
// without the user's set-up. Of their folders, only the Borrowed headers are left.
func (j job) alone() (job, error) {
	j, j.dropped = j.without(slices.Concat(pathFlags, textFlags)...)
	for _, name := range searchVariables {
		if os.Getenv(name) != "" && j.Language.IsC() {
			j.env, j.dropped = append(j.env, name+"="), append(j.dropped, name)
		}
	}
	var err error
	place := func(path string, content []byte) {
		os.MkdirAll(filepath.Dir(path), 0o777)
		err = cmp.Or(err, os.WriteFile(path, content, 0o666))
	}
	j.path = filepath.Join(j.work, "alone", filepath.Base(j.Name))
	place(j.path, j.Text)
	mirrored := func(path string) string {
		return filepath.Join(j.work, "borrowed", path[len(filepath.VolumeName(path)):])
	}
	for _, header := range j.Borrowed {
		place(mirrored(header.Name), header.Text)
		if flag := "-isystem" + mirrored(header.Dir); !slices.Contains(j.borrowing, flag) {
			j.borrowing = append(j.borrowing, flag)
		}
	}
	return j, err
}

// SetUp returns the user's flags and variables that a submission does without when it is Alone.
func (w *Workspace) SetUp(s source.Submission) []string {
	s.Alone = true
	j, _ := w.newJob(s, Options{})
	return j.dropped
}
