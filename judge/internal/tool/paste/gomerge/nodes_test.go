package gomerge

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"judgekit/judge/internal/lang/source"
	"judgekit/scripts/testkit"
)

func TestLeetCodesTypesGetNoMethods(t *testing.T) {
	const (
		tree    = "type TreeNode struct { Val int; Left, Right *TreeNode }\n"
		trie    = "type TreeNode struct { Next [26]*TreeNode }\n"
		methods = "func (t *TreeNode) Len() int { return 1 }\nfunc (t *TreeNode) String() string { return `` }\n"
		calls   = "func f(t *TreeNode) int { return t.Len() }\n"
		sorts   = "func f(t *TreeNode) int { sort.Ints(nil); return t.Val }\n" // sort has an interface with a Len
		refusal = "LeetCode takes TreeNode from another package, so it cannot have the method Len; make that a plain function"
	)
	for name, c := range map[string]struct {
		solution        string
		fault           string
		methodsThatStay int
	}{
		"the driver's type":    {methods + calls, refusal, 1},
		"the user's copy":      {tree + methods + calls, refusal, 1},
		"a library's":          {"import . \"mine/kit\"\n" + calls, refusal, 1},
		"through an embedding": {methods + "func f(t *TreeNode) int { return struct{ *TreeNode }{t}.Len() }", refusal, 1},
		"not named":            {methods + sorts, "", 0},
		"not named, in a copy": {tree + methods + sorts, "", 0},
		"named by unused code": {methods + sorts + "func old(t *TreeNode) { t.Len() }", "", 0},
		"a renamed type":       {trie + methods + "func f(n int) int { return new(TreeNode).Len() }", "", 2},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := write(t, files{"main.go": c.solution, "kit/kit.go": "package kit\n" + tree + methods})
			s, err := source.Read(filepath.Join(dir, "main.go"), source.Options{Function: "f"})
			testkit.Must(t, err)
			p, err := Load(context.Background(), s, "", new(Remarks))
			testkit.Must(t, err)
			p.Keep("f")
			text, err := p.Text()
			testkit.Must(t, err)
			isRight := strings.Contains(fmt.Sprint(p.Faults), c.fault) && (c.fault != "" || p.Faults == nil)
			if !isRight || strings.Count(string(text), "func (") != c.methodsThatStay {
				t.Errorf("got the faults %q for\n%s", p.Faults, text)
			}
		})
	}
}
