package build

import (
	"fmt"
	"go/version"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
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
	lang, goCache := regexp.MustCompile(`go1\.\d+`).FindString(j.probed[0]), j.probed[1]
	if home := version.Lang("go" + j.options.Go); home != "" && version.Compare(home, lang) < 0 {
		lang = home
	}
	// Panics should name the user's file. A line directive would do that too,
	// but makes Go 1.22 forget the language version.
	copied, goMod := filepath.Join(j.dir, "main.go"), "module solution\n"
	if j.vars["gcflags"] = ""; !strings.ContainsAny(copied+j.name, `";=`) {
		j.vars["gcflags"] = `"-trimpath=` + copied + "=>" + j.name + `"`
	}
	if lang != "" { // a Go before 1.16 does not tell its version
		j.vars["gcflags"] += " -lang=" + lang // go.mod does not apply to a named file
		goMod += "go " + strings.TrimPrefix(lang, "go") + "\n"
	}
	if !writable(goCache) {
		j.env = append(j.env, "GOCACHE="+filepath.Join(j.dir, "..", "go-cache"))
	}
	if err := os.WriteFile(filepath.Join(j.dir, "go.mod"), []byte(goMod), 0o666); err != nil {
		return err
	}
	return os.WriteFile(copied, j.source, 0o666)
}

func writable(dir string) bool {
	if !filepath.IsAbs(dir) || os.MkdirAll(dir, 0o777) != nil {
		return false
	}
	probe, err := os.MkdirTemp(dir, "")
	return err == nil && os.Remove(probe) == nil
}

// explainGo adds what the compiler cannot know about a judge's rules.
func explainGo(j *job, output string) string {
	output = strings.TrimPrefix(output, "# command-line-arguments\n")
	output = strings.NewReplacer("; check go.mod", "", "."+string(filepath.Separator)+"main.go:", j.name+":").Replace(output)
	var hint string
	switch {
	case strings.Contains(output, "-lang was set") && j.options.Go != "":
		hint = fmt.Sprintf(`the home judge has Go %s; if it has a newer one, use --go or "go" in problem.json`, j.options.Go)
	case strings.Contains(output, "provides package") || strings.Contains(output, "providing package") || strings.Contains(output, "is not in std"):
		hint = "a solution may import only the standard library"
	case strings.Contains(output, "undefined: "):
		if part := otherPart(j.path); part != "" {
			hint = "a solution must be one file; it is built alone, without " + part
		}
	}
	if hint == "" {
		return output
	}
	return "hint: " + hint + "\n" + output
}

// otherPart names a Go file beside source that may hold more of it. A file
// with its own main is another attempt instead.
func otherPart(source string) (part string) {
	dir, own := filepath.Split(source)
	siblings, _ := os.ReadDir(dir)
	for _, file := range siblings {
		name := file.Name()
		if name == own || !strings.EqualFold(filepath.Ext(name), ".go") || strings.HasSuffix(name, "_test.go") {
			continue
		}
		if content, _ := os.ReadFile(filepath.Join(dir, name)); !strings.Contains(string(content), "func main(") {
			part = name
		}
	}
	return part
}
