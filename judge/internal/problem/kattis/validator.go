package kattis

import (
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

// findValidator looks in a folder of the package, and down through folders
// that hold nothing but one more.
func (r *reader) findValidator(name string) {
	dir := filepath.Join(r.dir, name)
	entries, err := os.ReadDir(dir)
	if err != nil {
		r.object(dir, "the validator cannot be read: %v", err)
		return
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
	switch {
	case slices.Contains(files, "run") && !slices.Contains(files, "build"):
		r.Validator = []string{filepath.Join(dir, "run")}
	case len(sources) > 0:
		r.chooseMain(dir, sources)
	case len(folders) == 1:
		r.findValidator(filepath.Join(name, folders[0]))
	default:
		r.object(dir, "want one validator, with its source in a known language")
	}
}

// chooseMain puts first the source in which the program starts.
func (r *reader) chooseMain(dir string, sources []string) {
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
		r.object(dir, "cannot tell in which of the source files the validator starts")
		return
	}
	r.Validator = append(mains, others...)
}

// sharedArgs returns the validator's arguments from the file called groupFile
// in data/, or from those of the sample and secret groups where they agree.
// Arguments that differ from case to case are an obstacle.
func (r *reader) sharedArgs(groupFile, key string) []string {
	shared := r.words(r.open(path.Join("data", groupFile)), key)
	var ofGroups [][]string
	for _, group := range []string{"data/sample", "data/secret"} {
		if _, err := os.Stat(filepath.Join(r.dir, group)); err != nil {
			continue
		}
		args := r.words(r.open(path.Join(group, groupFile)), key)
		if args == nil {
			args = shared
		}
		ofGroups = append(ofGroups, args)
	}
	if len(slices.CompactFunc(ofGroups, slices.Equal)) == 1 {
		shared = ofGroups[0]
	}

	fs.WalkDir(os.DirFS(r.dir), "data", func(name string, _ fs.DirEntry, _ error) error {
		if path.Ext(name) != ".yaml" || Hides(name) {
			return nil
		}
		file := r.open(name)
		if args := r.words(file, key); args != nil && !slices.Equal(args, shared) {
			r.object(file.path, "%s is set for a group or a case, which the judge does not follow", key)
			return fs.SkipAll
		}
		return nil
	})
	return shared
}

// readDefaultValidatorArgs turns Args into the Rule.
func (r *reader) readDefaultValidatorArgs() {
	for args := r.Args; len(args) > 0; args = args[1:] {
		switch name := args[0]; name {
		case "case_sensitive":
			r.Rule.IgnoreCase = false
		case "space_change_sensitive":
			r.Rule.Mode = compare.Spaces
		case "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance":
			if len(args) < 2 || !r.setTolerance(name, args[1]) {
				r.object(r.dir, "the validator's argument %s wants a number from 0 up", name)
				return
			}
			args = args[1:]
		default:
			r.object(r.dir, "the default validator has no argument %q", name)
		}
	}
}

func (r *reader) setTolerance(name, value string) bool {
	allowed, ok := compare.ParseTolerance(value)
	if r.Rule.Tolerance == nil {
		r.Rule.Tolerance = new(compare.Tolerance)
	}
	if name != "float_relative_tolerance" {
		r.Rule.Tolerance.Absolute = allowed
	}
	if name != "float_absolute_tolerance" {
		r.Rule.Tolerance.Relative = allowed
	}
	return ok
}
