package build

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// stageJava copies the source under its public class's name, which javac
// insists on, and finds the class to start.
func stageJava(j *job) error {
	public, main := javaClasses(string(j.source))
	j.vars["source"], j.vars["class"] = filepath.Join(j.vars["work"], public+".java"), main
	return os.WriteFile(j.vars["source"], j.source, 0o666)
}

// javaClasses returns the public class and the full name of the class with
// main. Both are Main if the source has none.
func javaClasses(source string) (public, main string) {
	const name = `[\pL\pN_$]+`
	commentsAndLiterals := regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|"""(?:\\.|.)*?"""|"(?:\\.|[^"])*"|'(?:\\.|[^'])*'`)
	landmarks := regexp.MustCompile(`\bpackage\s+([^;]+);|\b(?:class|interface|enum|record)\s+(` + name + `)|(\bvoid\s+main\s*\()|\bpublic\b|[{}]`)
	public = "Main"
	var pkg, declared string
	var open, mains []string // open holds, for each open brace, the class that it began
	isPublic := false
	for _, match := range landmarks.FindAllStringSubmatch(commentsAndLiterals.ReplaceAllString(source, " "), -1) {
		switch {
		case match[1] != "":
			pkg = strings.Join(strings.Fields(match[1]), "") + "."
		case match[2] != "":
			if declared = match[2]; isPublic && len(open) == 0 {
				public = declared
			}
		case match[3] != "" && len(open) > 0 && !slices.Contains(open, ""):
			mains = append(mains, strings.Join(open, "$"))
		case match[0] == "public":
			isPublic = len(open) == 0
		case match[0] == "{":
			open, declared, isPublic = append(open, declared), "", false
		case match[0] == "}" && len(open) > 0:
			open = open[:len(open)-1]
		}
	}
	if len(mains) == 0 || slices.Contains(mains, public) {
		return public, pkg + public
	}
	return public, pkg + mains[0]
}
