package build

import (
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A language says how to build and run one kind of source file. In commands,
// {source} is that file, {work} a scratch folder, {out} the folder that is
// cached, {flags} the user's own flags and {real} the result of the probe.
type language struct {
	name        string
	endings     []string
	compilers   []string // the first one found is used
	compilerVar string   // names another compiler
	flagsVar    string
	// probe proves that the compiler works, so that a broken install is never
	// a CE. Its last line, plus realPath, is the program behind any shim.
	probe        []string
	realPath     string
	stage        func(*job) error // prepares {work}, and may change {source}
	compile, run []string
	env          []string                              // added to the compiler's environment
	inWork       bool                                  // the compiler runs in {work}, not in the current folder
	explain      func(j *job, complaint string) string // rewords a CE
	// include matches the name of a file that a source takes from beside it.
	include, includeEnding string
	grace                  time.Duration // extra time to start up
	outOfMemory            string        // on stderr when the runtime hit the limit first
}

const (
	executable = "{out}/main.exe" // Windows needs the ending, and no other system minds
	cInclude   = `(?m)^\s*#\s*include\s*"([^"\n]+)"`
	// checkPython finds syntax errors, as judges do before they run anything.
	checkPython = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"
)

var words = strings.Fields

var languages = []language{{
	name: "Go", endings: words(".go"), compilers: words("go"),
	probe: words("env GOVERSION GOCACHE GOROOT"), realPath: "bin/go",
	stage: stageGo, env: goEnvironment, inWork: true, explain: explainGo,
	compile: words("build -buildmode=exe -mod=readonly -gcflags=command-line-arguments={gcflags} -o " + executable + " main.go"),
	run:     words(executable),
}, {
	name: "C++", endings: words(".cpp .cc .cxx .c++"), compilers: words("g++ clang++"),
	compilerVar: "CXX", flagsVar: "CXXFLAGS", probe: words("--version"), include: cInclude,
	compile: words("-O2 -std=gnu++20 -DONLINE_JUDGE -MD -MF {work}/deps -o " + executable + " -x c++ {source} -x none {flags}"),
	run:     words(executable),
}, {
	name: "C", endings: words(".c"), compilers: words("gcc clang"),
	compilerVar: "CC", flagsVar: "CFLAGS", probe: words("--version"), include: cInclude,
	compile: words("-O2 -std=gnu17 -DONLINE_JUDGE -MD -MF {work}/deps -o " + executable + " {source} -lm {flags}"),
	run:     words(executable),
}, {
	name: "Python", endings: words(".py"), compilers: words("python3 python"),
	probe:   []string{"-c", "import sys; print(sys.executable)"},
	include: `(?m)^\s*(?:from|import) (\w+)`, includeEnding: ".py",
	compile: []string{"-c", checkPython, "{source}"},
	run:     words("{real} -B {source}"), grace: 500 * time.Millisecond,
}, {
	name: "Java", endings: words(".java"), compilers: words("javac"),
	probe: words("-J-XX:-UsePerfData -version"), stage: stageJava,
	compile: words("-J-XX:-UsePerfData -encoding UTF-8 -cp {work} -d {out} {source}"),
	// The default heap would fill with garbage far beyond the limit.
	run: words("java -XX:+UseSerialGC -XX:-UsePerfData -Xmx{memory} -Xss{stack} -Dfile.encoding=UTF-8 " +
		"-Dstdout.encoding=UTF-8 -DONLINE_JUDGE=true -cp {out} {class}"),
	grace: 500 * time.Millisecond, outOfMemory: "java.lang.OutOfMemoryError",
}, {
	name: "Rust", endings: words(".rs"), compilers: words("rustc"), flagsVar: "RUSTFLAGS",
	probe: words("--print sysroot"), realPath: "bin/rustc",
	include: `(?m)^\s*(?:pub )?mod (\w+);`, includeEnding: ".rs",
	compile: words("--edition=2021 -O --crate-name main --emit=link,dep-info={work}/deps -o " + executable + " {flags} {source}"),
	run:     words(executable),
}}

func languageOf(path string) *language {
	for i := range languages {
		if slices.Contains(languages[i].endings, strings.ToLower(filepath.Ext(path))) {
			return &languages[i]
		}
	}
	return nil
}

// Language names a file's language, or is empty for an unknown ending.
func Language(path string) string {
	if lang := languageOf(path); lang != nil {
		return lang.name
	}
	return ""
}

// Endings lists the known endings, the preferred ones first.
func Endings() (endings []string) {
	for _, lang := range languages {
		endings = append(endings, lang.endings...)
	}
	return endings
}
