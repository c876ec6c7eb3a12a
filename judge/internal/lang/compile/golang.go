package compile

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"go/version"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang/leetcode"
	"judgekit/judge/internal/lang/source"
)

var goToolchain = toolchain{
	compilers: []string{"go"},
	probe:     []string{"env", "GOVERSION", "GOCACHE", "GOFLAGS", "GOROOT"},
	realPath:  "bin/go",
	control:   "package main\nimport \"fmt\"\nfunc main() { fmt.Println() }\n",
	prepare:   prepareGo,
	compile:   compileGo,
	start:     startGo,
}

// The lines that the probe prints.
const (
	goVersionLine = iota
	goCacheLine
	goFlagsLine
	goProbeLines = 4
)

// driverName is what messages call the file that runs a bare function.
const driverName = "(the judge's driver)"

// prepareGo has a plain solution built in a module of its own, as a judge
// builds it. Libraries are found from the solution's folder.
func prepareGo(j job) job {
	hasLibraries := j.Go.Libraries != nil && !j.Alone
	j.dir = j.work
	if hasLibraries {
		j.dir = filepath.Dir(j.path)
	}
	j.env = append(j.env, source.GoEnvironment(hasLibraries)...)
	// Collecting garbage takes a quarter of a small build's time.
	j.env = append(j.env, "GOGC=off", "GOMEMLIMIT=1GiB", "PWD="+j.dir)
	return j
}

func compileGo(ctx context.Context, j job, probed []string) (product, error) {
	if len(probed) < goProbeLines {
		return product{}, fmt.Errorf("%s env printed %q, not its version and folders", j.compiler[0], probed)
	}
	if !writable(probed[goCacheLine]) {
		j.env = append(j.env, "GOCACHE="+filepath.Join(j.workspace.root, "go-cache"))
	}

	// The compiler gets copies of the files, and -trimpath makes traces name the user's
	// own. A //line directive would do that too, but makes Go 1.22 forget the language
	// version.
	var staged, renames []string
	for i, file := range j.goFiles() {
		staged = append(staged, stagedName(i))
		path := filepath.Join(j.work, stagedName(i))
		renames = append(renames, path+"=>"+traceName(file.Name))
		if err := os.WriteFile(path, file.Text, 0o666); err != nil {
			return product{}, err
		}
	}
	// Debuggers' tables cost time and go unread. Traces keep their lines without them.
	gcflags := `-dwarf=false "-trimpath=` + strings.Join(renames, ";") + `"`
	goLang := j.goLanguage(probed[goVersionLine])
	if goLang != "" {
		gcflags += " -lang=" + goLang // go.mod does not apply to named files
	}
	moduleFlag, err := j.placeGoFiles(staged, goLang)
	if err != nil {
		return product{}, err
	}
	flags := []string{
		"build", "-buildmode=exe", moduleFlag, "-gcflags=command-line-arguments=" + gcflags,
		"-ldflags=-s -w", "-o", j.executable(),
	}
	_, err = j.invoke(ctx, append(flags, staged...), nil) // Go prints no warnings, only what it downloads
	var complaint *source.CompileError
	if errors.As(err, &complaint) {
		err = j.explainGo(complaint.Output)
	}

	// A build with libraries is left to Go's own cache, which knows when one has changed.
	// So is a build whose GOFLAGS can name files.
	namesFiles := regexp.MustCompile(`-(overlay|pgo|toolexec|pkgdir|ldflags|gcflags)\b`).MatchString(probed[goFlagsLine])
	return product{uncacheable: j.dir != j.work || namesFiles}, err
}

// goFiles returns the files to compile, the driver last.
func (j job) goFiles() []source.File {
	if j.Go.Driver == nil {
		return j.Go.Files
	}
	return append(slices.Clip(j.Go.Files), source.File{Name: driverName, Text: j.Go.Driver})
}

// stagedName names the copy of file i. The names keep the files in their order,
// which is that of initialisation.
func stagedName(i int) string { return fmt.Sprintf("judgekit%04d.go", i) }

// traceName returns what traces call a file: its name with slashes, without the characters
// that -trimpath reads as its own syntax.
func traceName(name string) string {
	return strings.NewReplacer(`"`, "_", ";", "_", "=", "_").Replace(filepath.ToSlash(name))
}

// goLanguage returns the home judge's language version, or the local one if
// that is older. It is empty for a Go before 1.16, which does not tell.
func (j job) goLanguage(localVersion string) string {
	local := regexp.MustCompile(`go1\.\d+`).FindString(localVersion)
	home := version.Lang("go" + j.options.Go)
	if home != "" && version.Compare(home, local) < 0 {
		return home
	}
	return local
}

// placeGoFiles makes go find the copies of the files, and returns the flag for that. A
// plain solution gets a go.mod beside them. One with libraries is built in its own folder,
// and an overlay makes the copies seem to lie there.
func (j job) placeGoFiles(staged []string, goLang string) (flag string, err error) {
	if j.dir == j.work {
		goMod := "module solution\n"
		if goLang != "" {
			goMod += "go " + strings.TrimPrefix(goLang, "go") + "\n"
		}
		return "-mod=readonly", os.WriteFile(filepath.Join(j.work, "go.mod"), []byte(goMod), 0o666)
	}
	replace := map[string]string{}
	for _, name := range staged {
		replace[filepath.Join(j.dir, name)] = filepath.Join(j.work, name)
	}
	overlay, _ := json.Marshal(map[string]any{"Replace": replace})
	path := filepath.Join(j.work, "overlay.json")
	return "-overlay=" + path, os.WriteFile(path, overlay, 0o666)
}

func writable(dir string) bool {
	if !filepath.IsAbs(dir) || os.MkdirAll(dir, 0o777) != nil {
		return false
	}
	probe, err := os.MkdirTemp(dir, "")
	return err == nil && os.Remove(probe) == nil
}

// explainGo gives a complaint the user's file names, and adds what the compiler
// cannot know about a judge's rules.
func (j job) explainGo(output string) error {
	place := regexp.MustCompile(`^(\t?)([^:\t]+\.go)(:\d+.*)`)
	stagedFile := regexp.MustCompile(`[^\s(]*judgekit\d{4}\.go`)
	names := map[string]string{}
	for i, file := range j.goFiles() {
		names[stagedName(i)] = file.Name
	}
	var lines, driverLines []string
	for _, line := range strings.Split(strings.ReplaceAll(output, "; check go.mod", ""), "\n") {
		if match := place.FindStringSubmatch(line); match != nil {
			name, isStaged := names[filepath.Base(match[2])]
			if !isStaged {
				name = text.Within(filepath.Dir(j.Name), match[2])
			}
			line = match[1] + name + match[3]
		}
		line = stagedFile.ReplaceAllStringFunc(line, func(path string) string { return names[filepath.Base(path)] })
		if strings.HasPrefix(strings.TrimSpace(line), driverName) {
			driverLines = append(driverLines, line) // mostly echoes of the user's errors
		} else if !strings.HasPrefix(line, "# ") {
			lines = append(lines, line)
		}
	}
	if lines == nil {
		lines = driverLines
	}
	output = strings.Join(lines, "\n")

	complaint := &source.CompileError{Output: output}
	switch gods := leetcode.GodsHint(output); {
	case gods != "" && j.Go.Driver != nil:
		complaint.Hint = gods
	case regexp.MustCompile(`provid\w+ package|is not in std|cannot find package`).MatchString(output):
		complaint.Hint = "an import must be of the standard library, or one that go finds from the solution's folder"
	case j.dir != j.work && strings.HasPrefix(output, "go: ") && !pointsAtSource(output):
		return fmt.Errorf("go cannot work in the folder of %s:\n%s", j.Name, output)
	}
	return complaint
}

func startGo(j job, built product, program *Program) {
	program.Command.TraceSignal = syscall.SIGQUIT
	goRoot := filepath.Dir(filepath.Dir(built.Real))
	program.Sources.Library = filepath.ToSlash(goRoot) + "/src/"
	for _, file := range j.Go.Files {
		program.Sources.Files[traceName(file.Name)] = file
	}
	// A line is shown as the user wrote it, without an added package clause or imports.
	program.Sources.Files[traceName(j.Name)] = source.File{Name: j.Name, Text: j.Text}
}
