package files

import (
	"os"
	"path/filepath"
	"slices"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/problem"
)

// This file finds a place for a --cmd. That is the user's own command, such as
// "java Main", and it needs the user's files around it.

// PlaceCommand has a --cmd run in the current folder, unless the problem's cases lie
// there. It then runs in a new folder below scratch, which has a link to everything else.
func PlaceCommand(command *proc.Command, listing problem.Listing, scratch string) (err error) {
	command.Dir = "."
	isCase := listing.NamesHere()
	if len(isCase) == 0 {
		return nil
	}
	if command.Dir, err = os.MkdirTemp(scratch, ""); err != nil {
		return err
	}
	entries, err := os.ReadDir(".")
	hasLinks := false
	for _, entry := range entries {
		if !isCase[entry.Name()] && link(entry.Name(), command.Dir) {
			hasLinks = true
		}
	}
	reachFiles(command, func(path string) bool {
		if path == "." { // as in java -cp . Main: the new folder stands in for the current one
			return hasLinks
		}
		return isCase[path]
	})
	return err
}

// link gives a folder a link to an entry of the current one, and reports whether it could.
func link(name, folder string) bool {
	target, _ := filepath.Abs(name)
	path := filepath.Join(folder, name)
	os.Symlink(target, path)
	os.Link(target, path) // fails if the first is there; Windows mostly allows only this kind
	return text.IsSameFile(target, path)
}

// reachFiles makes a word of the command absolute if it names a file from the current
// folder, and would miss that from the command's own. So ../lib/a.py changes, and a name
// that has a link does not. The paths that are to stay as they are come in their clean form.
func reachFiles(command *proc.Command, stays func(path string) bool) {
	command.Args = slices.Clone(command.Args)
	for i, word := range command.Args {
		isReached := text.IsSameFile(word, text.Within(command.Dir, word))
		if _, err := os.Stat(word); err == nil && !isReached && !stays(filepath.Clean(word)) {
			command.Args[i], _ = filepath.Abs(word)
		}
	}
}
