package source

import "go/ast"

// mentions are the names that some code takes from outside itself.
type mentions struct {
	names      []string        // that are not local, in order
	qualifiers map[string]bool // those that stand before a dot, and are not declared in the file
	members    map[string]bool // names after a dot
}

func (f *goFile) mentionsOf(pieces ...*piece) mentions {
	m := mentions{qualifiers: map[string]bool{}, members: map[string]bool{}}
	isOfFile := func(id *ast.Ident) bool { return id.Obj != nil && id.Obj == f.Scope.Lookup(id.Name) }
	for _, p := range pieces {
		ast.Inspect(p.node, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.SelectorExpr:
				m.members[node.Sel.Name] = true
				if id, ok := node.X.(*ast.Ident); ok && f.unresolved[id] {
					m.qualifiers[id.Name] = true
				}
			case *ast.KeyValueExpr:
				// The parser leaves a key alone, since it may be a field.
				if id, ok := node.Key.(*ast.Ident); ok && id.Obj == nil && !f.hasField(id.Name) {
					m.names = append(m.names, id.Name)
				}
			case *ast.Ident:
				if f.unresolved[node] || isOfFile(node) {
					m.names = append(m.names, node.Name)
				}
			}
			return true
		})
	}
	return m
}

func (f *goFile) hasField(name string) bool {
	if f.fields == nil {
		f.fields = map[string]bool{}
		ast.Inspect(f.File, func(node ast.Node) bool {
			if structure, ok := node.(*ast.StructType); ok {
				for _, field := range structure.Fields.List {
					for _, id := range field.Names {
						f.fields[id.Name] = true
					}
				}
			}
			return true
		})
	}
	return f.fields[name]
}
