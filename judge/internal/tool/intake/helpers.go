package intake

import (
	"errors"
	"fmt"
	"go/format"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"judgekit/judge/internal/lang/leetcode"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
)

// A Helper is a program beside the solution, named by its folder.
type Helper string

const (
	Generator  Helper = "gen"
	Brute      Helper = "brute"
	Checker    Helper = "checker"
	Interactor Helper = "interactor"
)

// AddHelper gives the problem in dir a helper to fill in, and returns its file.
// That is empty if the helper's folder has files already. The generator and
// brute force of a function's problem are in LeetCode's forms.
func AddHelper(dir string, helper Helper, function string) (string, error) {
	folder := filepath.Join(dir, string(helper))
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !problem.IsDebris(entry.Name()) {
			return "", nil
		}
	}

	p := problem.At(dir)
	p.Function = function
	signature := NewGate(p).signature
	hasStub := signature != nil && signature.Class == ""

	code := builtIn(string(helper))
	switch {
	case helper == Checker || helper == Interactor:
		code += builtIn("referee")
	case helper == Generator && hasStub:
		code = generatorFor(signature) + builtIn("draw")
	case helper == Generator && function != "":
		code = builtIn("function-gen") + builtIn("draw")
	case helper == Generator:
		code += builtIn("draw")
	case hasStub:
		code = bruteFor(p)
	case function != "":
		code = string(DefaultTemplate(function).Source)
	}
	formatted, _ := format.Source([]byte(code))
	path := filepath.Join(folder, "main.go")
	return path, errors.Join(os.MkdirAll(folder, 0o777), problem.Create(path, problem.Bytes(formatted)))
}

// bruteFor returns the problem's function with a body that panics. An empty one would
// pass for a right answer where the function works in place.
func bruteFor(p problem.Problem) string {
	solution, _ := p.Solution()
	const body = "{\npanic(\"the brute force is not written yet: fill in brute/main.go\")"
	stub := strings.Replace(source.Stub(solution, p.Function), "{", body, 1)
	isUsed := func(typeName string) bool { return strings.Contains(stub, "*"+typeName) }
	return "// The simplest solution that is surely right. It may be slow.\npackage solution\n" + stub + leetcode.NodeTypes(isUsed)
}

// generatorFor returns a generator with a statement for each parameter.
func generatorFor(signature *leetcode.Signature) string {
	// A variable of such a name would hide what a later statement needs, or is no variable.
	isTaken := regexp.MustCompile(`^(draw.*|printArguments|TreeNode|u?int\d*|float64|bool|string|byte|_|\d+)$`).MatchString
	var names []string
	statements := ""
	signature.EachParameter(func(name, goType string) {
		if isTaken(name) {
			name = fmt.Sprint("argument", len(names)+1)
		}
		names = append(names, name)
		statements += name + " := " + drawing(goType) + "\n"
	})
	statements = strings.ReplaceAll(statements, "*ListNode", "[]int") // which is easier to sort or to change
	return strings.NewReplacer("STATEMENTS", statements, "NAMES", strings.Join(names, ", ")).Replace(builtIn("signature-gen"))
}

// drawings holds the expression that draws a value of each type, from the functions of signature-gen.go.txt.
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
