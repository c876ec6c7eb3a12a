package files

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/problem"
)

const (
	// opening matches a call that opens a file, in any language, up to its first argument.
	opening = `\b(?:freopen|fopen|[io]?fstream|open|Open|OpenFile|os\.Create|File::create|ReadFile|WriteFile|read_to_string|` +
		`File|File(?:Reader|Writer|InputStream|OutputStream)|PrintWriter|Path|Path\.of|Paths\.get)\b[\w ]*[({]\s*`
	// givenName matches a whole name in such a call, as in open("in").
	givenName = opening + `[rR]?("[^"\n]+"|'[^'\n]+'|` + "`[^`\n]+`" + `)\s*[,)}]`
	// dataName matches a data file's name anywhere, or only its ending, as in name + ".in" and "%s.in".
	// Only an absolute path may have spaces, so that a message is not taken for a name.
	dataName = `(?:%s|\}|["'])((?:(?:/|\w:)[^"\n]*|[\pL\d_./\\-]*)\.(?i:in|out|inp|ans|txt|dat))["']`
	// bypass matches a way to read the input that leaves stdin's offset at 0. In a call,
	// mmap follows an operator or a keyword, and in "vector<int> mmap(n)" it does not.
	bypass = `/dev/stdin|/fd/0|(?:[=?(){};.]|::|\breturn|\bwith)\s*[Mm]map\s*\(`
)

// A Use is what a program's code shows of its files. It goes by the text, so the line
// that opens one may never run.
type Use struct {
	Opened []string // the files that it may open, other than the problem's named files
	// MayReadUnseen is set if it may have read its input although stdin seems unread.
	MayReadUnseen bool
}

// UseOf reads the code of a program. In C and C++, a line that the preprocessor has removed
// does not count. Asking it takes time, so that is done only if the source names a file.
func UseOf(program compile.Program, settings problem.Settings) Use {
	code := codeOf(program.Submission)
	names := opened(code, settings)
	if names != nil && program.Preprocessed != nil {
		if kept, err := program.Preprocessed(); err == nil {
			code = kept
			names = opened(code, settings)
		}
	}
	bypassesStdin := regexp.MustCompile(bypass).MatchString(code)
	return Use{Opened: names, MayReadUnseen: bypassesStdin || settings.InputFile != ""}
}

func opened(code string, settings problem.Settings) (names []string) {
	if !regexp.MustCompile(opening).MatchString(code) {
		return nil
	}

	bareEnding := regexp.MustCompile(`^\.\w+$`)
	for _, match := range regexp.MustCompile(givenName+"|"+dataName).FindAllStringSubmatch(code, -1) {
		name := strings.Trim(match[1], "\"'`") + match[2]
		isStream := strings.HasPrefix(name, "/dev/") || strings.HasPrefix(name, "/proc/")
		named := []string{settings.InputFile, settings.OutputFile, path.Ext(settings.InputFile), path.Ext(settings.OutputFile)}
		isNamed := slices.Contains(named, path.Clean(name))
		if bareEnding.MatchString(name) { // the stem is added elsewhere
			name = "NAME" + name
		}
		if !isStream && !isNamed && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// codeOf returns a source without its comments. People often open their files in a header
// of their own, or in a Go file beside the solution, so it has those too.
func codeOf(s source.Submission) string {
	texts := slices.Clone(s.Text)
	for _, included := range source.Includes(s.Name, s.Text, nil) {
		content, _ := text.ReadFile(included) // most do not exist
		texts = append(texts, content...)
	}
	for _, file := range s.Go.Files {
		texts = append(texts, file.Text...)
	}
	return source.WithoutComments(s.Language, texts)
}

// IsInput reports whether a file is taken for an input. Any is, unless it has an output's name,
// such as a.out, ../output.txt or ans.
func IsInput(name string) bool {
	return !regexp.MustCompile(`(?i)\.(out|ans)$|(^|[/\\])(out|ans)[\w-]*(\.(txt|dat))?$`).MatchString(name)
}

// Suggest returns the settings that would make named files of these, as far as the problem has none.
func Suggest(names []string, settings problem.Settings) problem.Values {
	isPlain := regexp.MustCompile(`(?i)^[\w-]+\.(in|out|inp|ans|txt|dat)$`).MatchString
	values := problem.Values{}
	for _, name := range names {
		key, stored := "outputFile", settings.OutputFile
		if IsInput(name) {
			key, stored = "inputFile", settings.InputFile
		}
		if isPlain(name) && stored == "" {
			values[key] = cmp.Or(values[key], name) // a later one is mostly a log
		}
	}
	return values
}
