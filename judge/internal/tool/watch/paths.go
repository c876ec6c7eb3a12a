package watch

import (
	"context"
	"path/filepath"
	"slices"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/problem/kattis"
)

// PathsOf returns what the verdicts of some problems depend on. It ignores
// errors, since whatever is faulty must be watched until it is mended.
func PathsOf(ctx context.Context, dirs []string, plan grade.Plan) Paths {
	var paths Paths
	words, _ := text.Words(plan.Command)
	for _, word := range words { // any of them may be a script
		paths.addProgram(ctx, word, source.Options{})
	}
	for _, dir := range dirs {
		p, err := problem.Load(dir, plan.Overrides)
		if err != nil {
			p = problem.At(dir)
		}
		for _, name := range append(kattis.SettingsFiles(), problem.SettingsFile) {
			paths.Files = append(paths.Files, filepath.Join(dir, name))
		}
		listing, _ := p.List()
		paths.Folders = append(paths.Folders, listing.Folders...)
		paths.Files = slices.Concat(paths.Files, listing.Orphans, problem.Files(listing.Cases))
		if solution, err := plan.SolutionName(p); err == nil && plan.Command == "" {
			paths.addProgram(ctx, solution, source.Options{Function: p.Function, Go: p.Go})
		}
		for _, helper := range []problem.Helper{p.Checker, p.Interactor} {
			paths.addProgram(ctx, helper.File, source.Options{})
			paths.Files = append(paths.Files, helper.More...)
		}
		paths.Folders = append(paths.Folders, filepath.Join(dir, "checker"), filepath.Join(dir, "interactor"))
	}
	return paths
}

func (paths *Paths) addProgram(ctx context.Context, file string, options source.Options) {
	if file == "" || text.IsDir(file) {
		return
	}
	paths.Files = append(paths.Files, file)
	language := lang.Of(file)
	if language == lang.Go {
		paths.addGo(ctx, file, options)
		return
	}
	if language == lang.None {
		return
	}
	flags, _ := compile.Flags(language)
	content, _ := text.ReadFile(file)
	included := source.Includes(file, content, compile.SearchDirs(language))
	paths.Files = slices.Concat(paths.Files, included, compile.FilesIn(flags))
}

// addGo adds a Go source's libraries, and every sibling that has no main, since
// any may come to declare a name that the solution lacks.
func (paths *Paths) addGo(ctx context.Context, file string, options source.Options) {
	paths.Folders = append(paths.Folders, filepath.Dir(file))
	for _, sibling := range source.Siblings(file) {
		if content, _ := text.ReadFile(sibling); !source.IsPlainlyWhole(content) {
			paths.Files = append(paths.Files, sibling)
		}
	}
	s, _ := source.Read(file, options)
	if s.Go.Libraries == nil {
		return
	}
	for _, dir := range text.Upwards(filepath.Dir(file)) {
		paths.Files = append(paths.Files, filepath.Join(dir, "go.mod"), filepath.Join(dir, "go.work"))
	}
	packages, _ := s.Packages(ctx, s.Go.Libraries, false)
	for _, library := range packages {
		if library.Standard || library.Dir == "" {
			continue
		}
		paths.Folders = append(paths.Folders, library.Dir)
		for _, name := range slices.Concat(library.GoFiles, library.CgoFiles, library.SFiles, library.EmbedFiles) {
			paths.Files = append(paths.Files, filepath.Join(library.Dir, name))
		}
	}
}
