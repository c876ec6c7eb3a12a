package gomerge

import (
	"cmp"
	"go/ast"
	"go/types"

	"judgekit/judge/internal/lang/leetcode"
)

// supplyNodes marks the declarations that stand for LeetCode's ListNode and TreeNode,
// in any package. An alias stands for one together with the type that it names.
//
// Such a type is just like LeetCode's, or else has its fields and stands in the signature
// of the function or the constructor. Any other is the user's own, such as an LRU cache's
// list with a Prev. It stays, under another name.
func (p *Program) supplyNodes(entry *ast.FuncDecl) {
	inSignature := map[*piece]bool{}
	p.eachUse(&piece{node: entry.Type}, func(_ *ast.Ident, used types.Object) { inSignature[p.owner[used]] = true })

	for _, part := range p.pieces {
		spec, isType := part.node.(*ast.TypeSpec)
		if !isType || !leetcode.Declares(spec.Name.Name) {
			continue
		}
		name, target := spec.Name.Name, part
		if named, ok := types.Unalias(p.info.TypeOf(spec.Name)).(*types.Named); ok {
			target = cmp.Or(p.owner[named.Obj()], part)
		}
		hasAll, isSame := leetcode.HasFields(target.node.(*ast.TypeSpec), name)
		if isSame || hasAll && inSignature[part] {
			part.supplied, target.supplied = name, name
		} else if inSignature[part] {
			p.Fault("%s: this %s is in the signature, but lacks the fields of LeetCode's", p.at(spec.Pos()), name)
		}
	}
}

// isLeetCodes reports whether a type becomes LeetCode's ListNode or TreeNode in the text.
func (p *Program) isLeetCodes(typeName types.Object) bool {
	declaration := p.owner[typeName] // nil if the driver declares it
	return declaration == nil || declaration.supplied != ""
}

// refuseNodeMethods gives a fault for each kept method of those types. LeetCode takes them
// from a package of its own, so there they can have none. Only a method that kept code names
// is kept. Any other, such as a String for the user's own tests, is left out.
func (p *Program) refuseNodeMethods() {
	for _, part := range p.printed() {
		if method, receiver := p.methodIn(part); receiver != nil && p.isLeetCodes(receiver) {
			p.Fault("%s: LeetCode takes %s from another package, so it cannot have the method %s; make that a plain function",
				p.at(method.Pos()), receiver.Name(), method.Name)
		}
	}
}
