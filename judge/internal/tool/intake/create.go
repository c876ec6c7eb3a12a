// Package intake takes a name and settings, or a zip, a folder or a page's text,
// and gives a new problem folder, or new cases in one. It overwrites nothing.
//
// Start at Create for a problem, like.go for a fresh attempt at one, helpers.go,
// generator.go and stored.go for its helpers, and import.go for cases. gate.go says which cases
// will do, names.go which names, and archive.go reads zips and folders.
package intake

import (
	"embed"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/problem/kattis"
)

//go:embed templates
var templates embed.FS

func builtIn(name string) string {
	source, err := templates.ReadFile("templates/" + name + ".go.txt")
	if err != nil {
		panic(err) // only constants are asked for
	}
	return string(source)
}

// A Template is the solution that a new problem starts with.
type Template struct {
	Name   string
	Source []byte
}

// DefaultTemplate returns a Go program or, if a function is named, a file to
// paste LeetCode's stub into.
func DefaultTemplate(function string) Template {
	if function == "" {
		return Template{"main.go", []byte(builtIn("main"))}
	}
	return Template{"main.go", []byte(strings.ReplaceAll(builtIn("function"), "FUNCTION", function))}
}

// OwnTemplate makes a template of the user's file.
func OwnTemplate(file string, source []byte) Template {
	return Template{"main" + strings.ToLower(filepath.Ext(file)), source}
}

// Create makes a problem in dir, which must be missing or empty. The values
// are added to the defaults.
func Create(dir string, values problem.Values, template Template) error {
	return create(dir, withDefaults(values), template, func(string) error { return nil })
}

// CanAdopt reports whether dir is a folder with files, of which none says how to judge.
func CanAdopt(dir string) bool {
	entries, _ := os.ReadDir(dir)
	return len(entries) > 0 && text.IsMissing(filepath.Join(dir, problem.SettingsFile)) && !kattis.Is(dir)
}

// Adopt makes a problem of such a folder. It adds the settings file, and the template
// only if there is no source. It returns the files that it has made.
func Adopt(dir string, values problem.Values, template Template) (made []string, err error) {
	if err := values.Check(); err != nil {
		return nil, err
	}
	settings := filepath.Join(dir, problem.SettingsFile)
	if err := problem.Create(settings, problem.Bytes(withDefaults(values).Encode())); err != nil {
		return nil, err
	}
	if file, several := problem.At(dir).OptionalSource("."); file != "" || several != nil {
		return []string{settings}, nil
	}
	solution := filepath.Join(dir, template.Name)
	return []string{settings, solution}, problem.Create(solution, problem.Bytes(template.Source))
}

// leetCodeGo is the Go of every problem with a function.
const leetCodeGo = "1.23"

func withDefaults(values problem.Values) problem.Values {
	all := problem.Defaults()
	if values["function"] != "" {
		all["go"] = leetCodeGo
	}
	maps.Copy(all, values)
	return all
}

// create makes all of a problem or nothing, by filling a draft and renaming that.
// With nil values it has no settings file.
func create(dir string, values problem.Values, template Template, fill func(draft string) error) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		return fmt.Errorf("%s already exists; nothing was changed", dir)
	}
	if err := values.Check(); err != nil {
		return err
	}
	hidden, err := os.MkdirTemp(".", ".new-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(hidden)
	draft := filepath.Join(hidden, "draft") // a temporary folder is private, and one made inside it has the usual permissions
	err = errors.Join(os.MkdirAll(filepath.Join(draft, "testdata"), 0o777), fill(draft),
		problem.Create(filepath.Join(draft, template.Name), problem.Bytes(template.Source)))
	if values != nil {
		err = errors.Join(err, problem.Create(filepath.Join(draft, problem.SettingsFile), problem.Bytes(values.Encode())))
	}
	if err != nil {
		return fmt.Errorf("%w; nothing was made", err)
	}
	os.MkdirAll(filepath.Dir(filepath.Clean(dir)), 0o777)
	os.Remove(dir) // only if it is still empty
	return os.Rename(draft, dir)
}
