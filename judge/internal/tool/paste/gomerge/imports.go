package gomerge

import (
	"cmp"
	"go/ast"
	"go/build"
	"go/importer"
	"go/types"
	"slices"
	"strings"

	"judgekit/judge/internal/lang/source"
)

func isBlank(spec *ast.ImportSpec) bool { return spec.Name != nil && spec.Name.Name == "_" }

// library returns the package that an import of from means, or nil for a standard one.
func (p *Program) library(from *pkg, path string) *pkg {
	path = cmp.Or(from.ImportMap[path], path)
	for _, k := range p.packages {
		if k.ImportPath == path {
			return k
		}
	}
	return nil
}

func importsOf(files []*ast.File) (paths []string) {
	for _, f := range files {
		for _, spec := range f.Imports {
			if path := source.ImportPath(spec); path != "C" {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// inOrderOfInitialisation follows the language's rule: again and again, the
// first package by its path whose imports are all done.
func inOrderOfInitialisation(listed []source.Package) (ordered []source.Package) {
	waiting := slices.Clone(listed)
	slices.SortFunc(waiting, func(a, b source.Package) int { return strings.Compare(a.ImportPath, b.ImportPath) })
	isWaiting := map[string]bool{}
	for _, k := range waiting {
		isWaiting[k.ImportPath] = true
	}
	isReady := func(k source.Package) bool {
		return !slices.ContainsFunc(k.Imports, func(path string) bool { return isWaiting[path] })
	}
	for len(waiting) > 0 {
		i := max(slices.IndexFunc(waiting, isReady), 0) // none is ready in a cycle, which the build reports
		isWaiting[waiting[i].ImportPath] = false
		ordered = append(ordered, waiting[i])
		waiting = slices.Delete(waiting, i, i+1)
	}
	return ordered
}

// standardImporter reads the compiled standard library. That is many times
// faster than its source, which serves if the installed Go is too new for this judge.
func (p *Program) standardImporter(listed []source.Package) types.Importer {
	if compiled := source.Importer(p.fset, listed); compiled != nil && listed != nil {
		return compiled
	}
	build.Default.GOROOT, build.Default.CgoEnabled = p.goRoot, false
	return importer.ForCompiler(p.fset, "source", nil)
}

type importerFunc func(path string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }
