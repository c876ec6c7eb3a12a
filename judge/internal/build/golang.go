package build

import (
	"fmt"
	"go/version"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"judgekit/judge/internal/text"
)

// goEnvironment builds for this machine, and outside any module or workspace.
var goEnvironment = []string{
	"GO111MODULE=on", "GOWORK=off", "CGO_ENABLED=0", "GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH,
}

// stageGo copies the file to a module of its own, since a judge builds it alone.
func stageGo(j *job) error {
	if len(j.probed) < 3 {
		return fmt.Errorf("%s env printed %q, not its version and folders", j.compiler[0], j.probed)
	}
	local, goCache := version.Lang(regexp.MustCompile(`go1\.\d+`).FindString(j.probed[0])), j.probed[1]
	lang := local
	if home := version.Lang("go" + j.options.Go); home != "" && version.Compare(home, local) < 0 {
		lang = home
	}
	goMod := "module solution\n"
	if j.vars["lang"] = ""; lang != "" { // a Go before 1.16 does not tell its version
		j.vars["lang"] = "-lang=" + lang // go.mod does not apply to a named file
		goMod += "go " + strings.TrimPrefix(lang, "go") + "\n"
	}
	if !writable(goCache) {
		j.env = append(j.env, "GOCACHE="+filepath.Join(j.dir, "..", "go-cache"))
	}
	// The line directive puts the user's own file name in errors and panics.
	source := fmt.Sprintf("//line %s:1:1\n%s", text.Safe(j.name), j.source)
	if err := os.WriteFile(filepath.Join(j.dir, "go.mod"), []byte(goMod), 0o666); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(j.dir, "main.go"), []byte(source), 0o666)
}

func writable(dir string) bool {
	if !filepath.IsAbs(dir) || os.MkdirAll(dir, 0o777) != nil {
		return false
	}
	probe, err := os.MkdirTemp(dir, "")
	return err == nil && os.Remove(probe) == nil
}

// explainGo adds what the compiler cannot know about a judge's rules.
func (j *job) explainGo(output string) string {
	output = strings.TrimPrefix(output, "# command-line-arguments\n")
	output = strings.ReplaceAll(output, "; check go.mod", "")
	var hint string
	switch {
	case strings.Contains(output, "-lang was set") && j.options.Go != "":
		hint = fmt.Sprintf(`the home judge has Go %s; if it has a newer one, use --go or "go" in problem.json`, j.options.Go)
	case strings.Contains(output, "provides package") || strings.Contains(output, "providing package") || strings.Contains(output, "is not in std"):
		hint = "a solution may import only the standard library"
	case strings.Contains(output, "undefined: "):
		siblings, _ := os.ReadDir(filepath.Dir(j.path))
		for _, file := range siblings {
			if name := file.Name(); name != filepath.Base(j.path) && Language(name) == "Go" && !strings.HasSuffix(name, "_test.go") {
				hint = "a solution must be one file; it is built alone, without " + name
			}
		}
	}
	if hint == "" {
		return output
	}
	return "hint: " + hint + "\n" + output
}
