package gomerge

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"go/token"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang/leetcode"
	"judgekit/judge/internal/lang/source"
)

// A printer copies the kept pieces as they were written, with their new names.
type printer struct {
	*namer
	out           bytes.Buffer
	printed       map[ast.Node]bool
	hasOtherFiles bool // something from another file has been printed
}

// Text returns what Keep has marked, as one formatted file. For a function it
// has no package clause, and only the imports that LeetCode may not supply.
func (p *Program) Text() ([]byte, error) {
	w := &printer{namer: p.name(), printed: map[ast.Node]bool{}}
	for _, part := range p.printed() {
		w.printed[part.node] = true
	}
	const clause = "package main\n\n"
	if p.function == "" {
		w.printHeader(p.solution)
	}
	w.out.WriteString(clause)
	if p.function != "" && !p.extracts {
		w.printHeader(p.solution)
		w.out.WriteString("\n")
	}
	w.printImports()
	for _, k := range p.packages {
		w.printPackage(k)
	}
	formatted, err := format.Source(w.out.Bytes())
	if err != nil {
		return nil, fmt.Errorf("the merged text is not valid Go: %w", err)
	}
	if p.function != "" {
		formatted = bytes.TrimPrefix(formatted, []byte(clause))
	}
	return formatted, nil
}

func (w *printer) offset(pos token.Pos) int { return w.fset.File(pos).Offset(pos) }

// printHeader prints the comments above a file's package clause, such as its
// licence, without build constraints.
func (w *printer) printHeader(f *file) {
	constraint := regexp.MustCompile(`(?m)^//(go:build| \+build) .*\n`)
	w.out.Write(constraint.ReplaceAll(f.content[:w.offset(f.Package)], nil))
}

func (w *printer) printImports() {
	var lines []string
	for _, imported := range w.importPaths() {
		name := w.imports[imported].name
		isPlain := name == path.Base(imported) || name == path.Base(strings.TrimSuffix(imported, "/v2"))
		switch {
		case !isPlain:
			lines = append(lines, fmt.Sprintf("%s %q", name, imported))
		case w.function == "" || !leetcode.Supplies(imported):
			lines = append(lines, fmt.Sprintf("%q", imported))
		}
	}
	for _, k := range w.packages {
		for _, f := range k.files {
			for _, spec := range f.Imports {
				if isBlank(spec) && w.library(k, source.ImportPath(spec)) == nil {
					lines = append(lines, "_ "+spec.Path.Value)
				}
			}
		}
	}
	switch len(lines) {
	case 0:
	case 1:
		fmt.Fprintf(&w.out, "import %s\n\n", lines[0])
	default:
		fmt.Fprintf(&w.out, "import (\n%s\n)\n\n", strings.Join(lines, "\n"))
	}
}

func (w *printer) printPackage(k *pkg) {
	for _, f := range k.files {
		if !slices.ContainsFunc(f.Decls, w.hasPrinted) {
			continue
		}
		if f != w.solution {
			name := path.Base(filepath.ToSlash(w.fset.File(f.Package).Name()))
			if k != w.main() {
				name = k.types.Name() + "/" + name
			}
			fmt.Fprintf(&w.out, "// From %s.\n\n", text.Safe(name))
			w.printHeader(f)
			w.out.WriteString("\n")
			w.hasOtherFiles = true
		} else if w.hasOtherFiles {
			w.out.WriteString("// The solution.\n\n")
		}
		w.printFile(f)
	}
	if k != w.main() {
		w.printInits(k)
	}
}

func (w *printer) hasPrinted(decl ast.Decl) bool {
	group, isGroup := decl.(*ast.GenDecl)
	isPrinted := func(spec ast.Spec) bool { return w.printed[spec] }
	return w.printed[decl] || isGroup && slices.ContainsFunc(group.Specs, isPrinted)
}

// printFile gives each declaration all the comments since the one before it.
func (w *printer) printFile(f *file) {
	keepsLooseComments := f == w.solution && !w.extracts
	from := w.offset(f.Name.End())
	for _, decl := range f.Decls {
		to := source.EndWithComment(f.content, w.offset(decl.End()))
		group, isGroup := decl.(*ast.GenDecl)
		switch {
		case isGroup && group.Tok == token.IMPORT:
			if keepsLooseComments {
				w.printSpan(f, from, w.offset(decl.Pos()))
			}
			to = w.offset(decl.End()) // a bare function's first comment shares the line of a supplied import
		case !w.hasPrinted(decl):
		case w.printed[decl] || !group.Lparen.IsValid():
			w.printSpan(f, from, to)
			w.out.WriteString("\n\n")
		default:
			w.printGroup(f, group, from, to)
		}
		from = to
	}
	if keepsLooseComments {
		w.printSpan(f, from, len(f.content))
	}
}

func (w *printer) printGroup(f *file, group *ast.GenDecl, from, to int) {
	inside := w.offset(group.Lparen) + len("(")
	w.printSpan(f, from, inside)
	for _, spec := range group.Specs {
		end := source.EndWithComment(f.content, w.offset(spec.End()))
		if w.printed[spec] {
			w.out.WriteString("\n")
			w.printSpan(f, inside, end)
		}
		inside = end
	}
	w.out.WriteString("\n")
	w.printSpan(f, inside, to)
	w.out.WriteString("\n\n")
}

// printSpan prints a part of a file with its edits, and without what separates
// it from the part before.
func (w *printer) printSpan(f *file, from, to int) {
	from = to - len(bytes.TrimLeft(f.content[from:to], "; \t\r\n"))
	base := w.fset.File(f.Package).Base()
	first, _ := slices.BinarySearchFunc(w.edits, base+from, func(e edit, pos int) int { return int(e.from) - pos })
	for _, e := range w.edits[first:] {
		if int(e.from) >= base+to {
			break
		}
		w.out.Write(f.content[from : int(e.from)-base])
		w.out.WriteString(e.global.name + e.suffix)
		from = int(e.to) - base
	}
	w.out.Write(f.content[from:to])
}

// printInits keeps the order of initialisation. A package's init functions run
// before the variables of its importers are set, but in one file all variables
// come first. So they are called from a variable that stands between the two.
func (w *printer) printInits(k *pkg) {
	var calls []string
	for _, part := range w.pieces {
		if part.file.pkg == k && isInit(part.node) {
			calls = append(calls, w.declared[w.info.Defs[part.node.(*ast.FuncDecl).Name]].name+"()\n")
		}
	}
	if calls != nil {
		fmt.Fprintf(&w.out, "// This sets %s up before the variables below use it.\n", k.types.Name())
		fmt.Fprintf(&w.out, "var _ = func() bool {\n%sreturn true\n}()\n\n", strings.Join(calls, ""))
	}
}
