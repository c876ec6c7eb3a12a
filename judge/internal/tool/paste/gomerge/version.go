package gomerge

import (
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"path/filepath"
	"slices"
	"strings"

	"judgekit/judge/internal/lang/source"
)

// CheckVersion finds what the kept code needs, and the home judge's Go lacks.
func (p *Program) CheckVersion() {
	p.noteLoopVariables()
	if p.home == "" {
		p.Note(`no "go" setting, so nothing is checked against the home judge's Go version`)
		return
	}
	home := strings.TrimPrefix(p.home, "go")
	for _, found := range p.tooNew {
		if part := p.pieceAt(found.Pos); part != nil && part.kept {
			p.Fault("%s: %s; the home judge has Go %s", p.at(found.Pos), found.Msg, home)
		}
	}

	uses := p.standardUses()
	since, ok := readAPI(filepath.Join(p.goRoot, "api"), uses)
	if !ok {
		p.Note("could not check library names against Go %s: %s has no api lists", home, p.goRoot)
	}
	for _, use := range uses {
		if first := since[use.name]; version.Compare(first, p.home) > 0 {
			p.Fault("%s: %s requires %s or later; the home judge has Go %s", p.at(use.pos), use.name, first, home)
		}
	}
}

// A use is a mention of a standard package, or of something in one.
type use struct {
	pos       token.Pos
	pkg, name string // name is as readAPI spells it
}

func (p *Program) standardUses() (uses []use) {
	var inCode []use
	used := map[string]bool{}
	for _, part := range p.printed() {
		p.eachUse(part, func(id *ast.Ident, object types.Object) {
			if home := object.Pkg(); home != nil && !p.isOwn(home) {
				used[home.Path()] = true
				inCode = append(inCode, use{id.Pos(), home.Path(), apiName(object)})
			}
		})
	}
	imported := map[string]bool{}
	for _, k := range p.packages {
		for _, f := range k.files {
			for _, spec := range f.Imports {
				path := source.ImportPath(spec)
				imported[path] = true
				if used[path] || isBlank(spec) {
					uses = append(uses, use{spec.Pos(), path, path})
				}
			}
		}
	}
	// The methods of os.FileInfo are older than io/fs, to which that type has moved.
	return append(uses, slices.DeleteFunc(inCode, func(u use) bool { return u.pkg == "io/fs" && !imported[u.pkg] })...)
}

// noteLoopVariables warns of a library's loop whose meaning may change: from Go
// 1.22, each round has variables of its own, and one file has only one version.
func (p *Program) noteLoopVariables() {
	sharesVariables := func(v string) bool { return v != "" && version.Compare(v, "go1.22") < 0 }
	for _, part := range p.printed() {
		module := part.file.pkg.Module
		if module == nil || sharesVariables(version.Lang("go"+module.GoVersion)) == sharesVariables(p.home) {
			continue
		}
		ast.Inspect(part.node, func(node ast.Node) bool {
			var body *ast.BlockStmt
			switch loop := node.(type) {
			case *ast.ForStmt:
				body = loop.Body
			case *ast.RangeStmt:
				body = loop.Body
			}
			if body != nil && p.captures(node, body) {
				p.Note("%s: this loop's variable may outlive its round; Go 1.22 changed what that means, "+
					"and only one of the library's go.mod and the home judge is older", p.at(node.Pos()))
			}
			return true
		})
	}
}

// captures reports whether a loop holds on to a variable that it declares: in a
// function, or by the address of the variable or of a part of it.
func (p *Program) captures(loop ast.Node, body *ast.BlockStmt) (found bool) {
	ast.Inspect(loop, func(node ast.Node) bool {
		var held ast.Node
		switch node := node.(type) {
		case *ast.FuncLit:
			held = node
		case *ast.UnaryExpr:
			if node.Op == token.AND {
				held = p.variableOf(node.X)
			}
		case *ast.SliceExpr: // of an array
			held = p.variableOf(&ast.IndexExpr{X: node.X})
		case *ast.SelectorExpr: // a method may take the address without an &
			method, isMethod := p.info.Uses[node.Sel].(*types.Func)
			if isMethod && isMember(method) && isPointer(method.Type().(*types.Signature).Recv().Type()) {
				held = p.variableOf(node)
			}
		}
		if held != nil {
			p.eachUse(&piece{node: held}, func(_ *ast.Ident, used types.Object) {
				isOutside := used.Pos() < held.Pos() || used.Pos() >= held.End()
				found = found || isOutside && loop.Pos() <= used.Pos() && used.Pos() < body.Pos()
			})
		}
		return !found
	})
	return found
}

// variableOf returns the variable whose own memory an expression is part of, or nil.
func (p *Program) variableOf(expr ast.Expr) ast.Node {
	switch expr := ast.Unparen(expr).(type) {
	case *ast.Ident:
		return expr
	case *ast.SelectorExpr:
		if !isPointer(p.info.TypeOf(expr.X)) {
			return p.variableOf(expr.X)
		}
	case *ast.IndexExpr:
		if t := p.info.TypeOf(expr.X); t != nil {
			if _, isArray := t.Underlying().(*types.Array); isArray {
				return p.variableOf(expr.X)
			}
		}
	}
	return nil
}

func isPointer(t types.Type) bool { return t != nil && withoutPointer(t) != types.Unalias(t) }
