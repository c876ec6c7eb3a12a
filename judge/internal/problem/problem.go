// Package problem knows a problem's folder: its settings, sources and cases.
package problem

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"judgekit/judge/internal/build"
	"judgekit/judge/internal/text"
)

// A Problem is a folder with its settings.
type Problem struct {
	Dir string
	Settings
}

// Load reads the settings in dir, and then the overrides.
func Load(dir string, overrides Values) (Problem, error) {
	p := Problem{Dir: dir}
	p.apply(defaults)
	if !isDir(dir) {
		if _, err := os.Stat(dir); err == nil {
			return p, fmt.Errorf("%s is a file, but a problem is a folder; use --solution to judge a file", dir)
		}
		return p, fmt.Errorf("there is no folder %s", dir)
	}
	path := filepath.Join(dir, SettingsFile)
	data, err := text.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		data = []byte("{}")
	} else if err != nil {
		return p, err
	}
	values, err := parseValues(data)
	if err != nil {
		return p, fmt.Errorf("%s:%w", path, err)
	}
	if checker := values["checker"]; checker != "" && !filepath.IsAbs(checker) {
		values["checker"] = filepath.Join(dir, checker)
	}
	p.apply(values)
	p.apply(overrides)
	return p, nil
}

// Identity returns the title and URL in dir, even if another setting is faulty.
func Identity(dir string) (title, url string) {
	var known struct{ Title, URL string }
	data, _ := text.ReadFile(filepath.Join(dir, SettingsFile))
	json.Unmarshal(data, &known)
	return known.Title, known.URL
}

// Name is the name of the problem's folder.
func (p Problem) Name() string {
	dir, _ := filepath.Abs(p.Dir)
	return filepath.Base(dir)
}

// Find returns the folders of the named problems or, with no names, of those
// at hand. What is not in the current folder is looked for in kit, if set.
func Find(names []string, kit string) ([]string, error) {
	var dirs []string
	for _, name := range names {
		if inKit := filepath.Join(kit, name); kit != "" && filepath.IsLocal(name) && name != "." && !Is(name) && Is(inKit) {
			name = inKit
		}
		dirs = append(dirs, filepath.Clean(name))
	}
	if len(dirs) == 0 && Is(".") {
		dirs = []string{"."}
	}
	if len(dirs) == 0 {
		dirs = Below(".")
	}
	if len(dirs) == 0 && kit != "" {
		dirs = Below(kit)
	}
	if len(dirs) == 0 {
		return nil, errors.New("found no problem: neither this folder nor one directly below it holds problem.json or cases")
	}
	return dirs, nil
}

// Below returns the problems directly below parent.
func Below(parent string) (dirs []string) {
	entries, _ := list(parent)
	for _, entry := range entries {
		if dir := filepath.Join(parent, entry.name); entry.isDir && Is(dir) {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

// Is reports whether dir holds settings or cases, even faulty ones.
func Is(dir string) bool {
	if _, err := os.Stat(filepath.Join(dir, SettingsFile)); err == nil {
		return true
	}
	found := scan(dir)
	return len(found.cases) > 0 || len(found.orphans) > 0
}

// ErrNoSource means that a folder is missing, or holds no source file.
var ErrNoSource = errors.New("no source file")

// Source returns the main source file of a subfolder, such as "gen". For "."
// that is the solution.
func (p Problem) Source(subfolder string) (string, error) {
	dir := filepath.Join(p.Dir, subfolder)
	entries, _ := list(dir)
	checker, _ := filepath.Abs(p.Checker)
	var sources []string
	for _, entry := range entries {
		if entry.isDir || build.Language(entry.name) == "" || strings.HasSuffix(entry.name, "_test.go") {
			continue
		}
		path := filepath.Join(dir, entry.name)
		if absolute, _ := filepath.Abs(path); absolute != checker {
			sources = append(sources, path)
		}
	}
	for _, ending := range build.Endings() {
		for _, path := range sources {
			if strings.EqualFold(filepath.Base(path), "main"+ending) {
				return path, nil
			}
		}
	}
	switch len(sources) {
	case 0:
		return "", fmt.Errorf("%w in %s", ErrNoSource, dir)
	case 1:
		return sources[0], nil
	}
	return "", fmt.Errorf("%s has several source files and none is called main: %s", dir, strings.Join(sources, ", "))
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
