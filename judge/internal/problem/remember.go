package problem

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"

	"judgekit/judge/internal/problem/kattis"
)

// Settled returns the settings for a problem in dir that is judged as this one
// is, which was loaded with these flags. It is nil if that needs no settings file.
//
// A relative path in this one's settings stays as it is if stays says so, and is
// otherwise made to reach the same file from dir.
func (p Problem) Settled(flags Values, dir string, stays func(path string) bool) Values {
	if len(flags) == 0 && p.stored == nil {
		return nil
	}
	fromDir := func(path string) string {
		base, _ := filepath.Abs(dir)
		path, _ = filepath.Abs(path)
		relative, _ := filepath.Rel(base, path) // there is none to another drive
		return filepath.ToSlash(cmp.Or(relative, path))
	}
	values := Values{}
	maps.Copy(values, p.stored.withPaths(func(path string) string {
		if filepath.IsAbs(path) || stays(path) {
			return path
		}
		return fromDir(filepath.Join(p.Dir, path))
	}))

	// Flags overrule the file, but within the file these two overrule the comparison.
	switch {
	case flags.has("compare") && flags["compare"] != "tokens":
		delete(values, "tolerance")
		delete(values, "ignoreCase")
	case flags["ignoreCase"] == "false" && values["ignoreCase"] == "true":
		values["compare"] = "tokens"
	}
	if p.overrulesChecker {
		values["checker"] = ""
	}
	maps.Copy(values, flags.withPaths(fromDir))
	return values
}

// Remember stores the flags with which the problem was loaded in its settings
// file, and returns that. After an error, the file is as it was.
func (p Problem) Remember(flags Values) (string, error) {
	path := filepath.Join(p.Dir, SettingsFile)
	content := Bytes(p.Settled(flags, p.Dir, func(string) bool { return true }).Encode())
	if p.stored == nil {
		return path, Create(path, content)
	}
	// A link stays a link, and a file that may not be written is not replaced.
	target, _ := filepath.EvalSymlinks(path)
	old, err := os.OpenFile(target, os.O_WRONLY, 0)
	if err != nil {
		return path, err
	}
	info, err := old.Stat()
	old.Close()
	draft := filepath.Join(filepath.Dir(target), fmt.Sprint(".", SettingsFile, os.Getpid()))
	if err := cmp.Or(err, Create(draft, content)); err != nil {
		return path, err
	}
	defer os.Remove(draft)
	os.Chmod(draft, info.Mode())
	return path, os.Rename(draft, target)
}

// PackageFiles returns the files and folders of a Kattis package that say how to
// judge, by their paths in it. Some may not exist. It is nil for another problem.
func (p Problem) PackageFiles() []string {
	if p.pack == nil {
		return nil
	}
	return append(kattis.SettingsFiles(), "data", "include", "output_validator", "output_validators")
}
