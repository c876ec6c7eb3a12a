package source

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang"
)

// Includes returns the places where a C, C++, Python or Rust source may find
// other files of the user's, and where those may find theirs. It goes by the
// text alone. Many of the files do not exist: making one would change the
// program too. searchDirs are where C and C++ also look.
func Includes(path string, content []byte, searchDirs []string) []string {
	const most = 2000
	language := lang.Of(path)
	files := []string{path}
	var roots []string
	if language == lang.Python {
		roots = pythonPath(string(content), filepath.Dir(path))
	}
	for i := 0; i < len(files) && len(files) < most; i++ {
		if i > 0 {
			content, _ = text.ReadFile(files[i])
		}
		var named []string
		switch dir := filepath.Dir(files[i]); {
		case len(content) == 0:
		case language.IsC():
			named = headers(string(content), dir, searchDirs)
		case language == lang.Python:
			for _, root := range roots {
				named = append(named, pythonModules(string(content), dir, root)...)
			}
		case language == lang.Rust:
			named = rustModules(string(content), dir, strings.TrimSuffix(files[i], ".rs"))
		}
		for _, file := range named {
			if !slices.Contains(files, file) {
				files = append(files, file)
			}
		}
	}
	return files[1:]
}

func headers(content, dir string, searchDirs []string) (files []string) {
	include := regexp.MustCompile(`(?m)(?:^\s*#\s*include|__has_include\s*\()\s*(["<])([^">\n]+)`)
	for _, match := range include.FindAllStringSubmatch(content, -1) {
		if match[1] == `"` {
			files = append(files, text.Within(dir, match[2]))
		}
		for _, searched := range searchDirs {
			files = append(files, text.Within(searched, match[2]))
		}
	}
	return files
}

// pythonPath returns where a program in dir looks for the user's modules. A
// folder that it adds to sys.path may be meant from the current one, or from its own.
func pythonPath(content, dir string) []string {
	roots := append([]string{dir}, filepath.SplitList(os.Getenv("PYTHONPATH"))...)
	for _, added := range regexp.MustCompile(`\bsys\.path\b[^"'\n]*["']([^"'\n]+)`).FindAllStringSubmatch(content, -1) {
		roots = append(roots, added[1], filepath.Join(dir, added[1]))
	}
	return roots
}

// pythonNames returns the full names that a source may import. It takes
// "from a.b import c, d" to name a.b.c and a.b.d. A relative name keeps its dots.
func pythonNames(content string) (names []string) {
	const from, list = `(?:from[ \t]+([\pL\d_.]+)[ \t]+)?`, `(\([^)]*|[^\n;#]*)`
	statement := regexp.MustCompile(`(?m)(?:^|[;:])[ \t]*` + from + `import\b[ \t]*` + list)
	for _, match := range statement.FindAllStringSubmatch(strings.ReplaceAll(content, "\\\n", " "), -1) {
		parent := match[1]
		if parent != "" && !strings.HasSuffix(parent, ".") {
			parent += "."
		}
		for _, item := range strings.Split(strings.TrimPrefix(match[2], "("), ",") {
			name, _, _ := strings.Cut(strings.TrimSpace(item), " ")
			names = append(names, parent+name)
		}
	}
	return names
}

// PythonImports returns the top-level modules that a Python source may import.
func PythonImports(content []byte) (modules []string) {
	for _, name := range pythonNames(string(content)) {
		module, _, _ := strings.Cut(name, ".")
		modules = append(modules, module)
	}
	return modules
}

// pythonModules returns the files below root that a source in dir may import. For
// the name a.b, those are the files of both a and a.b.
func pythonModules(content, dir, root string) (files []string) {
	for _, name := range pythonNames(content) {
		module := root
		if dots := len(name) - len(strings.TrimLeft(name, ".")); dots > 0 {
			module = filepath.Join(dir, strings.Repeat("../", dots-1))
		}
		for _, element := range strings.FieldsFunc(name, func(r rune) bool { return r == '.' }) {
			module = filepath.Join(module, element)
			files = append(files, module+".py", filepath.Join(module, "__init__.py"))
		}
	}
	return files
}

// rustModules returns the files that a source may use as modules or include.
// A module lies beside the file, or in the folder that is named after it.
func rustModules(content, dir, ownDir string) (files []string) {
	item := regexp.MustCompile(`\bmod\s+(\w+)\s*;|(?:\binclude(?:_str|_bytes)?!\s*\(|#\[path\s*=)\s*"([^"]+)"`)
	for _, match := range item.FindAllStringSubmatch(content, -1) {
		if match[1] == "" {
			files = append(files, text.Within(dir, match[2]))
			continue
		}
		for _, parent := range []string{dir, ownDir} {
			files = append(files, filepath.Join(parent, match[1]+".rs"), filepath.Join(parent, match[1], "mod.rs"))
		}
	}
	return files
}
