package paste

import (
	"go/ast"
	"go/token"
	"strings"
)

// print returns the parts as they were written, with their comments.
func (f *goFile) print(parts []*part) []byte {
	var blocks []string
	for len(parts) > 0 {
		decl, count := parts[0].decl, 1
		for count < len(parts) && parts[count].decl == decl {
			count++
		}
		block := f.commented(decl.Pos(), decl.End())
		if group, ok := decl.(*ast.GenDecl); ok && group.Tok != token.CONST && count < len(group.Specs) {
			block = f.commented(decl.Pos(), group.Lparen+1)
			for _, p := range parts[:count] {
				block += "\n\t" + f.commented(p.node.Pos(), p.node.End())
			}
			block += "\n)"
		}
		blocks, parts = append(blocks, block), parts[count:]
	}
	return []byte(strings.Join(blocks, "\n\n") + "\n")
}

// commented returns a span with the comments directly above and beside it.
func (f *goFile) commented(start, end token.Pos) string {
	offset := f.fset.File(f.Package).Offset
	source, from, to := string(f.source), offset(start), offset(end)
	for _, group := range f.Comments {
		first, last := offset(group.Pos()), offset(group.End())
		if last <= from {
			gap, startsLine := source[last:from], strings.HasSuffix(strings.TrimRight(source[:first], " \t"), "\n")
			if startsLine && strings.TrimSpace(gap) == "" && strings.Count(gap, "\n") <= 1 {
				from = first
			}
		} else if first >= to && strings.Trim(source[to:first], " \t") == "" {
			to = last
		}
	}
	return source[from:to]
}
