package compile

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/source"
)

var (
	searchFlags     = strings.Fields("-I -iquote -isystem -idirafter -cxx-isystem")
	searchVariables = strings.Fields("CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH")
	// pathFlags say where to find things, and textFlags change the text that is
	// compiled. Together they are the user's set-up, which no home judge has.
	pathFlags = slices.Concat(searchFlags, strings.Fields("-iprefix -iwithprefix -iwithprefixbefore -L --extern"))
	textFlags = strings.Fields("-D -U -include -imacros --cfg")
	// valueFlags take the next word as their value, when they stand alone.
	valueFlags = slices.Concat(pathFlags, textFlags, strings.Fields("-C --edition -A -W -Xlinker"))
)

// spellOut returns flags in one plain spelling, so that others need look for only that. An
// @file becomes its words, -Wp,-DX becomes -DX, and --define-macro=X becomes -DX too.
func spellOut(flags []string) (plain []string) {
	short := map[string]string{
		"--include-directory": "-I", "--include-directory-after": "-idirafter",
		"--define-macro": "-D", "--undefine-macro": "-U", "--include": "-include", "--imacros": "-imacros",
	}
	const mostSteps = 10_000 // an @file can name itself
	for step := 0; len(flags) > 0 && step < mostSteps; step++ {
		flag := flags[0]
		flags = flags[1:]
		name, value, _ := strings.Cut(flag, "=")
		switch {
		case strings.HasPrefix(flag, "@") && text.IsFile(flag[1:]):
			content, _ := text.ReadFile(flag[1:])
			words, _ := text.Words(string(content))
			flags = append(words, flags...)
		case strings.HasPrefix(flag, "-Wp,"):
			plain = append(plain, strings.Split(flag, ",")[1:]...)
		case short[name] != "":
			plain = append(plain, short[name]+value)
		case flag != "-Xpreprocessor":
			plain = append(plain, flag)
		}
	}
	return plain
}

// userSets reports whether one of the user's flags begins in one of these ways.
func (j job) userSets(prefixes ...string) bool {
	flags := spellOut(slices.Concat(j.compiler, j.flags))
	return slices.ContainsFunc(flags, func(flag string) bool { return startsWithAny(flag, prefixes...) })
}

// options joins each flag with its value, where that is a word of its own.
func options(flags []string) (joined [][]string) {
	for len(flags) > 0 {
		size := 1
		if slices.Contains(valueFlags, flags[0]) && len(flags) > 1 {
			size = 2
		}
		joined = append(joined, flags[:size])
		flags = flags[size:]
	}
	return joined
}

// namesNoFile reports whether a build with these flags can be cached. The compiler lists
// the headers that it reads, but not an object file, a library or an @file. So only flags
// that are known to name none of those will do.
func namesNoFile(flags []string) bool {
	if len(flags) == 0 {
		return true
	}
	harmless := regexp.MustCompile(`^-(` +
		`[DUIA].*|i(quote|system|dirafter|nclude|macros).*|[Og]\w*|std(lib)?=.*|W[\w=+-]*|Wl,-z,stack-size=\d+|` +
		`m[\w=.,+-]*|f[\w+-]*|f(no-)?sanitize[\w-]*=[a-z,-]+|f[\w-]+=\d+|fdiagnostics-color=\w+|` +
		`w|s|pipe|pedantic.*|pthread|static|lm|-cfg.*|-edition.*|` +
		`C(opt-level|debuginfo|debug-assertions|overflow-checks|target-cpu|target-feature|panic|lto|codegen-units).*` +
		`)$`)
	for _, option := range options(flags) {
		flag := strings.Join(option, "")
		if !harmless.MatchString(flag) || strings.HasPrefix(flag, "-f") && strings.Contains(flag, "profile") {
			return false
		}
	}
	return true
}

// FilesIn returns the files that the flags name as words of their own, or after an @.
func FilesIn(flags []string) (files []string) {
	for _, word := range flags {
		if path := strings.TrimPrefix(word, "@"); text.IsFile(path) {
			files = append(files, path)
		}
	}
	return files
}

// SearchDirs returns the folders that the user adds to the search for C and C++
// headers, in whatever way.
func SearchDirs(language lang.Language) []string { return usersJob(language).searchDirs() }

// usersJob returns a job that holds only the user's compiler and flags, for questions about those.
func usersJob(language lang.Language) job {
	compiler, _ := text.Words(os.Getenv(toolchains[language].compilerVar))
	flags, _ := Flags(language) // the build reports faulty ones
	return job{Submission: source.Submission{Language: language}, compiler: compiler, flags: flags}
}

func (j job) searchDirs() (dirs []string) {
	for _, option := range options(spellOut(slices.Concat(j.compiler, j.flags))) {
		for _, name := range searchFlags {
			if dir, ok := strings.CutPrefix(strings.Join(option, ""), name); ok {
				dirs = append(dirs, dir)
			}
		}
	}
	for _, name := range searchVariables {
		dirs = append(dirs, filepath.SplitList(os.Getenv(name))...)
	}
	return dirs
}
