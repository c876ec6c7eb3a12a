package compile

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang"
)

// This file builds a submission as a home judge would, without the user's set-up.

// withoutFlags returns the job without the user's flags that begin in one of these ways.
func (j job) withoutFlags(prefixes ...string) job {
	return j.without(func(flag string) bool { return startsWithAny(flag, prefixes...) })
}

// without returns the job without some of the user's flags. They may stand in CXXFLAGS, in
// CXX or in an @file.
func (j job) without(isUnwanted func(flag string) bool) job {
	j.compiler = j.drop(j.compiler, isUnwanted)
	j.flags = j.drop(j.flags, isUnwanted)
	return j
}

// withoutFiles returns the job without the files among the user's flags, such as lib.o.
func (j job) withoutFiles() job {
	j.flags = j.drop(j.flags, text.IsFile)
	return j
}

// drop returns the flags that are wanted, and adds the others to j.dropped.
func (j *job) drop(flags []string, isUnwanted func(flag string) bool) (kept []string) {
	for _, option := range options(spellOut(flags)) {
		if isUnwanted(option[0]) {
			j.dropped = append(j.dropped, option...)
		} else {
			kept = append(kept, option...)
		}
	}
	return kept
}

// withoutSetUp returns the job without the user's macros, search paths and further files.
func (j job) withoutSetUp() job {
	j = j.withoutFlags(slices.Concat(pathFlags, textFlags)...).withoutFiles()
	for _, name := range searchVariables {
		if os.Getenv(name) != "" && j.Language.IsC() {
			j.env, j.dropped = append(j.env, name+"="), append(j.dropped, name)
		}
	}
	return j
}

// SetUp returns the user's flags and variables that a submission in this language
// does without when it is Alone.
func SetUp(language lang.Language) []string { return usersJob(language).withoutSetUp().dropped }

// alone returns the job as a home judge would do it: on a copy of the source, and
// without the user's set-up.
//
// That takes the user's folders off the search path. But some headers in them, such
// as <atcoder/all>, are ones that the home judge has too. Those are the submission's
// Installed headers. They are copied to folders that hold nothing else, and only
// those folders are searched.
func (j job) alone() (job, error) {
	j = j.withoutSetUp()
	var err error
	place := func(path string, content []byte) {
		os.MkdirAll(filepath.Dir(path), 0o777)
		err = cmp.Or(err, os.WriteFile(path, content, 0o666))
	}
	j.path = filepath.Join(j.work, "alone", filepath.Base(j.Name))
	place(j.path, j.Text)
	mirrored := func(path string) string {
		return filepath.Join(j.work, "installed", path[len(filepath.VolumeName(path)):])
	}
	for _, header := range j.Installed {
		place(mirrored(header.Name), header.Text)
		if flag := "-isystem" + mirrored(header.Dir); !slices.Contains(j.installedFlags, flag) {
			j.installedFlags = append(j.installedFlags, flag)
		}
	}
	return j, err
}
