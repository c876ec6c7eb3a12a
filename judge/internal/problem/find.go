package problem

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
)

// Find returns the folders of the named problems or, with no names, of those
// at hand. What is not in the current folder is looked for in kit, if set.
func Find(names []string, kit string) ([]string, error) {
	if len(names) == 0 {
		return atHand(kit)
	}
	var dirs []string
	for _, name := range names {
		dir, err := findOne(name, kit)
		if err != nil {
			return nil, err
		}
		dirs = append(dirs, dir)
	}
	return dirs, nil
}

// atHand returns the current folder if it is a problem, and else those below it or in the kit.
func atHand(kit string) ([]string, error) {
	here := scan(".")
	if hasSettings(".") || here.isSure {
		return []string{"."}, nil
	}
	// Cases in deeper folders may belong to a problem below, so those come first.
	dirs := Below(".")
	if len(dirs) == 0 && here.isProblem() {
		dirs = []string{"."}
	}
	if len(dirs) == 0 && kit != "" {
		dirs = Below(kit)
	}
	if len(dirs) == 0 {
		return nil, errors.New(
			"found no problem: neither this folder nor one directly below it holds problem.json or cases")
	}
	return dirs, nil
}

// findOne returns the folder that a name, or the start of one, stands for. If
// nothing fits, that is the name itself, and Load says what is wrong.
func findOne(name, kit string) (string, error) {
	places := []string{filepath.Clean(name)}
	if kit != "" && filepath.IsLocal(name) && name != "." {
		places = append(places, filepath.Join(kit, name))
		if !Is(places[0]) && Is(places[1]) {
			return places[1], nil
		}
	}
	if text.IsDir(places[0]) {
		return places[0], nil
	}
	// Letter case counts, unless nothing then fits.
	for _, fold := range []func(string) string{strings.Clone, strings.ToLower} {
		for _, place := range places {
			begins := func(name string) bool { return strings.HasPrefix(fold(name), fold(filepath.Base(place))) }
			dirs := problemsIn(filepath.Dir(place), begins)
			if i := slices.IndexFunc(dirs, func(dir string) bool { return fold(dir) == fold(place) }); i >= 0 {
				return dirs[i], nil
			}
			if len(dirs) == 1 {
				return dirs[0], nil
			}
			if len(dirs) > 1 {
				return "", fmt.Errorf("%s is the start of several problems: %s", name, strings.Join(dirs, ", "))
			}
		}
	}
	return places[0], nil
}

// Below returns the problems directly below parent.
func Below(parent string) []string { return problemsIn(parent, func(string) bool { return true }) }

// problemsIn returns the problems directly below parent whose names fit.
func problemsIn(parent string, fits func(name string) bool) (dirs []string) {
	entries, _ := list(parent)
	for _, entry := range entries {
		dir := filepath.Join(parent, entry.name)
		if entry.isDir && fits(entry.name) && Is(dir) {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

// Is reports whether dir holds settings or cases, even faulty ones. A folder
// that cannot be read may do so, and counts: judging it then names the cause.
func Is(dir string) bool {
	return text.IsDir(dir) && (hasSettings(dir) || scan(dir).isProblem())
}

func hasSettings(dir string) bool { return !text.IsMissing(filepath.Join(dir, SettingsFile)) }
