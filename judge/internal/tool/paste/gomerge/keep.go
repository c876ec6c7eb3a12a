package gomerge

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"judgekit/judge/internal/lang/leetcode"
	"judgekit/judge/internal/lang/source"
)

// A piece is kept or left out whole. source.EachPiece says what one is.
type piece struct {
	file *file
	node ast.Node
	kept bool
	// supplied is the name under which the home judge declares this type, if it does. It is then never printed.
	supplied string
}

func (p *Program) cutIntoPieces() {
	p.owner = map[types.Object]*piece{}
	add := func(f *file, node ast.Node, names []*ast.Ident) {
		part := &piece{file: f, node: node}
		p.pieces = append(p.pieces, part)
		for _, id := range names {
			if object := p.info.Defs[id]; object != nil {
				p.owner[object] = part
			}
		}
	}
	for _, k := range p.packages {
		for _, f := range k.files {
			for _, decl := range f.Decls {
				source.EachPiece(decl, func(node ast.Node, names []*ast.Ident) { add(f, node, names) })
			}
		}
	}
}

// origin maps a member of an instance of a generic type to its declaration.
func origin(object types.Object) types.Object {
	switch object := object.(type) {
	case *types.Func:
		return object.Origin()
	case *types.Var:
		return object.Origin()
	}
	return object
}

// KeepAll marks all of a plain solution, which is pasted as it is.
func (p *Program) KeepAll() {
	for _, part := range p.pieces {
		part.kept = true
	}
	if err := p.firstError(); err != nil && p.tooNew == nil {
		p.Note("could not check all of the file: %v", err)
	}
}

// firstError returns the first error in what is kept. It passes over those in
// what is left out, which may follow from a library's use of a newer Go.
func (p *Program) firstError() error {
	if p.unparsed != nil {
		return p.unparsed
	}
	for _, mistake := range p.mistakes {
		if part := p.pieceAt(mistake.Pos); part == nil && !mistake.Soft || part != nil && part.kept {
			return mistake
		}
	}
	return nil
}

func (p *Program) pieceAt(pos token.Pos) *piece {
	for _, part := range p.pieces {
		if part.node.Pos() <= pos && pos < part.node.End() {
			return part
		}
	}
	return nil
}

// Keep marks what main needs or, if a function is named, what that needs. Where
// it cannot tell whether something is used, it keeps it. It reports whether
// there is a text to print; if not, there is a fault.
func (p *Program) Keep(function string) bool {
	if p.Faults != nil {
		return false
	}
	k := &keeper{Program: p, dynamic: map[string]bool{}, seen: map[*types.Package]bool{}}
	for _, name := range strings.Fields(calledByReflection) {
		k.dynamic[name] = true
	}
	p.function = function
	if p.unparsed == nil && !k.keepEntry() {
		return false
	}
	for _, part := range p.pieces {
		if p.runsAtStart(part) {
			k.keep(part)
		}
	}
	for grown := true; grown; {
		grown = false
		for _, part := range p.pieces {
			if !part.kept && k.mayBeCalled(part) {
				k.keep(part)
				grown = true
			}
		}
	}
	if err := p.firstError(); err != nil {
		p.Fault("cannot make the text of a program with an error: %v", err)
		return false
	}
	p.refuseNodeMethods()
	if p.extracts {
		p.checkExtraction()
	}
	return true
}

// calledByReflection are methods that the standard library looks for in any value.
const calledByReflection = `Error String GoString Format Scan Unwrap Is As
	MarshalJSON UnmarshalJSON MarshalText UnmarshalText MarshalBinary UnmarshalBinary`

// A keeper marks pieces, and collects the names of methods that kept code may
// call without naming their type.
type keeper struct {
	*Program
	dynamic  map[string]bool
	seen     map[*types.Package]bool // standard packages
	reflects bool                    // kept code can call any exported method by its name
	class    types.Object            // whose methods the home judge calls
}

func (k *keeper) keepEntry() bool {
	scope := k.main().types.Scope()
	start := k.owner[scope.Lookup("main")]
	if k.function == "" {
		if start == nil {
			k.Fault("%s: there is no function main", k.at(k.solution.Package))
		}
		k.keep(start)
		return start != nil
	}
	k.extracts = start != nil
	var decls []ast.Decl
	for _, f := range k.main().files {
		decls = append(decls, f.Decls...)
	}
	entry, class, err := leetcode.Entry(decls, k.function)
	if err != nil {
		k.Fault("%s: %v; --whole prints the file", k.at(k.solution.Package), err)
		return false
	}
	k.supplyNodes(entry)
	k.class = scope.Lookup(class)
	k.entries = []types.Object{k.info.Defs[entry.Name], k.class}
	k.keep(k.owner[k.info.Defs[entry.Name]])
	return k.Faults == nil
}

func (k *keeper) keep(part *piece) {
	if part == nil || part.kept {
		return
	}
	part.kept = true
	ast.Inspect(part.node, func(node ast.Node) bool {
		if expr, ok := node.(ast.Expr); ok {
			k.noteInterfaces(k.info.TypeOf(expr))
		}
		id, ok := node.(*ast.Ident)
		if !ok || k.info.Uses[id] == nil {
			return true
		}
		used := origin(k.info.Uses[id])
		k.keep(k.owner[used])
		if used.Pkg() != nil && !k.isOwn(used.Pkg()) {
			k.noteStandardPackage(used.Pkg())
		}
		return true
	})
}

func (p *Program) isOwn(other *types.Package) bool {
	return slices.ContainsFunc(p.packages, func(k *pkg) bool { return k.types == other })
}

// noteInterfaces adds the methods of an interface, or of those that a function takes.
func (k *keeper) noteInterfaces(t types.Type) {
	if t == nil {
		return
	}
	candidates := []types.Type{t}
	if signature, ok := t.Underlying().(*types.Signature); ok {
		for i := range signature.Params().Len() {
			candidates = append(candidates, signature.Params().At(i).Type())
		}
	}
	for _, candidate := range candidates {
		if face, ok := candidate.Underlying().(*types.Interface); ok {
			for i := range face.NumMethods() {
				k.dynamic[face.Method(i).Name()] = true
			}
		}
	}
}

// noteStandardPackage adds the methods that a package may test a value for, as
// io.Copy does for WriteTo.
func (k *keeper) noteStandardPackage(standard *types.Package) {
	if k.seen[standard] {
		return
	}
	k.seen[standard] = true
	k.reflects = k.reflects || standard.Name() == "reflect" || standard.Name() == "template"
	for _, name := range standard.Scope().Names() {
		if declared, ok := standard.Scope().Lookup(name).(*types.TypeName); ok {
			k.noteInterfaces(declared.Type())
		}
	}
}

// mayBeCalled reports whether a piece is a method of a type in use that
// something may call without naming it.
func (k *keeper) mayBeCalled(part *piece) bool {
	method, receiver := k.methodIn(part)
	if receiver == nil || k.isLeetCodes(receiver) || !k.owner[receiver].kept {
		return false
	}
	return receiver == k.class || k.dynamic[method.Name] || k.reflects && method.IsExported()
}

// methodIn returns the name of the method that a piece declares, and the type that it belongs
// to. Both are nil for any other piece.
func (p *Program) methodIn(part *piece) (method *ast.Ident, receiver types.Object) {
	decl, ok := part.node.(*ast.FuncDecl)
	if !ok || decl.Recv == nil || p.info.Defs[decl.Name] == nil {
		return nil, nil
	}
	return decl.Name, receiverOf(p.info.Defs[decl.Name])
}

// receiverOf returns the type that declares a method, or nil for anything else.
func receiverOf(object types.Object) types.Object {
	signature, ok := object.Type().(*types.Signature)
	if !ok || signature.Recv() == nil {
		return nil
	}
	if named, ok := withoutPointer(signature.Recv().Type()).(*types.Named); ok {
		return named.Origin().Obj()
	}
	return nil
}

func withoutPointer(t types.Type) types.Type {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	return types.Unalias(t)
}

// checkExtraction finds what breaks when a function is cut out of a whole program, such as
// a table that only main fills. Judging the text may not show that, and some texts are
// only built.
func (p *Program) checkExtraction() {
	main := p.main().types.Scope().Lookup("main")
	for _, part := range p.pieces {
		p.eachUse(part, func(id *ast.Ident, used types.Object) {
			declaration := p.owner[used]
			if declaration == nil || !declaration.kept {
				return
			}
			spec, isVariable := declaration.node.(*ast.ValueSpec)
			if used == main {
				p.Fault("%s: this needs main, which the home judge supplies itself", p.at(id.Pos()))
			} else if isVariable && spec.Values == nil && !part.kept && part.file.pkg == p.main() {
				p.Note("%s: this use of %s is not pasted; if it sets the variable up, move it to init",
					p.at(id.Pos()), id.Name)
			}
		})
	}
}

// MainUsesFunction reports whether main names the function that Keep has cut out,
// itself or through what it uses.
func (p *Program) MainUsesFunction() bool {
	isUsed := map[*piece]bool{}
	var use func(*ast.Ident, types.Object)
	use = func(_ *ast.Ident, object types.Object) {
		if part := p.owner[object]; part != nil && !isUsed[part] {
			isUsed[part] = true
			p.eachUse(part, use)
		}
	}
	use(nil, p.main().types.Scope().Lookup("main"))
	return isUsed[p.owner[p.entries[0]]]
}

func (p *Program) eachUse(part *piece, visit func(*ast.Ident, types.Object)) {
	ast.Inspect(part.node, func(node ast.Node) bool {
		if id, ok := node.(*ast.Ident); ok && p.info.Uses[id] != nil {
			visit(id, origin(p.info.Uses[id]))
		}
		return true
	})
}

// printed returns the pieces of the text.
func (p *Program) printed() []*piece {
	return slices.DeleteFunc(slices.Clone(p.pieces), func(part *piece) bool { return !part.kept || part.supplied != "" })
}
