package intake

import (
	"cmp"
	"context"
	"os"
	"path/filepath"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
)

// StubOf returns the template for a fresh attempt at a problem: the empty function
// of its solution where that shows one, and else the default.
func StubOf(original problem.Problem) Template {
	solution, _ := original.Solution()
	if stub := source.Stub(solution, original.Function); stub != "" {
		return Template{"main.go", []byte("package main\n" + stub)}
	}
	return DefaultTemplate(original.Function)
}

// CreateLike makes a fresh attempt at a problem, which was loaded with these
// flags. It copies the settings, the cases and the helpers, and never the solution.
func CreateLike(ctx context.Context, dir string, original problem.Problem, flags problem.Values, template Template) error {
	listing, err := original.List()
	if err == nil && len(flags) > 0 { // a settings file would make a package's refusal a warning
		err = original.Admit(lang.None, nil, listing.Cases)
	}
	if err != nil {
		return err
	}
	wanted := []string{original.Checker.File, original.Interactor.File}
	helpers := []string{string(Generator), string(Brute), string(Checker), string(Interactor)}
	for _, name := range append(helpers, original.PackageFiles()...) {
		wanted = append(wanted, filepath.Join(original.Dir, name))
	}
	for _, c := range listing.Cases {
		wanted = append(wanted, c.Input, c.Answer)
	}

	solution, _ := original.Solution()
	settings := original.ValuesFor(dir, flags, filepath.IsLocal)
	return create(dir, settings, template, func(draft string) error {
		seen := map[string]bool{"": true, solution: true}
		for i := 0; i < len(wanted); i++ { // the list grows by what each entry holds or includes
			path := wanted[i]
			name, _ := filepath.Rel(original.Dir, path)
			info, err := os.Stat(path)
			if seen[path] || !filepath.IsLocal(name) || text.IsMissing(path) {
				continue
			}
			seen[path] = true
			if err == nil && !info.IsDir() {
				copied := filepath.Join(draft, name)
				os.MkdirAll(filepath.Dir(copied), 0o777)
				err = problem.Create(copied, until(ctx, problem.File(path)))
				os.Chmod(copied, info.Mode()|0o200) // a helper may be a program
			}
			more, listErr := neededBy(path)
			if err := cmp.Or(err, listErr); err != nil {
				return err
			}
			wanted = append(wanted, more...)
		}
		return nil
	})
}

// neededBy returns the entries of a folder, or the files that a source may include.
func neededBy(path string) (paths []string, err error) {
	if text.IsDir(path) {
		entries, err := os.ReadDir(path)
		for _, entry := range entries {
			if !problem.IsDebris(entry.Name()) {
				paths = append(paths, filepath.Join(path, entry.Name()))
			}
		}
		return paths, err
	}
	if lang.Of(path) == lang.None {
		return nil, nil
	}
	s, _ := source.Read(path, source.Options{}) // a faulty helper is copied as it is
	for _, file := range s.Go.Files {
		paths = append(paths, file.Name)
	}
	return append(paths, source.Includes(path, s.Text, nil)...), nil
}
