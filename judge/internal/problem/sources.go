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

// HelperIn returns the helper in a subfolder, such as "gen". Its File is empty if there is none.
func (p Problem) HelperIn(subfolder string) (Helper, error) {
	file, err := p.OptionalSource(subfolder)
	var caveats []string
	for _, other := range p.PassedOver(file) {
		caveats = append(caveats, fmt.Sprintf("%s was used, and %s beside it was not; delete one", file, other))
	}
	return Helper{File: file, Caveat: strings.Join(caveats, "\n")}, err
}

// PassedOver returns the other sources called main beside the one that was taken, if any was:
// a main.py beside a main.go, say.
func (p Problem) PassedOver(taken string) []string {
	if taken == "" {
		return nil
	}
	sources, _ := p.sourcesIn(filepath.Dir(taken))
	return slices.DeleteFunc(sources, func(other string) bool { return other == taken || !isCalledMain(other) })
}

func isCalledMain(path string) bool {
	return strings.EqualFold(filepath.Base(path), "main"+filepath.Ext(path))
}

// sourcesIn returns the source files in a folder, without tests and named helpers. The
// preferred languages come first.
func (p Problem) sourcesIn(dir string) (sources []string, err error) {
	entries, err := list(dir)
	for _, ending := range lang.Endings() {
		for _, entry := range entries {
			isSource := !entry.isDir && strings.EqualFold(filepath.Ext(entry.name), ending)
			if !isSource || strings.HasSuffix(entry.name, "_test.go") {
				continue
			}
			if path := filepath.Join(dir, entry.name); !p.isHelper(path) {
				sources = append(sources, path)
			}
		}
	}
	return sources, err
}

// OptionalSource returns the main source file of a subfolder, such as "gen".
// It is empty if there is no such folder, or no source in it.
func (p Problem) OptionalSource(subfolder string) (string, error) {
	dir := filepath.Join(p.Dir, subfolder)
	if text.IsMissing(dir) || text.IsFile(dir) {
		return "", nil
	}
	sources, err := p.sourcesIn(dir)
	if err != nil || sources == nil {
		return "", err
	}
	if i := slices.IndexFunc(sources, isCalledMain); i >= 0 || len(sources) == 1 {
		return sources[max(i, 0)], nil
	}
	if declaring := slices.DeleteFunc(slices.Clone(sources), p.lacksFunction); len(declaring) == 1 {
		return declaring[0], nil // the others hold its types and helpers
	}
	return "", fmt.Errorf("%s has several source files and none is called main: %s", dir, strings.Join(sources, ", "))
}

// lacksFunction reports whether a source declares no Go function or class that the home judge calls.
func (p Problem) lacksFunction(path string) bool {
	content, _ := text.ReadFile(path)
	return p.Function == "" || !regexp.MustCompile(`(?m)^(func|type) +`+p.Function+`\b`).Match(content)
}

func (p Problem) isHelper(path string) bool {
	return slices.ContainsFunc(p.helperFiles, func(file string) bool { return text.IsSameFile(file, path) })
}
