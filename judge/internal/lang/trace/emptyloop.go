package trace

import (
	"fmt"
	"regexp"
	"strings"
)

// placeEmptyLoops mends the frames of a Go trace that say line 1. The compiler
// gives that to an endless loop with no effect, such as for {}. The frame does
// name its function, so the first such loop there is the likely place.
func (s Sources) placeEmptyLoops(report string) string {
	frame := regexp.MustCompile(`(?m)^\S*?(\w+)(?:\[\.\.\.\])?(?:\.func[\d.]+)?\([^(\n]*\)\n\t(.*):1\b`)
	return frame.ReplaceAllStringFunc(report, func(found string) string {
		match := frame.FindStringSubmatch(found)
		function, code := match[1], string(s.file(match[2]).Text)
		declaration := `\bfunc\s+(\([^)]*\)\s*)?` + function + `\b`
		const endlessLoop = `\bfor\s*(true\s*|[^;\n]*;\s*;[^{\n]*)?\{`
		loop := regexp.MustCompile(declaration + `(?s:.*?)(` + endlessLoop + `|\n\})`).FindStringIndex(code)
		if loop == nil || code[loop[1]-1] == '}' { // the function ends without one
			loop = regexp.MustCompile(declaration).FindStringIndex(code)
		}
		if loop == nil {
			return found
		}
		return fmt.Sprint(strings.TrimSuffix(found, "1"), 1+strings.Count(code[:loop[1]], "\n"))
	})
}
