//go:build unix

package compile

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"judgekit/judge/internal/lang/source"
	"judgekit/scripts/testkit"
)

// fakeCompiler logs its arguments. If one of them begins with $REFUSED, it prints
// $COMPLAINT and fails. Otherwise it writes the program where -o says.
const fakeCompiler = `#!/bin/sh
case $1 in --version|--print) exit;; esac
echo "$*" >>"$LOG"
for flag; do
	case $flag in "$REFUSED"*) printf '%s\n' "a.c:1:2: warning: x" "$COMPLAINT" >&2; exit 1;; esac
	[ "$previous" != -o ] || cp "$0" "$flag"
	previous=$flag
done
`

// pretend makes builds go as on another system, with the fakeCompiler. It returns a
// function that builds a file, and gives the arguments of each try.
func pretend(t *testing.T, other, refused, complaint string) func(name string, options Options) ([]string, error) {
	dir := testkit.Folder(t, testkit.Files{"gcc": fakeCompiler, "rustc": fakeCompiler, "a.c": "", "a.rs": ""})
	for name, value := range map[string]string{
		"PATH": dir + ":" + os.Getenv("PATH"), "CC": "", "CFLAGS": "", "RUSTFLAGS": "", "JUDGE_CACHE": dir + "/cache",
		"LOG": dir + "/log", "REFUSED": refused, "COMPLAINT": complaint,
	} {
		t.Setenv(name, value)
	}
	system = other
	t.Cleanup(func() { system = runtime.GOOS })
	w, err := Open(func(string) {})
	testkit.Must(t, err)
	t.Cleanup(w.Close)
	return func(name string, options Options) ([]string, error) {
		s, err := source.Read(filepath.Join(dir, name), source.Options{})
		testkit.Must(t, err)
		os.Remove(dir + "/log")
		_, err = w.Build(context.Background(), s, options)
		log, _ := os.ReadFile(dir + "/log")
		return strings.Split(strings.TrimSpace(string(log)), "\n"), err
	}
}

func TestAMacsLinkerGetsTheStackSize(t *testing.T) {
	build := pretend(t, "darwin", "no flag", "")
	for _, c := range []struct {
		file   string
		memory int64
		want   string
	}{
		{"a.c", 256 << 20, "-Wl,-stack_size,0x14000000 "},
		{"a.c", 64<<20 + 1, "-Wl,-stack_size,0x8000000 "}, // not from the cache, and in whole pages
		{"a.rs", 2 << 30, "-Clink-arg=-Wl,-stack_size,0x20000000 "},
	} {
		if tries, err := build(c.file, Options{Memory: c.memory}); err != nil || !strings.HasPrefix(tries[0], c.want) {
			t.Errorf("%+v: got %q, %v", c, tries, err)
		}
	}
}

func TestWhatALinkerRefusesIsLeftOut(t *testing.T) {
	for name, c := range map[string]struct {
		system, refused, complaint string
		debug                      bool
		wanted                     string // in the try that works
	}{
		"the stack's size":      {"darwin", "-Wl,-stack_size", "ld: any words at all", false, "-O2"},
		"a static program":      {"windows", "-static", "ld.exe: cannot find -lm", false, "-O2"},
		"Homebrew's sanitizer":  {"darwin", "-fsanitize=address", "ld: library not found for -lasan", true, "-stack_size"},
		"with the newer linker": {"darwin", "-fsanitize=address", "ld: library 'asan' not found", true, "-trap-on-error"},
		"MinGW's sanitizer":     {"windows", "-fsanitize=address", "ld.exe: cannot find -lasan", true, "-static"},
	} {
		t.Run(name, func(t *testing.T) {
			tries, err := pretend(t, c.system, c.refused, c.complaint)("a.c", Options{Debug: c.debug})
			if err != nil || len(tries) != 2 || !strings.Contains(tries[1], c.wanted) {
				t.Errorf("got %q, %v", tries, err)
			}
		})
	}
}

func TestAnErrorInTheSourceGetsNoSecondTry(t *testing.T) {
	tries, err := pretend(t, "darwin", "-O2", "a.c:3:4: error: y")("a.c", Options{})
	if len(tries) != 1 || !errors.As(err, new(*source.CompileError)) {
		t.Errorf("got %q, %v", tries, err)
	}
}

func TestMinGWLinksStaticallyToARelativePath(t *testing.T) {
	build := pretend(t, "windows", "no flag", "")
	for _, c := range []struct {
		flags           string
		debug, isStatic bool
		output          string
	}{
		{"", false, true, " -o out/main.exe "},
		{"-I/lib -Wl,--stack=9", false, true, " -o out/main.exe "},
		{"-Ilib", false, true, " -o ../"},
		{"-Llib", false, true, " -o ../"},
		{"", true, false, ""},
		{"-fsanitize=undefined,address", false, false, ""},
	} {
		t.Setenv("CFLAGS", c.flags)
		tries, err := build("a.c", Options{Debug: c.debug})
		if err != nil || strings.Contains(tries[0], "-static") != c.isStatic || !strings.Contains(tries[0], c.output) {
			t.Errorf("%+v: got %q, %v", c, tries, err)
		}
	}
}
