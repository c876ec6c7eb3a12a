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
// Such a type needs LeetCode's fields. One with more fields counts only in the solution's
// own package or in the signature: a library's balanced tree stays what it is.
func (p *Program) supplyNodes(entry *ast.FuncDecl, class string) {
	inSignature := map[*piece]bool{}
	for _, part := range p.pieces {
		f, _ := part.node.(*ast.FuncDecl)
		isMethod := class != "" && leetcode.Receiver(part.node) == class && f.Name.IsExported()
		isOwnMethod := isMethod && part.file.pkg == p.main()
		if f == entry || isOwnMethod {
			p.eachUse(&piece{node: f.Type}, func(_ *ast.Ident, used types.Object) { inSignature[p.owner[used]] = true })
		}
	}

	for _, part := range p.pieces {
		spec, isType := part.node.(*ast.TypeSpec)
		if !isType || !leetcode.Declares(spec.Name.Name) {
			continue
		}
		name, target := spec.Name.Name, part
		if named, ok := types.Unalias(p.info.TypeOf(spec.Name)).(*types.Named); ok {
			target = cmp.Or(p.owner[named.Obj()], part)
		}
		hasAll, hasMore := leetcode.HasFields(target.node.(*ast.TypeSpec), name)
		isOwnOrPassed := part.file.pkg == p.main() || inSignature[part]
		if hasAll && (!hasMore || isOwnOrPassed) {
			part.supplied, target.supplied = name, name
		} else if inSignature[part] {
			p.Fault("%s: this %s is in the signature, but lacks the fields of LeetCode's", p.at(spec.Pos()), name)
		}
	}
}
