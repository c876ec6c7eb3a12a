package build

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Files returns a source file and those that it includes from beside it. Some
// may not exist: making one changes the build too.
func Files(source string) []string {
	files, lang := []string{source}, languageOf(source)
	if lang == nil || lang.include == "" {
		return files
	}
	include := regexp.MustCompile(lang.include)
	for i := 0; i < len(files) && i < 1000; i++ {
		if info, err := os.Stat(files[i]); err != nil || !info.Mode().IsRegular() {
			continue
		}
		content, _ := os.ReadFile(files[i])
		for _, match := range include.FindAllSubmatch(content, -1) {
			file := string(match[1]) + lang.includeEnding
			if !filepath.IsAbs(file) {
				file = filepath.Join(filepath.Dir(files[i]), file)
			}
			if !slices.Contains(files, file) {
				files = append(files, file)
			}
		}
	}
	return files
}

// What can change a build without changing a source or the compiler on the
// PATH: these variables, and the files in which version managers pin a version.
var (
	variablePrefixes = words("GO CPATH C_INCLUDE CPLUS_INCLUDE LIBRARY_PATH SDKROOT DEVELOPER_DIR RUST JAVA JDK_ JENV_ PYENV_VERSION ASDF_ MISE_")
	localPins        = words(".tool-versions mise.toml .go-version .python-version .java-version rust-toolchain rust-toolchain.toml")
	homePins         = words(".tool-versions .config/go/env .pyenv/version .goenv/version .jenv/version .rustup/settings.toml")
)

// key sums up all that is known of a build before it is made.
func (j *job) key() string {
	sum := sha256.New()
	fmt.Fprintf(sum, "%q %q %q %q %q %q %s\n", j.lang.compile, j.name, j.source, j.options.Go, j.compiler, j.flags, toolSum(j.compiler[0]))
	for _, file := range Files(j.path)[1:] {
		fmt.Fprintln(sum, file, fileSum(file))
	}
	variables := os.Environ()
	slices.Sort(variables)
	for _, variable := range variables {
		if slices.ContainsFunc(variablePrefixes, func(prefix string) bool { return strings.HasPrefix(variable, prefix) }) {
			fmt.Fprintln(sum, variable)
		}
	}
	dir, _ := os.Getwd()
	if j.lang.include != "" {
		fmt.Fprintln(sum, j.path, dir) // includes, and paths in flags, are relative
	}
	addPins := func(dir string, names []string) {
		for _, name := range names {
			if pin, err := os.ReadFile(filepath.Join(dir, name)); err == nil {
				fmt.Fprintf(sum, "%s %q\n", name, pin)
			}
		}
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		addPins(dir, localPins)
	}
	home, _ := os.UserHomeDir()
	addPins(home, homePins)
	return fmt.Sprintf("%x", sum.Sum(nil)[:16])
}

// dependencies returns the files that the compiler says it read.
func (j *job) dependencies() (files []string) {
	rule, _ := os.ReadFile(filepath.Join(j.vars["work"], "deps"))
	joined := strings.NewReplacer("\\\r\n", " ", "\\\n", " ", `\ `, "\x00", `\#`, "#", "$$", "$").Replace(string(rule))
	first, _, _ := strings.Cut(joined, "\n")
	_, list, _ := strings.Cut(first, ": ")
	for _, file := range strings.Fields(list) {
		files = append(files, strings.ReplaceAll(file, "\x00", " "))
	}
	return files
}

// fileSum identifies a file's content. It is empty for one that cannot be read.
func fileSum(path string) string { return contentSum(path, 1<<62) }

// toolSum identifies a compiler without reading all of it: a build ID or a
// whole script fits in the start.
func toolSum(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	target, _ := filepath.EvalSymlinks(path)
	return fmt.Sprint(target, info.Size(), info.ModTime().UnixNano(), contentSum(path, 64<<10))
}

func contentSum(path string, limit int64) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	sum := sha256.New()
	if _, err := io.Copy(sum, io.LimitReader(file, limit)); err != nil {
		return ""
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}
