// Package kattis takes a problem package of Kattis or DOMjudge, in the legacy
// format, that of 2025-09 or a draft between them, and gives what it says of how to judge.
//
// Start at Read. limits.go and validator.go each read one part, and yaml.go the
// little YAML that they need. unsupported.go finds what the judge cannot follow.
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
	Time         time.Duration // 0 if the package does not say
	Memory       int64
	Output, Code int64        // the most bytes of output and of source
	StatesOutput bool         // Output is its own, and not the format's default
	Rule         compare.Rule // of the default validator

	Validator   []string // the source files of its own, the main one first
	Args        []string // for that validator
	Interactive bool

	// Obstacles say why a verdict here might not be the home judge's.
	Obstacles []string
	// OtherKind is set if the problem is not one run of a program on each case, and
	// NoValidator if it needs a validator that is not there. Judging would give false verdicts.
	OtherKind, NoValidator error
	// BuildScript is the validator's own, which the judge does not run; or empty.
	BuildScript string
	// UnusedValidator is the folder of a validator that "validation: default" turns down; or empty.
	UnusedValidator string

	dir        string
	settings   document // problem.yaml, which is empty if there is none
	groupFiles []string // the names of a group's settings
}

// Markers names the files that mark a folder with data/sample or data/secret as a package.
// One suffices: DOMjudge takes a package with only its own file for a legacy one.
var Markers = []string{"problem.yaml", "domjudge-problem.ini"}

// Is reports whether dir is a package. Hydro's exports have a problem.yaml too.
func Is(dir string) bool {
	exists := func(name string) bool {
		_, err := os.Lstat(filepath.Join(dir, name))
		return err == nil
	}
	return slices.ContainsFunc(Markers, exists) && (exists("data/sample") || exists("data/secret"))
}

// SettingsFiles names the files at a package's top that say how to judge.
func SettingsFiles() []string { return append([]string{".timelimit"}, Markers...) }

// Hides reports whether a file of a package, given by its slash-separated path,
// lies below data/ and yet belongs to no case.
func Hides(path string) bool {
	below, inData := strings.CutPrefix(path, "data/")
	group, _, _ := strings.Cut(below, "/")
	return inData && (group != "sample" && group != "secret" || strings.Contains(below, ".files/"))
}

// A document is a YAML file.
type document struct {
	path string
	mapping
}

// Read reads the package in dir, and notes as obstacles what it cannot understand.
// It returns nil if dir is none.
func Read(dir string) *Package {
	if !Is(dir) {
		return nil
	}
	p := &Package{dir: dir}
	p.settings = p.open("problem.yaml")
	p.readLimits()
	switch version := strings.Join(p.words(p.settings, "problem_format_version"), " "); version {
	case "", "legacy", "legacy-icpc":
		p.readLegacy()
	case "2025-09":
		p.groupFiles = []string{"test_group.yaml"}
		p.readCurrent([]string{"output_validator"}, "output_validator_args")
	case "2023-07", "2023-07-draft": // the newer problem.yaml, with either format's other files
		p.groupFiles = []string{"test_group.yaml", "testdata.yaml"}
		p.readCurrent([]string{"output_validator", "output_validators"}, "output_validator_args", "output_validator_flags")
	default:
		p.addObstacle(p.settings.path, "problem_format_version %q is not known", version)
	}
	p.Rule = compare.Rule{Mode: compare.Tokens, IgnoreCase: true}
	if p.Validator == nil && p.NoValidator == nil {
		p.readDefaultValidatorArgs()
	}
	return p
}

func (p *Package) readLegacy() {
	kind := p.words(p.settings, "validation")
	p.checkKind("validation", kind, "default", "custom", "interactive")
	p.checkKind("type", p.words(p.settings, "type"), "pass-fail")
	p.Interactive = slices.Contains(kind, "interactive")
	places := []string{"output_validators", "output_validator"} // DOMjudge takes the newer name too
	i := slices.IndexFunc(places, p.hasFilesIn)
	isImplied := kind == nil && i >= 0 // as in DOMjudge; problemtools rejects such a package
	if p.Interactive || slices.Contains(kind, "custom") || isImplied {
		p.chooseValidator(places...)
	} else if i >= 0 && slices.Contains(kind, "default") {
		p.UnusedValidator = filepath.Join(p.dir, places[i])
	}
	p.groupFiles = []string{"testdata.yaml"}
	p.Args = append(p.words(p.settings, "validator_flags"), p.sharedArgs("output_validator_flags")...)
}

// readCurrent takes the places that the validator may have, and the keys of its arguments.
func (p *Package) readCurrent(places []string, keys ...string) {
	kind := p.words(p.settings, "type")
	p.checkKind("type", kind, "pass-fail", "interactive")
	p.Interactive = slices.Contains(kind, "interactive")
	if p.Interactive || slices.ContainsFunc(places, p.hasFilesIn) {
		p.chooseValidator(places...)
	}
	p.Args = p.sharedArgs(keys...)
	p.refuseConstants("the validator's arguments", []byte(strings.Join(p.Args, " ")))
}

var unsupportedKinds = map[string]string{
	"multi-pass": "multi-pass", "score": "scored", "scoring": "scored", "submit-answer": "answer-only",
}

func (p *Package) checkKind(key string, kind []string, supported ...string) {
	for _, word := range kind {
		const unsupported = "%s: %s: the judge does not run %s problems"
		switch name := unsupportedKinds[word]; {
		case name == "scored": // its cases still pass or fail
			p.addObstacle(p.settings.path, unsupported, key, word, name)
		case name != "":
			p.OtherKind = fmt.Errorf("%s: "+unsupported, p.settings.path, key, word, name)
		case !slices.Contains(supported, word):
			p.addObstacle(p.settings.path, "%s: %q is not known", key, word)
		}
	}
}

func (p *Package) open(name string) document {
	path := filepath.Join(p.dir, name)
	content, err := readMapping(path)
	if err != nil {
		p.Obstacles = append(p.Obstacles, err.Error())
	}
	return document{path, content}
}

func (p *Package) words(d document, key string) []string {
	words, err := d.words(key)
	if err != nil {
		p.addObstacle(d.path, "cannot understand %s: %v", key, err)
		return nil
	}
	return words
}

// addObstacle notes an obstacle in a file.
func (p *Package) addObstacle(path, format string, args ...any) {
	p.Obstacles = append(p.Obstacles, path+": "+fmt.Sprintf(format, args...))
}
