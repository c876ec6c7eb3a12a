// Package gomerge takes a Go solution, and gives one file with all that it uses.
// It checks that file against the home judge's version of Go.
//
// Start at Load, which type-checks the solution with its libraries. Keep marks what is used.
// Text then gives everything one name, and prints it.
package gomerge

import (
	"cmp"
	"context"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"go/version"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang/source"
)

// Remarks are what a check of the text to paste has found. None stands twice.
type Remarks struct {
	Faults []string // why the home judge would refuse it
	Notes  []string // what might go wrong, or could not be checked
}

// Fault adds a fault.
func (r *Remarks) Fault(format string, args ...any) { addOnce(&r.Faults, fmt.Sprintf(format, args...)) }

// Note adds a note.
func (r *Remarks) Note(format string, args ...any) { addOnce(&r.Notes, fmt.Sprintf(format, args...)) }

func addOnce(list *[]string, message string) {
	if !slices.Contains(*list, message) {
		*list = append(*list, message)
	}
}

// A Program is a type-checked solution with its libraries.
type Program struct {
	*Remarks

	home     string // the home judge's Go, such as "go1.14"; empty if it is not known
	goRoot   string
	fset     *token.FileSet
	info     *types.Info
	packages []*pkg // in the order of their initialisation, so the solution's is last
	solution *file
	tooNew   []types.Error // uses of the language that home lacks
	mistakes []types.Error // the other type errors
	unparsed error         // the first syntax error

	pieces   []*piece
	owner    map[types.Object]*piece
	function string         // what the home judge calls; empty if that is main
	entries  []types.Object // that function, and its class: they must keep their names
	// extracts is set if a function is cut out of a whole program.
	extracts bool
}

type pkg struct {
	source.Package
	types *types.Package
	files []*file
}

type file struct {
	*ast.File
	content []byte
	pkg     *pkg
}

func (p *Program) main() *pkg { return p.packages[len(p.packages)-1] }

// at names a place, whatever line directives say.
func (p *Program) at(pos token.Pos) string {
	position := p.fset.PositionFor(pos, false)
	return fmt.Sprintf("%s:%d", position.Filename, position.Line)
}

// Load type-checks a submission. homeGo is the home judge's version, if that is
// known. All that the Program finds is added to remarks.
func Load(ctx context.Context, s source.Submission, homeGo string, remarks *Remarks) (*Program, error) {
	p := &Program{Remarks: remarks, home: version.Lang("go" + homeGo), fset: token.NewFileSet(), info: &types.Info{
		Defs:  map[*ast.Ident]types.Object{},
		Uses:  map[*ast.Ident]types.Object{},
		Types: map[ast.Expr]types.TypeAndValue{},
	}}
	main := &pkg{Package: source.Package{ImportPath: "main", ImportMap: map[string]string{}}}
	for _, f := range s.Go.Files {
		p.solution = p.parse(main, f.Name, f.Text)
	}
	var driver []*ast.File // it declares ListNode and TreeNode, and is never printed
	if s.Go.Driver != nil {
		driver = append(driver, p.parse(new(pkg), "driver.go", s.Go.Driver).File)
	}

	root, err := exec.CommandContext(ctx, "go", "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("go env GOROOT: %w", err)
	}
	p.goRoot = strings.TrimSpace(string(root))
	listed, err := s.Packages(ctx, importsOf(append(main.syntax(), driver...)), true)
	if err != nil && s.Go.Libraries != nil {
		return nil, err
	}
	for _, listedPkg := range inOrderOfInitialisation(listed) {
		for _, asked := range listedPkg.Match {
			main.ImportMap[asked] = listedPkg.ImportPath
		}
		if !listedPkg.Standard && listedPkg.Dir != "" {
			if err := p.addLibrary(listedPkg); err != nil {
				return nil, err
			}
		}
	}
	p.packages = append(p.packages, main)

	standard := p.standardImporter(listed)
	for _, library := range p.packages[:len(p.packages)-1] {
		p.check(library, library.syntax(), standard)
	}
	p.check(main, append(main.syntax(), driver...), standard)
	p.cutIntoPieces()
	return p, nil
}

func (p *Program) parse(into *pkg, name string, content []byte) *file {
	syntax, err := parser.ParseFile(p.fset, name, content, parser.ParseComments|parser.SkipObjectResolution)
	p.unparsed = cmp.Or(p.unparsed, err)
	syntax.GoVersion = "" // a //go:build line must not allow a newer Go than the home judge's, which would ignore it
	f := &file{syntax, content, into}
	into.files = append(into.files, f)
	for _, group := range syntax.Comments {
		for _, comment := range group.List {
			directive, _, _ := strings.Cut(comment.Text, " ")
			if directive == "//go:embed" || directive == "//go:linkname" {
				p.Fault("%s: %s cannot be merged into one file", p.at(comment.Pos()), directive)
			}
		}
	}
	for _, spec := range syntax.Imports {
		if source.ImportPath(spec) == "C" {
			p.Fault("%s: cgo cannot be merged into one file", p.at(spec.Pos()))
		}
	}
	return f
}

func (p *Program) addLibrary(listed source.Package) error {
	library := &pkg{Package: listed}
	for _, name := range slices.Concat(listed.GoFiles, listed.CgoFiles) {
		path := text.NearPath(filepath.Join(listed.Dir, name))
		content, err := text.ReadFile(path)
		if err != nil {
			return err
		}
		p.parse(library, path, content)
	}
	for _, name := range listed.SFiles {
		p.Fault("%s: assembly cannot be merged into one file", text.NearPath(filepath.Join(listed.Dir, name)))
	}
	p.packages = append(p.packages, library)
	return nil
}

func (k *pkg) syntax() (files []*ast.File) {
	for _, f := range k.files {
		files = append(files, f.File)
	}
	return files
}

func (p *Program) check(k *pkg, files []*ast.File, standard types.Importer) {
	config := types.Config{}
	if slices.Contains(build.Default.ReleaseTags, p.home) { // the checker gives up on a version newer than itself
		config.GoVersion = p.home
	}
	config.Importer = importerFunc(func(path string) (*types.Package, error) {
		if library := p.library(k, path); library != nil && library.types != nil {
			return library.types, nil
		}
		return standard.Import(path)
	})
	config.Error = func(err error) {
		found := err.(types.Error)
		if strings.Contains(found.Msg, "requires go1.") {
			p.tooNew = append(p.tooNew, found)
		} else {
			p.mistakes = append(p.mistakes, found)
		}
	}
	k.types, _ = config.Check(k.ImportPath, p.fset, files, p.info)
}
