package source

import (
	"bytes"
	"go/ast"
	"slices"
)

// blankUntaken turns all of a sibling that is not needed into spaces, with the
// comments above and beside it. Newlines stay, and so lines keep their numbers.
func (f *goFile) blankUntaken(content []byte) {
	unneeded := map[ast.Node]bool{}
	for _, spec := range f.Imports {
		unneeded[spec] = !f.needsImport(spec)
	}
	for _, p := range f.pieces {
		unneeded[p.node] = !p.taken
		for _, id := range p.redeclared {
			blank(content[offset(id.Pos()):offset(id.End())])
			content[offset(id.Pos())] = '_'
		}
	}

	// A build constraint would apply to the whole program.
	if at := bytes.Index(content[:offset(f.Package)], []byte("//go:build")); at >= 0 {
		blank(content[at:lineEnd(content, at)])
	}
	from := offset(f.Name.End()) + len(";")
	for _, decl := range f.Decls {
		to := EndWithComment(content, offset(decl.End()))
		group, isGroup := decl.(*ast.GenDecl)
		isNeeded := func(spec ast.Spec) bool { return !unneeded[spec] }
		if unneeded[decl] || isGroup && !slices.ContainsFunc(group.Specs, isNeeded) {
			blank(content[from:to])
		} else if isGroup && group.Lparen.IsValid() {
			from = offset(group.Lparen) + len("(")
			for _, spec := range group.Specs {
				end := EndWithComment(content, offset(spec.End()))
				if unneeded[spec] {
					blank(content[from:end])
				}
				from = end
			}
		}
		from = to
	}
}

// EndWithComment moves the end of some Go code past its semicolon and the comment beside it.
func EndWithComment(content []byte, end int) int {
	rest := bytes.TrimLeft(content[end:], " \t;")
	if bytes.HasPrefix(rest, []byte("//")) {
		return lineEnd(content, end)
	}
	if _, after, closed := bytes.Cut(rest, []byte("*/")); closed && bytes.HasPrefix(rest, []byte("/*")) {
		rest = after
	}
	return len(content) - len(rest)
}

func lineEnd(content []byte, from int) int {
	line, _, _ := bytes.Cut(content[from:], []byte("\n"))
	return from + len(line)
}

func blank(span []byte) {
	for i, b := range span {
		if b != '\n' {
			span[i] = ' '
		}
	}
}

// needsImport reports whether the pieces that count use an import.
func (f *goFile) needsImport(spec *ast.ImportSpec) bool {
	name := importName(spec)
	if !f.isSibling || name == "_" {
		return true
	}
	taken := f.mentionsOf(f.countingPieces()...)
	if f.mentionsOf(f.pieces...).qualifiers[name] {
		return taken.qualifiers[name]
	}
	// The import's name is used nowhere, so it is a dot import, or a package whose name is
	// not its folder's. It is kept if the code has a name that nothing else explains.
	return slices.ContainsFunc(taken.names, func(name string) bool {
		mayBeImported := ast.IsExported(name) || taken.qualifiers[name]
		return mayBeImported && f.declaring(name) == nil && !f.imports(name)
	})
}
