package files

import (
	"regexp"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
)

// Suggest returns the settings that a solution lacks, if it opens a file by its
// name. People often do that in a header of their own, so those are read too.
func Suggest(solution source.Submission, s problem.Settings) problem.Values {
	code := slices.Clone(solution.Text)
	for _, included := range source.Includes(solution.Name, solution.Text, nil) {
		content, _ := text.ReadFile(included) // most do not exist
		code = append(code, content...)
	}
	opens := regexp.MustCompile(`\b(freopen|fopen|[io]?fstream|open|Open|OpenFile|Create|create|ReadFile|WriteFile|` +
		`File|FileReader|FileWriter|File(In|Out)putStream|PrintWriter|read_to_string)\b[\w\s]*\([^;\n]*["']`)
	values := problem.Values{}
	if !opens.Match(code) {
		return values
	}
	names := regexp.MustCompile(`(?i)["']([\w-]*\.(?:in|out|inp|ans|txt|dat))["']`)
	for _, match := range names.FindAllSubmatch(code, -1) {
		name := string(match[1])
		if strings.HasPrefix(name, ".") { // the stem is added elsewhere
			name = "NAME" + name
		}
		isOutput := regexp.MustCompile(`(?i)\.(out|ans)$|^(out|ans).*\.(txt|dat)$`).MatchString(name)
		if isOutput && s.OutputFile == "" {
			values["outputFile"] = name
		} else if !isOutput && s.InputFile == "" {
			values["inputFile"] = name
		}
	}
	return values
}
