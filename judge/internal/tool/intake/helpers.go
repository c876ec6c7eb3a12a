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

// AddHelper gives the problem in dir a helper to fill in, and returns its file. That is empty
// if the helper's folder has files already. Those of a function's problem are written
// from its signature. If there is none yet, advice says what to do later.
func AddHelper(dir string, helper Helper, function string) (file, advice string, err error) {
	folder := filepath.Join(dir, string(helper))
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !problem.IsDebris(entry.Name()) {
			return "", "", nil
		}
	}

	p := problem.At(dir)
	p.Function = function
	signature := NewGate(p).signature

	code := builtIn(string(helper))
	switch {
	case helper == Checker && signature != nil && !surveyCases(p, signature).isSpecial:
		code = checkerFor(signature)
	case helper == Checker || helper == Interactor:
		code += builtIn("referee")
		if helper == Checker && function != "" && signature == nil {
			advice = "It reads words. For one that gets Go values, put LeetCode's stub in place,\n" +
				"delete checker/main.go, and run new --checker again."
		}
	case signature != nil && signature.Class != "" && len(signature.Methods()) == 0:
		const noMethod = "%s has no exported method of LeetCode's types, as a codec has none, so stress would call nothing; " +
			"no generator and no brute force were written"
		return "", "", fmt.Errorf(noMethod, signature.Class)
	case helper == Generator && function == "":
		code += builtIn("draw")
	case helper == Generator && signature != nil:
		code = generatorFor(signature, surveyCases(p, signature))
	case helper == Generator:
		advice = "This generator is for nums []int, target int. For one that fits, put LeetCode's stub in place,\n" +
			"delete gen/main.go and an untouched brute/main.go, and run new --stress again."
		example, _ := source.FromText("a.go", []byte("func f(nums []int, target int) {}"), source.Options{Function: "f", Alone: true})
		code = "/*\n" + advice + "\n*/\n\n" + generatorFor(example.Function, survey{})
	case signature != nil:
		code = bruteFor(p)
	case function != "":
		code = string(DefaultTemplate(function).Source)
	}
	formatted, err := format.Source([]byte(code))
	if err != nil {
		return "", "", fmt.Errorf("no valid Go could be written for %s: %w", folder, err)
	}
	file = filepath.Join(folder, "main.go")
	return file, advice, errors.Join(os.MkdirAll(folder, 0o777), problem.Create(file, problem.Bytes(formatted)))
}

// checkerFor returns a checker whose function check takes the arguments, the output and the answer.
func checkerFor(signature *leetcode.Signature) string {
	parameters := "calls []string, arguments [][]any, output, answer []any"
	if f := signature.Entry; signature.Class == "" {
		parameters = ""
		for i, param := range f.Params {
			parameters += fmt.Sprintf("%s %s, ", variableName(f, i), param.Type)
		}
		parameters += "output, answer " + f.AnswerType().String()
	}
	return strings.Replace(builtIn("signature-checker"), "PARAMETERS", parameters, 1)
}

// variableName returns the name of a function's parameter i in a helper. That is its own,
// unless it would hide what the helper needs, or is no variable.
func variableName(f *leetcode.Function, i int) string {
	const taken = `^(draw.*|print(Arguments|Calls)|addCall|valuesOf|output|answer|reject|fail|` +
		`len|TreeNode|u?int\d*|float64|bool|string|byte|_|\d+)$`
	if name := f.Params[i].Name; !regexp.MustCompile(taken).MatchString(name) {
		return name
	}
	return fmt.Sprint("argument", i+1)
}

// bruteFor returns the problem's function, or its class, with bodies that panic. An empty one
// would pass for a right answer where a function works in place.
func bruteFor(p problem.Problem) string {
	solution, _ := p.Solution()
	const withBody = "$0\npanic(\"the brute force is not written yet: fill in brute/main.go\")"
	stub := regexp.MustCompile(`(?m)^func .*`).ReplaceAllString(source.Stub(solution, p.Function), withBody)
	isUsed := func(typeName string) bool { return strings.Contains(stub, "*"+typeName) }
	return "// The simplest solution that is surely right. It may be slow.\npackage solution\n" + stub + leetcode.NodeTypes(isUsed)
}
