package source

import "go/ast"

// mentions are the names that some code takes from outside itself.
type mentions struct {
	names       []string        // that are not local, in order
	outsideKeys map[string]bool // those that are surely no field: they are used other than as a in T{a: 1}
	qualifiers  map[string]bool // those that stand before a dot, and are not declared in the file
	members     map[string]bool // names after a dot
	noPackages  map[string]bool // qualifiers that cannot be a package, as a in a.size
}

func (f *goFile) mentionsOf(pieces ...*piece) mentions {
	m := mentions{
		outsideKeys: map[string]bool{},
		qualifiers:  map[string]bool{},
		members:     map[string]bool{},
		noPackages:  map[string]bool{},
	}
	isOfFile := func(id *ast.Ident) bool { return id.Obj != nil && id.Obj == f.Scope.Lookup(id.Name) }
	isKey := map[ast.Expr]bool{}
	for _, p := range pieces {
		ast.Inspect(p.node, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.SelectorExpr:
				m.members[node.Sel.Name] = true
				if id, ok := node.X.(*ast.Ident); ok && f.unresolved[id] {
					m.qualifiers[id.Name] = true
					m.noPackages[id.Name] = m.noPackages[id.Name] || !node.Sel.IsExported()
				}
			case *ast.KeyValueExpr:
				isKey[node.Key] = true
			case *ast.Ident:
				// The parser leaves a key alone, since it may be a field.
				if f.unresolved[node] || isOfFile(node) || isKey[node] && node.Obj == nil {
					m.names = append(m.names, node.Name)
					m.outsideKeys[node.Name] = m.outsideKeys[node.Name] || !isKey[node]
				}
			}
			return true
		})
	}
	return m
}
