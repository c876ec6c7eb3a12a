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

// A doubt is a name that a file may lack, or may have in a way that syntax does
// not show: as a field, through a dot import, or as a library's own name.
type doubt struct {
	file       *goFile
	name       string
	isSupplied bool // if it is lacking, it is one of LeetCode's imports
}

// settleDoubts takes the doubtful names that the type checker finds undefined,
// and reports whether it has taken any. That is slow, so it is asked only where
// the answer matters.
func (t *taker) settleDoubts() (grown bool) {
	doubts := t.doubts
	t.doubts = nil
	doubts = slices.DeleteFunc(doubts, func(d doubt) bool {
		t.load()
		declares := func(f *goFile) bool { return f.declaring(d.name) != nil }
		return t.defined[d.name] || !d.isSupplied && !slices.ContainsFunc(t.siblings, declares)
	})
	if len(doubts) == 0 {
		return false
	}
	isUndefined := undefinedIn(append(slices.Clip(t.siblings), t.solution))
	for _, d := range doubts {
		switch {
		case !isUndefined[d.name]:
			d.file.received[d.name] = true
			t.doubts = append(t.doubts, d) // it may be a key of a map whose type is still to be taken
		case !d.isSupplied && !t.defined[d.name]:
			t.takeDeclaration(d.name, d.file)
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
		if !file.isSibling || file.gives() {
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
