package gomerge

import (
	"go/ast"
	"go/token"
	"go/types"
)

// clashingMembers returns the unexported names of fields and methods that would change
// their meaning in one package.
//
// In Go, a method size of package ds and one of package main are different methods. If a
// type of main embeds one of ds, and each has a size, then an interface of ds calls its
// own. After a merge it would call main's. So a name clashes where one type has it from
// two packages, or where one of the two is in an interface.
func (p *Program) clashingMembers() map[string]bool {
	clashing := map[string]bool{}
	inInterfaces := &memberSet{clashing: clashing, homes: map[string]*types.Package{}}
	var methods []types.Object
	for _, part := range p.printed() {
		ast.Inspect(part.node, func(node ast.Node) bool {
			var declared types.Type
			switch node := node.(type) {
			case *ast.FuncDecl:
				if method := p.info.Defs[node.Name]; method != nil && node.Recv != nil {
					methods = append(methods, method)
				}
			case *ast.InterfaceType:
				inInterfaces.addType(p.info.TypeOf(node), map[types.Type]bool{})
			case *ast.StructType:
				declared = p.info.TypeOf(node)
			case *ast.TypeSpec:
				declared = p.info.TypeOf(node.Name)
			}
			ofOneType := &memberSet{clashing: clashing, homes: map[string]*types.Package{}}
			ofOneType.addType(declared, map[types.Type]bool{})
			return true
		})
	}
	for _, method := range methods {
		if inInterfaces.homes[method.Name()] != nil {
			inInterfaces.add(method)
		}
	}
	return clashing
}

// A memberSet notes each unexported name that it gets from two packages.
type memberSet struct {
	homes    map[string]*types.Package
	clashing map[string]bool
}

func (s *memberSet) add(member types.Object) {
	name := member.Name()
	if token.IsExported(name) || name == "_" {
		return
	}
	if home := s.homes[name]; home != nil && home != member.Pkg() {
		s.clashing[name] = true
	}
	s.homes[name] = member.Pkg()
}

// addType adds a type's members, and those of all that it embeds.
func (s *memberSet) addType(t types.Type, seen map[types.Type]bool) {
	if t == nil {
		return
	}
	t = withoutPointer(t)
	if named, ok := t.(*types.Named); ok {
		t = named.Origin()
		for i := range named.NumMethods() {
			s.add(named.Method(i))
		}
	}
	if seen[t] {
		return
	}
	seen[t] = true
	switch underlying := t.Underlying().(type) {
	case *types.Interface:
		for i := range underlying.NumMethods() {
			s.add(underlying.Method(i))
		}
	case *types.Struct:
		for i := range underlying.NumFields() {
			field := underlying.Field(i)
			s.add(field)
			if field.Embedded() {
				s.addType(field.Type(), seen)
			}
		}
	}
}
