package compile

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
)

var (
	searchFlags = []string{"-I", "-iquote", "-isystem", "-idirafter"}
	// valueFlags take the next word as their value, when they stand alone.
	valueFlags = slices.Concat(searchFlags, strings.Fields("-D -U -include -imacros -C --cfg --edition -A -W"))
)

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

// namesNoFile reports whether the flags surely make the compiler read nothing
// but what it lists as read. An object file, a library or an @file is not listed.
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

// withoutOtherInputs drops the flags that add a file of the user's to a build.
func withoutOtherInputs(flags []string) (kept []string) {
	for _, option := range options(flags) {
		if !text.IsFile(option[0]) && !startsWithAny(option[0], "-include", "-imacros") {
			kept = append(kept, option...)
		}
	}
	return kept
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

// SearchDirs returns the folders that the flags and the environment add to the
// search for headers.
func SearchDirs(flags []string) (dirs []string) {
	for _, option := range options(flags) {
		for _, name := range searchFlags {
			if dir, ok := strings.CutPrefix(strings.Join(option, ""), name); ok {
				dirs = append(dirs, dir)
			}
		}
	}
	for _, name := range []string{"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"} {
		dirs = append(dirs, filepath.SplitList(os.Getenv(name))...)
	}
	return dirs
}
