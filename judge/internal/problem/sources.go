package problem

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang"
)

// Solution returns the problem's own solution.
func (p Problem) Solution() (string, error) {
	file, err := p.OptionalSource(".")
	if file == "" && err == nil {
		err = fmt.Errorf("no source file in %s", p.Dir)
	}
	return file, err
}

// OtherMains returns the other sources called main that lie beside the solution.
func (p Problem) OtherMains(solution string) (others []string) {
	entries, _ := list(p.Dir)
	for _, entry := range entries {
		path := filepath.Join(p.Dir, entry.name)
		isMain := strings.EqualFold(entry.name, "main"+filepath.Ext(path))
		if isMain && lang.Of(path) != lang.None && path != solution && !p.isHelper(path) {
			others = append(others, path)
		}
	}
	return others
}

// OptionalSource returns the main source file of a subfolder, such as "gen".
// It is empty if there is no such folder, or no source in it.
func (p Problem) OptionalSource(subfolder string) (string, error) {
	dir := filepath.Join(p.Dir, subfolder)
	if text.IsMissing(dir) || text.IsFile(dir) {
		return "", nil
	}
	entries, err := list(dir)
	if err != nil {
		return "", err
	}
	var sources []string
	for _, entry := range entries {
		path := filepath.Join(dir, entry.name)
		isSource := !entry.isDir && lang.Of(path) != lang.None
		if isSource && !strings.HasSuffix(path, "_test.go") && !p.isHelper(path) {
			sources = append(sources, path)
		}
	}
	for _, ending := range lang.Endings() {
		for _, path := range sources {
			if strings.EqualFold(filepath.Base(path), "main"+ending) {
				return path, nil
			}
		}
	}
	if declaring := slices.DeleteFunc(slices.Clone(sources), p.lacksFunction); len(declaring) == 1 {
		return declaring[0], nil // the others hold its types and helpers
	}
	switch len(sources) {
	case 0:
		return "", nil
	case 1:
		return sources[0], nil
	}
	return "", fmt.Errorf("%s has several source files and none is called main: %s", dir, strings.Join(sources, ", "))
}

// lacksFunction reports whether a source declares no Go function or class that the home judge calls.
func (p Problem) lacksFunction(path string) bool {
	content, _ := text.ReadFile(path)
	return p.Function == "" || !regexp.MustCompile(`(?m)^(func|type) +`+p.Function+`\b`).Match(content)
}

func (p Problem) isHelper(path string) bool {
	path, _ = filepath.Abs(path)
	for _, file := range p.helperFiles {
		if absolute, _ := filepath.Abs(file); absolute == path {
			return true
		}
	}
	return false
}
