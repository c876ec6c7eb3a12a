package paste

import (
	"context"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/grade"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/source"
)

// refuseOtherFiles names the files that a Python, Java or Rust solution needs
// besides itself, once it has been judged alone. A compiled one that built needs
// none, but Python may import a module on a path that no case takes.
func (j *job) refuseOtherFiles(s source.Submission) {
	if s.Language != lang.Python && j.Verdict != harness.CE {
		return
	}
	var needed []string
	switch s.Language {
	case lang.Java:
		needed = javaClassFiles(s)
	case lang.Python:
		code := s.Text
		if j.Verdict == harness.AC {
			code = withoutOptionalBlocks(code)
		}
		needed = source.Includes(s.Name, code, nil)
	case lang.Rust:
		needed = source.Includes(s.Name, s.Text, nil)
	}
	for _, file := range needed {
		if text.IsFile(file) {
			j.refuseFile(s, file)
		}
	}
}

func (j *job) refuseFile(s source.Submission, file string) {
	j.Fault("%s needs %s, but the home judge takes one file, and paste merges only Go, C and C++", s.Name, file)
}

// refuseInputFromDisk refuses a text that has passed only because it takes its input from
// a file of the user's, such as /home/me/in.txt. An empty folder does not hide that one.
func (j *job) refuseInputFromDisk(ctx context.Context) {
	// Of a named input file, the judge cannot see whether it was read.
	isUnread := func(r grade.Result) bool { return r.Unread }
	if j.Problem.InputFile == "" && !slices.ContainsFunc(j.outcome.Results, isUnread) {
		return
	}

	// A right solution may map its input, and have a line for the author's machine that
	// never runs here. It differs in that it fails once its input is really empty.
	starved := j.outcome.Grader.Judge
	starved.Prepare = func(t *harness.Trial) error {
		t.Command.Stdin = nil
		t.Input.Size = 0 // so a named input file is empty too; a checker reads the whole case by its path
		return nil
	}
	needsInput := func(r grade.Result) bool { return starved.Case(ctx, r.Case).Verdict.Failed() }
	for _, name := range j.outcome.Grader.FileUse().Opened {
		if filepath.IsAbs(name) && text.IsFile(name) && !slices.ContainsFunc(j.outcome.Results, needsInput) {
			j.Fault("it passed without reading its input, and it opens %s, which the home judge lacks; that line must not run there", name)
		}
	}
}

// withoutOptionalBlocks drops comments and the bodies of try and if, where
// people import their debugging aids.
func withoutOptionalBlocks(python []byte) []byte {
	opensBlock := regexp.MustCompile(`^(try|if|elif)\b`)
	var kept []string
	blockIndent := -1
	for _, line := range strings.Split(string(python), "\n") {
		code := strings.TrimLeft(line, " \t")
		indent := len(line) - len(code)
		switch {
		case strings.TrimSpace(code) == "" || code[0] == '#' || blockIndent >= 0 && indent > blockIndent:
		case opensBlock.MatchString(code) && !strings.Contains(code, "__main__"):
			blockIndent = indent
		default:
			blockIndent = -1
			kept = append(kept, line)
		}
	}
	return []byte(strings.Join(kept, "\n"))
}

// javaClassFiles returns the files beside a source that are named after a class
// which it uses and does not declare.
func javaClassFiles(s source.Submission) (files []string) {
	code := source.BareJava(string(s.Text))
	for _, name := range regexp.MustCompile(`\b\p{Lu}[\pL\pN_]*`).FindAllString(code, -1) {
		file := filepath.Join(filepath.Dir(s.Name), name+".java")
		if slices.Contains(files, file) || !text.IsFile(file) {
			continue
		}
		if !regexp.MustCompile(`\b(class|interface|enum|record)\s+` + name + `\b`).MatchString(code) {
			files = append(files, file)
		}
	}
	return files
}
