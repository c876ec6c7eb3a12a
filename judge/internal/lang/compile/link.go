package compile

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/lang"
)

// This file holds what the linkers of macOS and Windows need.

// system is the one that programs are built for. Tests pretend that it is another.
var system = runtime.GOOS

// linkerFlags returns what to add to the arguments of a C, C++ or Rust build. A
// linker may refuse any of it, and invoke then builds without.
func (j job) linkerFlags(args []string) []string {
	switch system {
	case "darwin":
		// A stack limit cannot go above 64 MB there, but a program may ask for up to 512 MB.
		megabytes := min((j.options.Memory+proc.StackHeadroom)>>20, 512)
		flag := fmt.Sprintf("-Wl,-stack_size,%#x", megabytes<<20)
		if j.Language == lang.Rust {
			flag = "-Clink-arg=" + flag
		}
		return []string{flag}
	case "windows":
		// Another libstdc++-6.dll may come first on the PATH, and a static program
		// needs none. The address sanitizer does not work in one.
		all := strings.Join(spellOut(slices.Concat(j.compiler, args)), " ")
		if j.Language.IsC() && !regexp.MustCompile(`-fsanitize=\S*address`).MatchString(all) {
			return []string{"-static"}
		}
	}
	return nil
}

// outputPath returns the folder in which to run a C or C++ compiler, which is empty
// for the current one, and the path of the program from there.
//
// Some of MinGW's linkers cannot write to a path that is not ASCII, and the
// temporary folder has the user's name in it. So on Windows the path is relative.
// The compiler runs in the job's own folder, unless a flag such as -Ilib needs the current one.
func (j job) outputPath() (dir, path string) {
	if system != "windows" {
		return "", j.executable()
	}
	isRelative := func(path string) bool { return !filepath.IsAbs(path) }
	named := slices.Concat(j.searchDirs(), FilesIn(j.compiler), FilesIn(j.flags), j.More)
	dir = j.work
	if slices.ContainsFunc(named, isRelative) || j.userSets("-L") {
		dir, _ = os.Getwd()
	}
	relative, _ := filepath.Rel(dir, j.executable()) // there is none to another drive
	return dir, cmp.Or(relative, j.executable())
}
