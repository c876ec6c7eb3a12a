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
