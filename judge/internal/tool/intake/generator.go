package intake

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"judgekit/judge/internal/lang/leetcode"
)

// This file writes the body of a LeetCode generator's main. The functions that the body calls
// are in templates/signature-gen.go.txt.

// generatorFor returns a generator whose inputs fit a signature, and have the form of the stored ones.
func generatorFor(signature *leetcode.Signature, stored survey) string {
	var body string
	if signature.Class == "" {
		body = drawingCall(signature.Entry, stored, 10, "printArguments(")
	} else {
		body = drawingClass(signature, stored)
	}
	return strings.Replace(builtIn("signature-gen"), "BODY", body, 1) + builtIn("draw")
}

// classBody takes the constructor's statements, the number of branches, and the branches.
const classBody = `%s

	// A branch may return without a call. So to keep a rule such as "never pop an
	// empty stack", count the items in a variable, and return where there is none.
	// If a method is only your own helper, delete its branch.
	drawCalls(1, 30, func() {
		switch draw(1, %d) {%s
		}
	})
	printCalls()`

// drawingClass returns statements that construct a class, and then call its methods.
func drawingClass(signature *leetcode.Signature, stored survey) string {
	// A class's bugs show where calls meet on one key. So an integer goes up to 4, and so do
	// a float, which is drawn in quarters, and a length.
	fewer := strings.NewReplacer("(1, 40)", "(4, 16)", "(1, 8,", "(1, 4,")
	adding := func(name string, f *leetcode.Function) string {
		return fewer.Replace(drawingCall(f, stored, 4, fmt.Sprintf("addCall(%q, ", name)))
	}

	methods, branches := signature.Methods(), ""
	for i, method := range methods {
		name := []rune(method.Name)
		name[0] = unicode.ToLower(name[0]) // as LeetCode writes it
		branches += fmt.Sprintf("\ncase %d:\n%s", i+1, adding(string(name), method))
	}
	return fmt.Sprintf(classBody, adding(signature.Class, signature.Entry), len(methods), branches)
}

// treeWithNodes takes the name of a tree, and its least size.
const treeWithNodes = `// The values rise from left to right, which makes a search tree. Other
	// problems need them shuffled: for those, use drawShuffled(1, 8).
	%s := drawTree(%d, 8, drawRising())
	drawNode := drawFrom(valuesOf(%[1]s))
`

// drawingCall returns a statement that draws each parameter of a function, and a last one that
// passes them all on. That begins with lastStart, such as "printArguments(". Integers go up to top.
func drawingCall(f *leetcode.Function, stored survey, top float64, lastStart string) (code string) {
	var names []string
	firstTree := ""
	for i, param := range f.Params {
		name := variableName(f, i)
		if name == "pos" && stored.hasCycle {
			name = "head"
		}
		names = append(names, name)
		isTree, isNode := param.Type.String() == "*TreeNode", slices.Contains(stored.nodes, i)
		switch {
		case isNode && isTree:
			code += name + " := drawNode()\n"
		case isNode:
			code += fmt.Sprintf("%s := drawList(1, len(valuesOf(%s)), drawNode)\n", name, firstTree)
		case isTree && stored.nodes != nil && firstTree == "":
			firstTree = name
			code += fmt.Sprintf(treeWithNodes, name, max(2, len(stored.nodes)))
		default:
			values := stored.values[&f.Params[i]]
			filled := strings.NewReplacer("INTEGER", values.integer(top), "LETTERS", values.letters())
			code += name + " := " + filled.Replace(drawing(param.Type.String())) + "\n"
		}
	}
	if stored.hasCycle {
		code += "pos := draw(-1, len(" + names[0] + ")-1) // the index that the tail links to, or -1 for no cycle\n"
		names = append(names, "pos")
	}
	code = strings.ReplaceAll(code, "*ListNode", "[]int") // which is easier to sort or to change
	return code + lastStart + strings.Join(names, ", ") + ")"
}

// drawings holds the expression that draws a value of each type. The stored cases fill in the capitals.
var drawings = map[string]string{
	"int":       "INTEGER",
	"int32":     "int32(INTEGER)",
	"int64":     "int64(INTEGER)",
	"uint32":    "uint32(INTEGER)",
	"float64":   "float64(draw(1, 40)) / 4",
	"bool":      "draw(0, 1) == 1",
	"byte":      "drawLetter(LETTERS)",
	"string":    "drawString(1, 8, LETTERS)",
	"*ListNode": "drawList(1, 8, func() int { return INTEGER })",
	"*TreeNode": "drawTree(1, 8, func() int { return INTEGER })",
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
