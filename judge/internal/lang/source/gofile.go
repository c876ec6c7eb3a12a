package source

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"judgekit/judge/internal/lang/leetcode"
)

// A goFile is a parsed Go source, which need not have a package clause.
type goFile struct {
	*ast.File
	name        string
	content     []byte // with a package clause
	lacksClause bool
	err         error // a *CompileError; the syntax tree then holds what could be parsed

	unresolved map[*ast.Ident]bool
	provided   map[string]bool // ambiguous names that the type checker has found to be defined
	pieces     []*piece
	isSibling  bool // all of a solution is compiled, but of a sibling only the pieces that are taken
}

// A piece is taken from a file whole, or not at all. EachPiece says what one is.
type piece struct {
	file  *goFile
	decl  ast.Decl
	node  ast.Node     // decl, or a line of its group
	names []*ast.Ident // that it declares for the whole package
	taken bool
	// redeclared are those of its names that the program declares elsewhere already. They
	// become _, so that const (a = iota; b) can be taken for b alone.
	redeclared []*ast.Ident
}

// addedClause is put before a file that has no package clause. It has no newline, so that
// all lines keep their numbers.
const addedClause = "package main;"

func parseGo(name string, content []byte) *goFile {
	f := &goFile{name: name, content: content, unresolved: map[*ast.Ident]bool{}, provided: map[string]bool{}}
	f.lacksClause = firstToken(content) != token.PACKAGE
	if f.lacksClause {
		f.content = append([]byte(addedClause), content...)
	}
	var err error
	f.File, err = parser.ParseFile(token.NewFileSet(), name, f.content, 0)
	if err != nil {
		var messages strings.Builder
		scanner.PrintError(&messages, err)
		f.err = &CompileError{Output: strings.TrimSpace(messages.String())}
	}
	// The parser's own scopes are enough here, and cost no type check.
	for _, id := range f.Unresolved {
		f.unresolved[id] = true
	}
	for _, decl := range f.Decls {
		EachPiece(decl, func(node ast.Node, names []*ast.Ident) {
			if function, ok := node.(*ast.FuncDecl); ok && (function.Recv != nil || function.Name.Name == "init") {
				names = nil // no code can name these
			}
			f.pieces = append(f.pieces, &piece{file: f, decl: decl, node: node, names: names})
		})
	}
	return f
}

func firstToken(content []byte) token.Token {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(content)), content, nil, 0)
	_, first, _ := s.Scan()
	return first
}

// EachPiece visits the least parts of a declaration that can be left out: a
// function or method, one line of a var or type group, or a whole const group,
// whose values depend on their order. Each comes with the names that it declares.
func EachPiece(decl ast.Decl, visit func(node ast.Node, names []*ast.Ident)) {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		visit(decl, []*ast.Ident{decl.Name})
	case *ast.GenDecl:
		var constants []*ast.Ident
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				visit(spec, []*ast.Ident{spec.Name})
			case *ast.ValueSpec:
				if decl.Tok == token.CONST {
					constants = append(constants, spec.Names...)
				} else {
					visit(spec, spec.Names)
				}
			}
		}
		if constants != nil {
			visit(decl, constants)
		}
	}
}

func (f *goFile) hasMain() bool {
	if f.err != nil { // a syntax error can hide it from the parser
		return regexp.MustCompile(`(?m)^\s*func main\(`).Match(f.content)
	}
	return f.declaring("main") != nil
}

// declaring returns the piece that declares a name, or nil.
func (f *goFile) declaring(name string) *piece {
	for _, p := range f.pieces {
		if slices.ContainsFunc(p.names, func(id *ast.Ident) bool { return id.Name == name }) {
			return p
		}
	}
	return nil
}

// ImportPath returns the path of an import, without its quotes.
func ImportPath(spec *ast.ImportSpec) string {
	unquoted, _ := strconv.Unquote(spec.Path.Value)
	return unquoted
}

// importName returns the name that an import most likely declares.
func importName(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	dir, last := path.Split(ImportPath(spec))
	if version, ok := strings.CutPrefix(last, "v"); ok && dir != "" && strings.Trim(version, "0123456789") == "" {
		return path.Base(dir)
	}
	return last
}

func (f *goFile) imports(name string) bool {
	return slices.ContainsFunc(f.Imports, func(spec *ast.ImportSpec) bool { return importName(spec) == name })
}

// hidesNames reports whether an import may declare names that its line does not show.
func (f *goFile) hidesNames() bool {
	return slices.ContainsFunc(f.Imports, func(spec *ast.ImportSpec) bool {
		return importName(spec) == "." || spec.Name == nil && !isStandard(ImportPath(spec))
	})
}

func (f *goFile) libraries() (paths []string) {
	for _, spec := range f.Imports {
		if !isStandard(ImportPath(spec)) && f.needsImport(spec) {
			paths = append(paths, ImportPath(spec))
		}
	}
	return paths
}

// asPackageMain returns the pieces that count as a file of package main. What
// is left out becomes spaces. With supplyImports, the standard packages that
// it names without an import are imported, unless the program has declared the name.
func (f *goFile) asPackageMain(supplyImports bool, declared map[string]bool) []byte {
	content := bytes.Clone(f.content)
	if f.isSibling {
		f.blankUntaken(content)
	}
	var missing []string
	if supplyImports {
		for name := range f.mentionsOf(f.countingPieces()...).qualifiers {
			if f.isSupplied(name) && !declared[name] {
				missing = append(missing, fmt.Sprintf("; import %q", leetcode.Import(name)))
			}
		}
		slices.Sort(missing)
	}
	clause := "main" + strings.Join(missing, "")
	return slices.Concat(content[:offset(f.Name.Pos())], []byte(clause), content[offset(f.Name.End()):])
}

// isSupplied reports whether a qualifier stands for a package that the file
// leaves to LeetCode to import.
func (f *goFile) isSupplied(name string) bool {
	return leetcode.Import(name) != "" && !f.imports(name) && !f.provided[name]
}

// countingPieces returns the pieces that are compiled.
func (f *goFile) countingPieces() []*piece {
	return slices.DeleteFunc(slices.Clone(f.pieces), func(p *piece) bool { return f.isSibling && !p.taken })
}

// offset returns a position's index in the content of its file. Each file is parsed with a
// file set of its own, so its positions start at 1.
func offset(pos token.Pos) int { return int(pos) - 1 }
