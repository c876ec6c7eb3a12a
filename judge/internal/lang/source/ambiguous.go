package source

import (
	"context"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// An ambiguousName may or may not be undefined, and syntax alone cannot tell. In
// T{size: 1}, size is a field if T is a struct, and a constant from a sibling if T is a
// map. Likewise Max may come from a dot import, and ds in ds.New may be a library whose
// folder has another name.
type ambiguousName struct {
	file       *goFile
	name       string
	isSupplied bool // if it is undefined, it means a package that LeetCode imports
}

// resolveAmbiguous asks the type checker which of the ambiguous names are undefined, and
// takes their declarations. It reports whether it took any. The checker is slow, so it is
// asked only if a sibling declares one of the names, or LeetCode would import it.
func (r *resolver) resolveAmbiguous() (grown bool) {
	ambiguous := r.ambiguous
	r.ambiguous = nil
	ambiguous = slices.DeleteFunc(ambiguous, func(d ambiguousName) bool {
		r.load()
		declares := func(f *goFile) bool { return f.declaring(d.name) != nil }
		return r.defined[d.name] || !d.isSupplied && !slices.ContainsFunc(r.siblings, declares)
	})
	if len(ambiguous) == 0 {
		return false
	}
	isUndefined := undefinedIn(append(slices.Clip(r.siblings), r.solution))
	for _, d := range ambiguous {
		switch {
		case !isUndefined[d.name]:
			d.file.provided[d.name] = true
			r.ambiguous = append(r.ambiguous, d) // it may be a key of a map whose type is still to be taken
		case !d.isSupplied && !r.defined[d.name]:
			r.takeDeclaration(d.name, d.file)
			grown = true
		}
	}
	return grown
}

// undefinedIn returns the names that the compiler would call undefined in the
// pieces that count of some files. The solution is the last of them.
func undefinedIn(files []*goFile) map[string]bool {
	s := Submission{Name: files[len(files)-1].name}
	fset := token.NewFileSet()
	var syntax []*ast.File
	var paths []string
	for _, file := range files {
		if !file.isSibling || file.contributes() {
			parsed, _ := parser.ParseFile(fset, file.name, file.asPackageMain(false, nil), 0)
			syntax = append(syntax, parsed)
			s.Go.Libraries = append(s.Go.Libraries, file.libraries()...)
			for _, spec := range parsed.Imports {
				paths = append(paths, ImportPath(spec))
			}
		}
	}
	listed, _ := s.Packages(context.Background(), paths, true) // the build reports a failure
	undefined := map[string]bool{}
	config := types.Config{Importer: Importer(fset, listed), Error: func(err error) {
		undefined[strings.TrimPrefix(err.(types.Error).Msg, "undefined: ")] = true
	}}
	config.Check("main", fset, syntax, nil)
	return undefined
}
