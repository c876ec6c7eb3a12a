package paste

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A part is the least that can be kept or left out: a function, one line of a
// var or type group, or a whole const group, whose values depend on their order.
type part struct {
	node     ast.Node
	decl     ast.Decl // that holds node, or is it
	receiver string   // of a method
	name     string   // of a function or method
	kept     bool
}

// extract cuts the text down to one function and all that it needs.
func (s *Submission) extract(f *goFile, function string) {
	root, isFunc := f.pkg.Scope().Lookup(function).(*types.Func)
	if !isFunc {
		s.fault("%s: there is no function %s, which the home judge calls; --whole prints the file", f.at(f.Package), function)
		return
	}
	parts := f.parts()
	owner := func(object types.Object) *part {
		for _, p := range parts {
			if object != nil && object.Pkg() == f.pkg && p.node.Pos() <= object.Pos() && object.Pos() < p.node.End() {
				return p
			}
		}
		return new(part)
	}
	// A method that is never named can still be called through an interface.
	dynamic := map[string]bool{"Error": true, "String": true}
	var keep func(*part)
	keep = func(p *part) {
		if p.kept || p.node == nil {
			return
		}
		p.kept = true
		f.eachUse(p.node, func(id *ast.Ident, object types.Object) {
			s.checkPortable(f, id, object)
			interfaceMethods(object, dynamic)
			keep(owner(object))
		})
	}
	keep(owner(root))
	for grown := true; grown; {
		grown = false
		for _, p := range parts {
			needed := dynamic[p.name] && owner(f.pkg.Scope().Lookup(p.receiver)).kept
			if p.name == "init" && p.receiver == "" { // it may fill in a variable that is needed
				needed = f.reachesVariable(p, owner, map[*part]bool{})
			}
			if needed && !p.kept {
				keep(p)
				grown = true
			}
		}
	}
	for _, p := range parts {
		if !p.kept {
			s.noteLostSetup(f, p, owner)
		}
	}
	s.Text = f.print(slices.DeleteFunc(parts, func(p *part) bool { return !p.kept }))
}

func (f *goFile) parts() (parts []*part) {
	for _, decl := range f.Decls {
		switch d := decl.(type) {
		case *ast.FuncDecl:
			p := &part{node: d, decl: d, name: d.Name.Name}
			if object := f.info.Defs[d.Name]; object != nil {
				p.receiver = receiverName(object)
			}
			parts = append(parts, p)
		case *ast.GenDecl:
			if d.Tok == token.CONST {
				parts = append(parts, &part{node: d, decl: d})
			} else if d.Tok != token.IMPORT {
				for _, spec := range d.Specs {
					parts = append(parts, &part{node: spec, decl: d})
				}
			}
		}
	}
	return parts
}

func (f *goFile) eachUse(node ast.Node, visit func(*ast.Ident, types.Object)) {
	ast.Inspect(node, func(node ast.Node) bool {
		if id, ok := node.(*ast.Ident); ok && f.info.Uses[id] != nil {
			visit(id, f.info.Uses[id])
		}
		return true
	})
}

// interfaceMethods adds the methods that using object may lead to be called:
// its own name, or those of a package's interfaces, as in container/heap.
func interfaceMethods(object types.Object, names map[string]bool) {
	switch object := object.(type) {
	case *types.Func:
		if receiver := object.Type().(*types.Signature).Recv(); receiver != nil && types.IsInterface(receiver.Type()) {
			names[object.Name()] = true
		}
	case *types.TypeName:
		if face, ok := object.Type().Underlying().(*types.Interface); ok {
			for i := range face.NumMethods() {
				names[face.Method(i).Name()] = true
			}
		}
	case *types.PkgName:
		for _, name := range object.Imported().Scope().Names() {
			interfaceMethods(object.Imported().Scope().Lookup(name), names)
		}
	}
}

// reachesVariable reports whether p, or what it calls, uses a kept variable.
func (f *goFile) reachesVariable(p *part, owner func(types.Object) *part, seen map[*part]bool) (reaches bool) {
	if seen[p] || p.node == nil {
		return false
	}
	seen[p] = true
	f.eachUse(p.node, func(_ *ast.Ident, object types.Object) {
		_, isVar := object.(*types.Var)
		reaches = reaches || isVar && object.Parent() == f.pkg.Scope() && owner(object).kept || f.reachesVariable(owner(object), owner, seen)
	})
	return reaches
}

// checkPortable finds uses that break once the imports and main are gone.
func (s *Submission) checkPortable(f *goFile, id *ast.Ident, object types.Object) {
	dotted := slices.ContainsFunc(f.Imports, func(spec *ast.ImportSpec) bool {
		pkg, ok := f.info.Defs[spec.Name].(*types.PkgName)
		return ok && pkg.Name() == "." && object.Parent() == pkg.Imported().Scope()
	})
	if pkg, ok := object.(*types.PkgName); dotted || ok && pkg.Name() != pkg.Imported().Name() {
		s.fault("%s: %s needs a renamed import, but the home judge supplies plain ones", f.at(id.Pos()), id.Name)
	} else if object == f.pkg.Scope().Lookup("main") {
		s.fault("%s: this needs main, which the home judge supplies itself", f.at(id.Pos()))
	}
}

// noteLostSetup warns of a kept variable that starts empty and is used by code
// that is left out: the cases may have passed only because that code fills it.
func (s *Submission) noteLostSetup(f *goFile, p *part, owner func(types.Object) *part) {
	noted := map[types.Object]bool{}
	f.eachUse(p.node, func(id *ast.Ident, object types.Object) {
		if spec, ok := owner(object).node.(*ast.ValueSpec); ok && owner(object).kept && spec.Values == nil && !noted[object] {
			noted[object] = true
			s.note("%s: this use of %s is not pasted; if it sets the variable up, move it to init", f.at(id.Pos()), id.Name)
		}
	})
}
