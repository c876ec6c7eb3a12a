package gomerge

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"judgekit/judge/internal/lang/leetcode"
)

// In one file, the names of all packages, their imports and the built-in names
// share a scope. Each keeps its name where it can. A new name is one that
// stands nowhere in the program, so nothing can shadow it.

// A global is a declaration, or a standard package, that needs a name.
type global struct {
	name   string // the wanted one, until the names are settled
	alias  string // what the source calls an import: the second choice
	prefix string // for a new name: its package's
	sites  []site // where it is used
}

type site struct {
	pkg *pkg
	pos token.Pos
}

// An edit replaces some source by a name and perhaps more text.
type edit struct {
	from, to token.Pos
	global   *global
	suffix   string
}

// A member stands for all the fields and methods of one name in one package.
type member struct {
	pkg  *types.Package
	name string
}

type namer struct {
	*Program
	declared map[types.Object]*global
	order    []types.Object                // of declared
	imports  map[string]*global            // by path
	members  map[member]*global            // only those that need a new name
	embedded map[types.Object]types.Object // from a field to its type's name
	clashing map[string]bool               // unexported members that two packages have, and that would become one in one file
	taken    map[string]bool               // in the one scope
	seen     map[string]bool               // every identifier in the program
	edits    []edit
}

func (p *Program) name() *namer {
	n := &namer{
		Program:  p,
		declared: map[types.Object]*global{},
		imports:  map[string]*global{},
		members:  map[member]*global{},
		embedded: map[types.Object]types.Object{},
		clashing: p.clashingMembers(),
		taken:    map[string]bool{"main": true, "init": true},
		seen:     map[string]bool{},
	}
	for id, object := range p.info.Defs {
		n.seen[id.Name] = true
		// An embedded field's identifier both declares it and names its type.
		if field, ok := object.(*types.Var); ok && field.Embedded() {
			n.embedded[field] = p.info.Uses[id]
		}
	}
	for id := range p.info.Uses {
		n.seen[id.Name] = true
	}
	for _, part := range p.printed() {
		ast.Inspect(part.node, func(node ast.Node) bool { return node != nil && n.visit(part, node) })
	}
	n.settle()
	slices.SortFunc(n.edits, func(a, b edit) int { return int(a.from - b.from) })
	return n
}

func (n *namer) visit(part *piece, node ast.Node) bool {
	here := site{part.file.pkg, node.Pos()}
	switch node := node.(type) {
	case *ast.SelectorExpr:
		qualifier, _ := node.X.(*ast.Ident)
		imported, ok := n.info.Uses[qualifier].(*types.PkgName)
		if !ok {
			return true
		}
		if n.isOwn(imported.Imported()) {
			n.replace(node, here, n.global(n.info.Uses[node.Sel]), "")
		} else {
			n.replace(qualifier, here, n.standard(imported.Imported(), imported.Name()), "")
		}
		return false
	case *ast.Ident:
		object := n.info.Uses[node]
		if object == nil {
			object = n.info.Defs[node]
		}
		if object != nil && node.Name != "_" {
			n.visitName(part, node, origin(object), here)
		}
	}
	return true
}

func (n *namer) visitName(part *piece, id *ast.Ident, object types.Object, here site) {
	home := object.Pkg()
	isTopLevel := home != nil && object.Parent() == home.Scope()
	_, isType := object.(*types.TypeName)
	switch {
	case object.Parent() == types.Universe:
		n.taken[id.Name] = true
	case isInit(part.node) && id == part.node.(*ast.FuncDecl).Name:
		if part.file.pkg != n.main() { // see printInits
			n.replace(id, here, n.global(object), "")
		}
	case isTopLevel && n.isOwn(home), isType && n.isReserved(id.Name): // even inside a function
		n.replace(id, here, n.global(object), "")
	case isTopLevel: // from a dot import
		n.replace(id, here, n.standard(home, home.Name()), "."+id.Name)
	case n.embedded[object] != nil:
		if typeName := n.embedded[object]; n.owner[typeName] != nil || n.declared[typeName] != nil {
			n.edits = append(n.edits, edit{id.Pos(), id.End(), n.global(typeName), ""})
		}
	case n.clashing[id.Name] && isMember(object) && home != n.main().types:
		key := member{home, id.Name}
		if n.members[key] == nil {
			n.members[key] = &global{name: n.fresh(home.Name(), id.Name)}
		}
		n.edits = append(n.edits, edit{id.Pos(), id.End(), n.members[key], ""})
	}
}

// isReserved reports whether the text must not declare a name. Beside any declaration of
// ListNode or TreeNode, LeetCode leaves out the types that its own driver needs.
func (n *namer) isReserved(name string) bool { return n.function != "" && leetcode.Declares(name) }

// isMember reports whether an object is a field or a method, which are in no scope.
func isMember(object types.Object) bool {
	switch object := object.(type) {
	case *types.Var:
		return object.IsField()
	case *types.Func:
		return object.Type().(*types.Signature).Recv() != nil
	}
	return false
}

func (n *namer) replace(node ast.Node, here site, g *global, suffix string) {
	g.sites = append(g.sites, here)
	n.edits = append(n.edits, edit{node.Pos(), node.End(), g, suffix})
}

func (n *namer) global(object types.Object) *global {
	if n.declared[object] == nil {
		n.declared[object] = &global{name: object.Name(), prefix: object.Pkg().Name()}
		n.order = append(n.order, object)
	}
	return n.declared[object]
}

// standard returns the global of a standard package. It prefers the package's
// own name, so that LeetCode can supply it.
func (n *namer) standard(imported *types.Package, alias string) *global {
	if n.imports[imported.Path()] == nil {
		n.imports[imported.Path()] = &global{name: imported.Name(), prefix: "std", alias: alias}
	}
	return n.imports[imported.Path()]
}

// settle gives out the names. Where two want the same one, the first in this order keeps
// it: what the home judge calls, the solution's other names, the imports, and the
// libraries.
func (n *namer) settle() {
	var own, ofLibraries []*global
	for _, object := range n.order {
		g := n.declared[object]
		isSolutions := object.Pkg() == n.main().types
		part := n.owner[object]
		isFixed := object.Name() == "main" || slices.Contains(n.entries, object) || part == nil
		isDrivers := part == nil && object.Parent() == object.Pkg().Scope()
		switch {
		case part != nil && part.supplied != "": // it becomes LeetCode's own type
			g.name, n.taken[part.supplied] = part.supplied, true
		case n.isReserved(g.name) && !isDrivers, // a ListNode or TreeNode of the user's own
			n.clashing[g.name] && !isSolutions: // a library's name that is also a clashing member's
			g.name = n.fresh(g.prefix, g.name)
		case isSolutions && isFixed:
			n.taken[g.name] = true
		case isSolutions:
			own = append(own, g)
		default:
			ofLibraries = append(ofLibraries, g)
		}
	}
	var imports []*global
	for _, path := range n.importPaths() {
		imports = append(imports, n.imports[path])
	}
	for _, g := range slices.Concat(own, imports, ofLibraries) {
		if !n.isFree(g, g.name) && g.alias != "" && n.isFree(g, g.alias) {
			g.name = g.alias
		} else if !n.isFree(g, g.name) {
			g.name = n.fresh(g.prefix, g.name)
		}
		n.taken[g.name] = true
	}
}

func (n *namer) importPaths() (paths []string) {
	for path := range n.imports {
		paths = append(paths, path)
	}
	slices.Sort(paths)
	return paths
}

// isFree reports whether g could have a name: nothing else has it, and no local
// declaration would hide it where g is used.
func (n *namer) isFree(g *global, name string) bool {
	return !n.taken[name] && !slices.ContainsFunc(g.sites, func(s site) bool {
		scope := s.pkg.types.Scope().Innermost(s.pos)
		if scope == nil {
			return false
		}
		_, found := scope.LookupParent(name, s.pos)
		_, isImport := found.(*types.PkgName)
		return found != nil && found.Pkg() != nil && !isImport && found.Parent() != found.Pkg().Scope()
	})
}

// fresh makes dsNode of ds and node, and DsNode of ds and Node.
func (n *namer) fresh(prefix, name string) string {
	stem := strings.ToLower(prefix) + capital(name)
	if token.IsExported(name) {
		stem = capital(stem)
	}
	fresh := stem
	for i := 2; n.seen[fresh] || n.taken[fresh]; i++ {
		fresh = fmt.Sprint(stem, i)
	}
	n.seen[fresh] = true
	return fresh
}

func capital(name string) string {
	letters := []rune(name)
	return strings.ToUpper(string(letters[0])) + string(letters[1:])
}
