package gomerge

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

func isInit(node ast.Node) bool {
	decl, ok := node.(*ast.FuncDecl)
	return ok && decl.Recv == nil && decl.Name.Name == "init"
}

// runsAtStart reports whether a piece may have an effect although nothing names it.
func (p *Program) runsAtStart(part *piece) (runs bool) {
	spec, isVariable := part.node.(*ast.ValueSpec)
	if !isVariable {
		return isInit(part.node)
	}
	ast.Inspect(spec, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncLit:
			return false // it runs only if it is called
		case *ast.UnaryExpr:
			runs = runs || node.Op == token.ARROW
		case *ast.CallExpr:
			runs = runs || !p.onlyMakesValue(node)
		}
		return true
	})
	return runs
}

// onlyMakesValue recognises conversions, most built-in functions, and the
// standard library's constructors.
func (p *Program) onlyMakesValue(call *ast.CallExpr) bool {
	if p.info.Types[call.Fun].IsType() {
		return true
	}
	id, _ := call.Fun.(*ast.Ident)
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		id = selector.Sel
	}
	switch callee := p.info.Uses[id].(type) {
	case *types.Builtin:
		return callee.Name() != "copy" && callee.Name() != "append"
	case *types.Func:
		isConstructor := strings.HasPrefix(callee.Name(), "New") || callee.Name() == "MustCompile"
		return isConstructor && !p.isOwn(callee.Pkg())
	}
	return false
}
