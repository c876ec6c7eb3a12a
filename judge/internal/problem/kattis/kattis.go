// Package kattis takes a problem package of Kattis or DOMjudge, in the legacy
// format or that of 2025-09, and gives what it says of how to judge.
//
// Start at Read. limits.go and validator.go each read one part, and yaml.go the
// little YAML that they need.
package kattis

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"judgekit/judge/internal/base/compare"
)

// A Package is what a problem package says of how to judge.
type Package struct {
	Time   time.Duration // 0 if the package does not say
	Memory int64
	Rule   compare.Rule // of the default validator

	Validator   []string // the source files of its own, the main one first
	Args        []string // for that validator
	Interactive bool

	// Obstacles say why a verdict here might not be the home judge's.
	Obstacles []string
}

// Is reports whether dir is a package. Hydro's exports have a problem.yaml too.
func Is(dir string) bool {
	exists := func(name string) bool {
		_, err := os.Lstat(filepath.Join(dir, name))
		return err == nil
	}
	return exists("problem.yaml") && (exists("data/sample") || exists("data/secret"))
}

// SettingsFiles names the files at a package's top that say how to judge.
func SettingsFiles() []string { return []string{"problem.yaml", ".timelimit", "domjudge-problem.ini"} }

// Hides reports whether a file of a package, given by its slash-separated path,
// lies below data/ and yet belongs to no case.
func Hides(path string) bool {
	below, inData := strings.CutPrefix(path, "data/")
	group, _, _ := strings.Cut(below, "/")
	return inData && (group != "sample" && group != "secret" || strings.Contains(below, ".files/"))
}

// A reader collects what it can understand, and notes the rest as obstacles.
type reader struct {
	Package
	dir      string
	settings document // problem.yaml
}

// A document is a YAML file.
type document struct {
	path string
	mapping
}

// Read reads the package in dir. It returns nil if dir is none.
func Read(dir string) *Package {
	if !Is(dir) {
		return nil
	}
	r := &reader{dir: dir}
	r.settings = r.open("problem.yaml")
	r.readLimits()
	switch version := strings.Join(r.words(r.settings, "problem_format_version"), " "); version {
	case "", "legacy", "legacy-icpc":
		r.readLegacy()
	case "2025-09", "2023-07-draft":
		r.readCurrent()
	default:
		r.object(r.settings.path, "problem_format_version %q is not known", version)
	}
	r.Rule = compare.Rule{Mode: compare.Tokens, IgnoreCase: true}
	if r.Validator == nil {
		r.readDefaultValidatorArgs()
	}
	return &r.Package
}

func (r *reader) readLegacy() {
	kind := r.words(r.settings, "validation")
	r.checkKind("validation", kind, "default", "custom", "interactive")
	r.checkKind("type", r.words(r.settings, "type"), "pass-fail")
	r.Interactive = slices.Contains(kind, "interactive")
	if r.Interactive || slices.Contains(kind, "custom") {
		r.findValidator("output_validators")
	}
	r.Args = r.words(r.settings, "validator_flags")
	r.Args = append(r.Args, r.sharedArgs("testdata.yaml", "output_validator_flags")...)
}

func (r *reader) readCurrent() {
	kind := r.words(r.settings, "type")
	r.checkKind("type", kind, "pass-fail", "interactive")
	r.Interactive = slices.Contains(kind, "interactive")
	_, err := os.Lstat(filepath.Join(r.dir, "output_validator"))
	if r.Interactive || err == nil {
		r.findValidator("output_validator")
	}
	r.Args = r.sharedArgs("test_group.yaml", "output_validator_args")
}

var unsupportedKinds = map[string]string{
	"multi-pass": "multi-pass", "score": "scored", "scoring": "scored", "submit-answer": "answer-only",
}

func (r *reader) checkKind(key string, kind []string, supported ...string) {
	for _, word := range kind {
		if name := unsupportedKinds[word]; name != "" {
			r.object(r.settings.path, "%s: %s: the judge does not run %s problems", key, word, name)
		} else if !slices.Contains(supported, word) {
			r.object(r.settings.path, "%s: %q is not known", key, word)
		}
	}
}

func (r *reader) open(name string) document {
	path := filepath.Join(r.dir, name)
	content, err := readMapping(path)
	if err != nil {
		r.Obstacles = append(r.Obstacles, err.Error())
	}
	return document{path, content}
}

func (r *reader) words(d document, key string) []string {
	words, err := d.words(key)
	if err != nil {
		r.object(d.path, "cannot understand %s: %v", key, err)
		return nil
	}
	return words
}

// object notes an obstacle in a file.
func (r *reader) object(path, format string, args ...any) {
	r.Obstacles = append(r.Obstacles, path+": "+fmt.Sprintf(format, args...))
}
