package problem

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/problem/kattis"
)

// ValuesFor returns what the settings file of a problem in dir must hold, for that
// problem to be judged as this one is with these flags. It is nil if no file is needed.
//
// A stored path such as "check.cpp" is relative to the problem's folder. If isCopied
// reports that dir has that file too, the path is kept. Otherwise it is changed to
// reach the old file from dir, as in "../old/check.cpp".
func (p Problem) ValuesFor(dir string, flags Values, isCopied func(path string) bool) Values {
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
		if filepath.IsAbs(path) || isCopied(path) {
			return path
		}
		return fromDir(filepath.Join(p.Dir, path))
	}))

	// A flag overrules the file. But once all stand in one file, tolerance and ignoreCase
	// overrule compare. So --compare exact must take a stored tolerance away. And
	// --ignore-case=false leaves the comparison by tokens that ignoreCase had implied.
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
	for _, setting := range flags.settings() {
		if file := flags[setting.Key]; setting.Type == Path && file != "" && !isProgramOrSource(file) {
			return path, fmt.Errorf("the %s %s is not a file", setting.Key, file)
		}
	}
	content := Bytes(p.ValuesFor(p.Dir, flags, func(string) bool { return true }).Encode())
	if p.stored == nil {
		return path, Create(path, content)
	}
	// The new text goes to a draft, which is renamed over the file. If that is a link, its
	// target is replaced. A rename would replace a read-only file too, so it is opened first.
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

// isProgramOrSource reports whether a file exists. On Windows, a program's may be named without its .exe.
func isProgramOrSource(file string) bool { return text.IsFile(file) || text.IsFile(file+".exe") }

// PackageFiles returns the files and folders of a Kattis package that say how to
// judge, by their paths in it. Some may not exist. It is nil for another problem.
func (p Problem) PackageFiles() []string {
	if p.pack == nil {
		return nil
	}
	return append(kattis.SettingsFiles(), "data", "include", "output_validator", "output_validators")
}
