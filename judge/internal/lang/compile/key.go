package compile

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/source"
)

// What can change a build without changing a source or the compiler on the
// PATH: these variables, and the files in which version managers pin a version.
var (
	variablePrefixes = strings.Fields(`GO CPATH C_INCLUDE CPLUS_INCLUDE LIBRARY_PATH COMPILER_PATH GCC_ SDKROOT
		DEVELOPER_DIR RUST JAVA JDK_ JENV_ PYENV_VERSION ASDF_ MISE_`)
	localPins = strings.Fields(`.tool-versions mise.toml .go-version .python-version .java-version
		rust-toolchain rust-toolchain.toml`)
	homePins = strings.Fields(`.tool-versions .config/go/env .pyenv/version .goenv/version .jenv/version
		.rustup/settings.toml`)
)

// key returns the name of a build in the cache. It is a checksum of all that is known
// before the build: the tools, the options and the texts. What is known only afterwards,
// such as the system headers that were read, is in the entry's inputs.
func (j job) key() string {
	sum := sha256.New()
	j.describeTools(sum)
	judge, _ := os.Executable() // another judge may build in another way
	fmt.Fprintf(sum, "%s %q %q %q\n", toolSum(judge), j.Name, j.More, j.Installed)
	fmt.Fprintln(sum, j.options.Go, j.options.Debug, j.options.Light, j.options.Macros)
	for _, file := range append(j.goFiles(), source.File{Text: j.Text}) {
		fmt.Fprintf(sum, "%q %d\n%s", file.Name, len(file.Text), file.Text)
	}
	if j.Language.IsC() || j.Language == lang.Rust {
		dir, _ := os.Getwd() // paths in flags are relative to it
		fmt.Fprintln(sum, dir, j.Alone, j.linkerFlags(nil))
		if !j.Alone {
			for _, file := range source.Includes(j.path, j.Text, j.searchDirs()) {
				fmt.Fprintln(sum, file, fileSum(file))
			}
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:16])
}

// describeTools writes all that decides which compiler runs, and how.
func (j job) describeTools(w io.Writer) {
	fmt.Fprintf(w, "%q %q %s\n", j.compiler, j.flags, toolSum(j.compiler[0]))
	variables := os.Environ()
	slices.Sort(variables)
	for _, variable := range variables {
		if startsWithAny(variable, variablePrefixes...) {
			fmt.Fprintln(w, variable)
		}
	}
	addPins := func(dir string, names []string) {
		for _, name := range names {
			if pin, err := text.ReadFile(filepath.Join(dir, name)); err == nil {
				fmt.Fprintf(w, "%s %q\n", name, pin)
			}
		}
	}
	for _, dir := range text.Upwards(".") {
		addPins(dir, localPins)
	}
	home, _ := os.UserHomeDir()
	addPins(home, homePins)
}

// fileSum identifies a file's content. It is empty for one that cannot be read.
func fileSum(path string) string { return text.Sum(path, 1<<62) }

// toolSum identifies a compiler or another large file without reading all of it. It takes
// the size, the time and the first 64 KB, which hold a build ID or a whole script.
func toolSum(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	target, _ := filepath.EvalSymlinks(path)
	return fmt.Sprint(target, info.Size(), info.ModTime().UnixNano(), text.Sum(path, 64<<10))
}
