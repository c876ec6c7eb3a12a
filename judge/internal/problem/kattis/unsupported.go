package kattis

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang"
)

// A Use says which parts of a package one judging uses.
type Use struct {
	Validator bool          // no setting overrules it
	Language  lang.Language // of the solution; None for a command
	Source    []byte
	Inputs    []string // the files of the cases that are judged
}

// includeFolders holds a pattern for the names of each language's folders in include/.
var includeFolders = map[lang.Language]string{
	lang.C: `c(gmp)?`, lang.CPP: `cpp.*`, lang.Go: `go`, lang.Java: `java(algs4)?`, lang.Python: `python3.*`, lang.Rust: `rust`,
}

// Unsupported names the features that the judge does not follow, as far as they
// bear on the verdicts of this use.
func (p Package) Unsupported(use Use) []string {
	p.Obstacles = nil
	p.refuseConstants("the solution", use.Source)
	if use.Validator {
		folder := filepath.Dir(p.Validator[0])
		filepath.WalkDir(folder, func(file string, _ fs.DirEntry, _ error) error {
			content, _ := text.ReadFile(file) // a folder has none
			p.refuseConstants(file, content)
			return nil
		})
	}

	included, _ := os.ReadDir(filepath.Join(p.dir, "include"))
	for _, entry := range included {
		folder := filepath.Join(p.dir, "include", entry.Name())
		applies := regexp.MustCompile(`^(default|` + includeFolders[use.Language] + `)$`).MatchString(entry.Name())
		if applies && use.Language != lang.None && hasFiles(folder) {
			p.addObstacle(folder, "the judge does not add the files of include/ to a solution")
		}
	}

	// The legacy format has neither a case's .files/ nor its args. The search stops at the
	// first case that has one.
	isLegacy := p.groupFiles == nil || p.groupFiles[0] == "testdata.yaml"
	for i, before := 0, len(p.Obstacles); i < len(use.Inputs) && !isLegacy && len(p.Obstacles) == before; i++ {
		name, _ := filepath.Rel(p.dir, strings.TrimSuffix(use.Inputs[i], ".in"))
		if folder := filepath.Join(p.dir, name+".files"); hasFiles(folder) {
			p.addObstacle(folder, "the judge does not give a solution the files of a case's .files/")
		}
		p.refuseArgs(name)
	}
	return p.Obstacles
}

// refuseConstants notes an obstacle for the first of the package's constants that a text uses.
func (p *Package) refuseConstants(where string, content []byte) {
	constants, _ := p.settings.get("constants")
	for _, use := range regexp.MustCompile(`\{\{(\w+)(\.\w+)?\}\}`).FindAllSubmatch(content, -1) {
		if value, _ := mapping(constants).get(string(use[1])); value != "" {
			p.addObstacle(p.settings.path, "the judge does not put in constants, such as %s in %s", use[0], where)
			return
		}
	}
}

// refuseArgs notes an obstacle if a case, given by its path in the package, gives the
// solution arguments. The nearest settings that have the key decide.
func (p *Package) refuseArgs(name string) {
	files := []string{name + ".yaml"}
	for group := filepath.Dir(name); group != "."; group = filepath.Dir(group) {
		for _, file := range p.groupFiles {
			files = append(files, filepath.Join(group, file))
		}
	}
	for _, file := range files {
		settings := p.open(file)
		if value, _ := settings.get("args"); value != "" {
			if p.words(settings, "args") != nil {
				p.addObstacle(settings.path, "the judge does not give a solution a case's or a group's args")
			}
			return
		}
	}
}

// hasFiles reports whether there is more at path than an empty folder.
func hasFiles(path string) bool {
	entries, err := os.ReadDir(path)
	isVisible := func(entry fs.DirEntry) bool { return !strings.HasPrefix(entry.Name(), ".") }
	return slices.ContainsFunc(entries, isVisible) || err != nil && !text.IsMissing(path)
}
