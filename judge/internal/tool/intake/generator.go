package intake

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang/leetcode"
	"judgekit/judge/internal/problem"
)

// This file writes the body of a LeetCode generator's main. The functions that the body calls
// are in templates/signature-gen.go.txt.

// A storedForm is what the stored cases show of a problem, and its signature does not.
type storedForm struct {
	nodes     []int                // the indexes of the parameters that give nodes by their values
	hasCycle  bool                 // an input has a pos after its list
	isSpecial bool                 // a case has either of those forms, or another special one
	called    []*leetcode.Function // the methods that they call
}

// formOf reads a problem's cases. One that does not fit the signature shows nothing.
func formOf(p problem.Problem, signature *leetcode.Signature) (form storedForm) {
	listing, _ := p.List() // the cases that can be listed are enough
	for _, c := range listing.Cases {
		input, _ := text.ReadFile(c.Input)
		call, _ := signature.Bind(string(input), text.Start(c.Answer, proc.ExcerptSize))
		form.isSpecial = form.isSpecial || call.IsSpecial()
		form.hasCycle = form.hasCycle || call.HasCycle
		form.called = append(form.called, call.Callees...)
		if call.Nodes != nil {
			form.nodes = call.Nodes
		}
	}
	return form
}

// generatorFor returns a generator whose inputs fit a signature, and have the form of the stored ones.
func generatorFor(signature *leetcode.Signature, form storedForm) string {
	var body string
	if signature.Class == "" {
		body = drawingCall(signature.Entry, form, "printArguments(")
	} else {
		body = drawingClass(signature, form)
	}
	return strings.Replace(builtIn("signature-gen"), "BODY", body, 1) + builtIn("draw")
}

// classBody takes the constructor's statements, a comment on other methods, the number of branches, and the branches.
const classBody = `%s

	// A branch may return without a call. So to keep a rule such as "never pop an
	// empty stack", count the items in a variable, and return where there is none.%s
	drawCalls(1, 30, func() {
		switch draw(1, %d) {%s
		}
	})
	printCalls()`

// drawingClass returns statements that construct a class, and then call its methods.
func drawingClass(signature *leetcode.Signature, form storedForm) string {
	// A class's bugs show where calls meet on one key. So the bounds in drawings become 1 to 4:
	// those of an integer, of a float, which is drawn in quarters, and of a length.
	fewer := strings.NewReplacer("(1, 10)", "(1, 4)", "(1, 40)", "(4, 16)", "(1, 8,", "(1, 4,")
	adding := func(name string, f *leetcode.Function) string {
		return fewer.Replace(drawingCall(f, form, fmt.Sprintf("addCall(%q, ", name)))
	}

	methods := signature.Methods()
	isCalled := func(method *leetcode.Function) bool { return slices.Contains(form.called, method) }
	takesAll := !slices.ContainsFunc(methods, isCalled)
	count, branches, others := 0, "", ""
	for _, method := range methods {
		if !takesAll && !isCalled(method) {
			others += "\n// No stored case calls " + method.Name + ", so it has no branch."
			continue
		}
		name := []rune(method.Name)
		name[0] = unicode.ToLower(name[0]) // as LeetCode writes it
		count++
		branches += fmt.Sprintf("\ncase %d:\n%s", count, adding(string(name), method))
	}
	return fmt.Sprintf(classBody, adding(signature.Class, signature.Entry), others, max(count, 1), branches)
}

// treeWithNodes takes the name of a tree, and its least size.
const treeWithNodes = `// The values rise from left to right, which makes a search tree. Other
	// problems need them shuffled: for those, use drawShuffled(1, 8).
	%s := drawTree(%d, 8, drawRising())
	drawNode := drawFrom(valuesOf(%[1]s))
`

// drawingCall returns a statement that draws each parameter of a function, and a last one that
// passes them all on. That begins with lastStart, such as "printArguments(".
func drawingCall(f *leetcode.Function, form storedForm, lastStart string) (code string) {
	var names []string
	firstTree := ""
	for i, param := range f.Params {
		name := variableName(f, i)
		if name == "pos" && form.hasCycle {
			name = "head"
		}
		names = append(names, name)
		isTree, isNode := param.Type.String() == "*TreeNode", slices.Contains(form.nodes, i)
		switch {
		case isNode && isTree:
			code += name + " := drawNode()\n"
		case isNode:
			code += fmt.Sprintf("%s := drawList(1, len(valuesOf(%s)), drawNode)\n", name, firstTree)
		case isTree && form.nodes != nil && firstTree == "":
			firstTree = name
			code += fmt.Sprintf(treeWithNodes, name, max(2, len(form.nodes)))
		default:
			code += name + " := " + drawing(param.Type.String()) + "\n"
		}
	}
	if form.hasCycle {
		code += "pos := draw(-1, len(" + names[0] + ")-1) // the index that the tail links to, or -1 for no cycle\n"
		names = append(names, "pos")
	}
	code = strings.ReplaceAll(code, "*ListNode", "[]int") // which is easier to sort or to change
	return code + lastStart + strings.Join(names, ", ") + ")"
}

// drawings holds the expression that draws a value of each type.
var drawings = map[string]string{
	"int":       "draw(1, 10)",
	"int32":     "int32(draw(1, 10))",
	"int64":     "int64(draw(1, 10))",
	"uint32":    "uint32(draw(1, 10))",
	"float64":   "float64(draw(1, 40)) / 4",
	"bool":      "draw(0, 1) == 1",
	"byte":      `drawLetter("abc")`,
	"string":    `drawString(1, 8, "abc")`,
	"*ListNode": "drawList(1, 8, func() int { return draw(1, 10) })",
	"*TreeNode": "drawTree(1, 8, func() int { return draw(1, 10) })",
}

// drawing returns the expression for any type, slices included.
func drawing(goType string) string {
	if cell, isGrid := strings.CutPrefix(goType, "[][]"); isGrid {
		return fmt.Sprintf("drawGrid(1, 4, 1, 4, func() %s { return %s })", cell, drawing(cell))
	}
	if item, isList := strings.CutPrefix(goType, "[]"); isList {
		return fmt.Sprintf("drawList(1, 8, func() %s { return %s })", item, drawing(item))
	}
	return drawings[goType]
}
