// Package problem takes a folder, and gives a Problem: its settings, its source
// files and its cases. It also stores new cases there.
//
// Start at Load, and then Problem.List in cases.go. settings.go has the table of
// settings, and values.go their written forms. layouts.go pairs inputs with
// expected outputs, find.go turns a name into a folder, and store.go adds cases.
// remember.go stores settings, and judges.go has what is known of each online judge.
package problem

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/problem/kattis"
)

// A Problem is a folder with its settings.
type Problem struct {
	Dir string
	Settings
	Warnings []string // of settings that the user may not have meant

	helperFiles      []string        // the named checkers and interactors, in use or not; none is taken for the solution
	overrulesChecker bool            // a flag such as --compare has turned the problem's checker off
	pack             *kattis.Package // nil for an ordinary problem
	stored           Values          // as they stand in the settings file; nil if there is none
}

// At returns the problem in dir as it would be with no settings.
func At(dir string) Problem {
	p := Problem{Dir: dir}
	p.apply(Defaults())
	return p
}

// Load reads the problem in dir. Each of these overrules those before it: the
// defaults, a Kattis package, problem.json, and the flags.
func Load(dir string, flags Values) (Problem, error) {
	switch info, err := os.Stat(dir); {
	case errors.Is(err, fs.ErrNotExist):
		return Problem{}, fmt.Errorf("there is no folder %s", dir)
	case err != nil:
		return Problem{}, err
	case !info.IsDir():
		return Problem{}, fmt.Errorf("%s is a file, but a problem is a folder; use --solution to judge a file", dir)
	}
	stored, err := readValues(dir)
	if err != nil {
		return Problem{}, err
	}
	p := At(dir)
	p.stored = stored
	stored = stored.withPaths(func(path string) string { return text.Within(dir, path) })
	if pack := kattis.Read(dir); pack != nil {
		p.pack = pack
		p.adopt(pack, stored, flags)
	}
	p.apply(stored)
	p.apply(flags)
	p.helperFiles = []string{stored["checker"], stored["interactor"], flags["checker"], flags["interactor"]}

	chosen := func(key string) bool { return stored.has(key) || flags.has(key) }
	var interactorErr, checkerErr error
	if p.Interactor.File == "" && !chosen("interactor") {
		p.Interactor, interactorErr = p.HelperIn("interactor")
	}
	if p.Checker.File == "" && !chosen("checker") {
		p.Checker, checkerErr = p.HelperIn("checker")
	}
	// After an interactor, no comparison could take the checker's place.
	if flags.sayHowToCompare() && !flags.has("checker") && !p.IsInteractive() {
		p.overrulesChecker = p.Checker.File != "" || checkerErr != nil
		p.Checker, checkerErr = Helper{}, nil
	}
	if err := cmp.Or(checkerErr, interactorErr, p.checkPackage(), p.checkTogether()); err != nil {
		return Problem{}, err
	}
	return p, nil
}

// checkPackage returns why the problem's package, if it has one, cannot be judged with its settings.
func (p *Problem) checkPackage() error {
	if p.pack == nil {
		return nil
	}
	standIn, hasStandIn := "--checker", p.Checker.File != "" || p.IsInteractive()
	if p.pack.Interactive {
		standIn, hasStandIn = "--interactor", p.IsInteractive()
	}
	switch {
	case p.pack.OtherKind != nil:
		return p.pack.OtherKind
	case p.pack.NoValidator != nil && !hasStandIn:
		return fmt.Errorf("%w\nput the validator there, or give your own with %s", p.pack.NoValidator, standIn)
	}
	return p.refuse(p.pack.Obstacles)
}

// refuse returns an error for the obstacles that keep a package from being judged rightly.
// A user who has put a problem.json beside it has taken charge, and only gets warnings.
func (p *Problem) refuse(obstacles []string) error {
	if obstacles == nil || p.stored != nil {
		p.Warnings = slices.Concat(p.Warnings, obstacles)
		return nil
	}
	return errors.New(strings.Join(obstacles, "\n") + "\nwith a " + SettingsFile + ", the package is judged all the same")
}

// Admit checks that the judge can follow all that a package asks for this solution and
// these cases. A package may, say, add files to C++ solutions only. What it cannot follow
// is an error or a warning, as in refuse. An ordinary problem always passes.
func (p *Problem) Admit(language lang.Language, source []byte, cases []Case) error {
	if p.pack == nil {
		return nil
	}
	use := kattis.Use{Validator: p.Checker.Kattis || p.Interactor.Kattis, Language: language, Source: source}
	for _, c := range cases {
		use.Inputs = append(use.Inputs, c.Input)
	}
	if use.Validator && p.pack.BuildScript != "" {
		p.Warnings = append(slices.Clip(p.Warnings), cmp.Or(p.Checker.Caveat, p.Interactor.Caveat))
	}
	isUsersChoice := p.Checker.File != "" || p.IsInteractive() || p.Compare != p.pack.Rule
	if p.pack.UnusedValidator != "" && !isUsersChoice {
		// There is no advice to turn it on. It may check only an answer's format, and then passes wrong ones.
		const unused = " is not used, since problem.yaml says validation: default"
		p.Warnings = append(slices.Clip(p.Warnings), p.pack.UnusedValidator+unused)
	}
	return p.refuse(p.pack.Unsupported(use))
}

// adopt takes over a package's settings. It leaves out its comparison or its validator if
// the user has said how to compare.
func (p *Problem) adopt(pack *kattis.Package, stored, flags Values) {
	p.Memory, p.SourceLimit, p.FixedOutputLimit = pack.Memory, pack.Code, pack.StatesOutput
	if pack.StatesOutput || !pack.Interactive { // the default is for an output file, which a dialogue has none of
		p.OutputLimit = pack.Output
	}
	if pack.Time > 0 {
		p.Time = pack.Time
	} else if !stored.has("time") && !flags.has("time") {
		const guess = "the package gives no time limit, so %v is a guess; --time sets one"
		p.Warnings = append(p.Warnings, fmt.Sprintf(guess, p.Time))
	}
	if !stored.has("compare") && !flags.has("compare") {
		p.Compare = pack.Rule
	}
	if pack.Validator == nil {
		return
	}
	validator := Helper{File: pack.Validator[0], More: pack.Validator[1:], Kattis: true, Args: pack.Args}
	if pack.BuildScript != "" {
		validator.Caveat = pack.BuildScript + ": the judge does not run a build script, and builds the sources without it"
	}
	if pack.Interactive {
		p.Interactor = validator
	} else if !stored.sayHowToCompare() {
		p.Checker = validator
	}
}

// checkTogether refuses settings that exclude each other, and warns of odd ones.
func (p *Problem) checkTogether() error {
	if t := p.Compare.Tolerance; t != nil && max(t.Absolute, t.Relative) >= 1 {
		p.Warnings = append(p.Warnings, fmt.Sprintf(
			"a tolerance of %g passes almost any number; is a minus sign missing, as in 1e-6?",
			max(t.Absolute, t.Relative)))
	}
	switch {
	case p.IsInteractive() && p.UsesFiles():
		return errors.New("an interactor talks through stdin and stdout, so it cannot go with inputFile or outputFile")
	case p.Order != compare.SameOrder && p.Function == "":
		return errors.New("order is for the answer of a function; set function too, or use a checker")
	}
	return nil
}

// IsInteractive reports whether the solution talks to an interactor.
func (s Settings) IsInteractive() bool { return s.Interactor.File != "" }

// UsesFiles reports whether the solution reads or writes a named file.
func (s Settings) UsesFiles() bool { return s.InputFile != "" || s.OutputFile != "" }

// Name is the name of the problem's folder.
func (p Problem) Name() string {
	dir, _ := filepath.Abs(p.Dir)
	return filepath.Base(dir)
}

// Identity returns the title and URL in dir, even if another setting is faulty.
func Identity(dir string) (title, url string) {
	var known struct{ Title, URL string }
	data, _ := text.ReadFile(filepath.Join(dir, SettingsFile))
	json.Unmarshal(data, &known)
	return known.Title, known.URL
}
