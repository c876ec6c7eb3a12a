package grade

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
)

// prepareFolder gives a run a private folder for its named files, so that
// cases run in parallel and leave nothing behind.
func (s *Setup) prepareFolder(input Input) error {
	dir, err := os.MkdirTemp(s.runner.scratch, "")
	if err != nil {
		return err
	}
	s.cleanUp = append(s.cleanUp, func() { os.RemoveAll(dir) })
	s.Command.Dir = dir

	// The words of a command were meant for the current folder.
	s.Command.Args = slices.Clone(s.Command.Args)
	for i, word := range s.Command.Args {
		_, err := os.Stat(word)
		if err == nil && word != s.runner.inputFile && word != s.runner.outputFile {
			s.Command.Args[i], _ = filepath.Abs(word)
		}
	}

	if name := s.runner.outputFile; name != "" {
		s.Command.OutputFile = filepath.Join(dir, name)
	}
	if name := s.runner.inputFile; name != "" {
		s.Command.Stdin = nil
		return problem.Create(filepath.Join(dir, name), problem.File(input.Name()))
	}
	return nil
}

func (s *Setup) collectFile(result proc.Result, read func(io.Reader) error) (Run, error) {
	output, err := s.runner.open(s.Command.OutputFile)
	if err != nil {
		return Run{result, "the output file " + s.runner.outputFile + " was not written"}, nil
	}
	defer output.Close()
	return Run{Result: result}, read(output)
}

// namedFilesHint suggests the settings if a solution opens a file by its name.
// People often do that in a header of their own.
func namedFilesHint(solution source.Submission, s problem.Settings) string {
	code := slices.Clone(solution.Text)
	for _, included := range source.Includes(solution.Name, solution.Text, nil) {
		content, _ := text.ReadFile(included) // most do not exist
		code = append(code, content...)
	}
	opens := regexp.MustCompile(`\b(freopen|fopen|[io]?fstream|open|Open|OpenFile|Create|create|ReadFile|WriteFile|` +
		`File|FileReader|FileWriter|File(In|Out)putStream|PrintWriter|read_to_string)\b[\w\s]*\([^;\n]*["']`)
	if !opens.Match(code) {
		return ""
	}
	values := problem.Values{}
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
	if len(values) == 0 {
		return ""
	}
	return fmt.Sprintf("the solution opens a file by name; if the problem asks for that, use %s", values.Advice())
}
