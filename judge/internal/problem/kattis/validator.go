package kattis

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang"
)

// chooseValidator takes the validator from the first of some folders that has files.
// If none has, NoValidator names the first.
func (p *Package) chooseValidator(places ...string) {
	found := slices.IndexFunc(places, p.hasFilesIn)
	p.Validator, p.NoValidator = p.findValidator(places[max(found, 0)])
}

func (p *Package) hasFilesIn(folder string) bool { return hasFiles(filepath.Join(p.dir, folder)) }

// findValidator looks in a folder of the package, and down through folders
// that hold nothing but one more.
func (p *Package) findValidator(name string) ([]string, error) {
	dir := filepath.Join(p.dir, name)
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, fmt.Errorf("%s: the validator cannot be read: %w", dir, err)
	}
	var sources, folders, files []string
	for _, entry := range entries {
		file := filepath.Join(dir, entry.Name())
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir():
			folders = append(folders, entry.Name())
		case lang.Of(file) != lang.None:
			sources = append(sources, file)
		default:
			files = append(files, entry.Name())
		}
	}
	if slices.Contains(files, "build") {
		p.BuildScript = filepath.Join(dir, "build")
	}
	switch {
	case slices.Contains(files, "run") && p.BuildScript == "":
		return []string{filepath.Join(dir, "run")}, nil
	case len(sources) > 0:
		return mainFirst(dir, sources)
	case len(folders) == 1:
		return p.findValidator(filepath.Join(name, folders[0]))
	case p.BuildScript != "":
		return nil, errors.New(p.BuildScript + ": the judge does not run a build script, and finds no source to build without it")
	}
	return nil, errors.New(dir + ": want one validator, with its source in a known language")
}

// mainFirst puts first the source in which the program starts.
func mainFirst(dir string, sources []string) ([]string, error) {
	startsHere := regexp.MustCompile(`\bmain\s*\(|__main__`)
	var mains, others []string
	for _, file := range sources {
		content, _ := text.ReadFile(file) // the build reports an unreadable one
		name := strings.ToLower(filepath.Base(file))
		if len(sources) == 1 || name == "main.py" || name == "__main__.py" || startsHere.Match(content) {
			mains = append(mains, file)
		} else {
			others = append(others, file)
		}
	}
	if len(mains) != 1 {
		return nil, errors.New(dir + ": cannot tell in which of the source files the validator starts")
	}
	return append(mains, others...), nil
}

// sharedArgs returns the validator's arguments, which stand under one of the
// keys: from the settings in data/, or from those of the sample and secret groups
// where they agree. Arguments that differ from case to case are an obstacle.
func (p *Package) sharedArgs(keys ...string) []string {
	argsIn := func(folder string, files ...string) (args []string) {
		for _, file := range files {
			for _, key := range keys {
				args = append(args, p.words(p.open(path.Join(folder, file)), key)...)
			}
		}
		return args
	}
	shared := argsIn("data", p.groupFiles...)
	var ofGroups [][]string
	for _, group := range []string{"data/sample", "data/secret"} {
		if _, err := os.Stat(filepath.Join(p.dir, group)); err != nil {
			continue
		}
		args := argsIn(group, p.groupFiles...)
		if args == nil {
			args = shared
		}
		ofGroups = append(ofGroups, args)
	}
	if len(slices.CompactFunc(ofGroups, slices.Equal)) == 1 {
		shared = ofGroups[0]
	}

	fs.WalkDir(os.DirFS(p.dir), "data", func(name string, _ fs.DirEntry, _ error) error {
		if path.Ext(name) != ".yaml" || Hides(name) {
			return nil
		}
		if args := argsIn(".", name); args != nil && !slices.Equal(args, shared) {
			const obstacle = "%s is set for a group or a case, which the judge does not follow"
			p.addObstacle(filepath.Join(p.dir, name), obstacle, keys[0])
			return fs.SkipAll
		}
		return nil
	})
	return shared
}

// readDefaultValidatorArgs turns Args into the Rule.
func (p *Package) readDefaultValidatorArgs() {
	for args := p.Args; len(args) > 0; args = args[1:] {
		switch name := args[0]; name {
		case "case_sensitive":
			p.Rule.IgnoreCase = false
		case "space_change_sensitive":
			p.Rule.Mode = compare.Spaces
		case "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance":
			if len(args) < 2 || !p.setTolerance(name, args[1]) {
				p.addObstacle(p.dir, "the validator's argument %s wants a number from 0 up", name)
				return
			}
			args = args[1:]
		default:
			p.addObstacle(p.dir, "the default validator has no argument %q", name)
		}
	}
}

func (p *Package) setTolerance(name, value string) bool {
	allowed, ok := compare.ParseTolerance(value)
	if p.Rule.Tolerance == nil {
		p.Rule.Tolerance = new(compare.Tolerance)
	}
	if name != "float_relative_tolerance" {
		p.Rule.Tolerance.Absolute = allowed
	}
	if name != "float_absolute_tolerance" {
		p.Rule.Tolerance.Relative = allowed
	}
	return ok
}
