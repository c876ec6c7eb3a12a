// Package testkit holds what the kit's tests share: folders of files, and
// programs that are built once for all the tests of a package.
package testkit

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// Scratch is a folder that lasts for all the tests of a package. Main makes it.
var Scratch string

// Main runs a package's tests, with a build cache of their own.
func Main(m *testing.M) {
	var err error
	if Scratch, err = os.MkdirTemp("", "judge-test-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(Scratch)
	os.Setenv("JUDGE_CACHE", filepath.Join(Scratch, "cache"))
	flag.Set("test.parallel", fmt.Sprint(3*runtime.NumCPU())) // many tests mostly wait
	m.Run()
}

// Files holds contents by slash-separated names.
type Files map[string]string

// Folder returns a temporary folder with these files.
func Folder(t testing.TB, files Files) string {
	t.Helper()
	dir := t.TempDir()
	Write(t, dir, files)
	return dir
}

// Write makes or replaces files below dir. All are executable, since some are scripts.
func Write(t testing.TB, dir string, files Files) {
	t.Helper()
	// A fork elsewhere would keep a script open for writing, and so from running.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	for name, content := range files {
		path := filepath.Join(dir, name)
		Must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		Must(t, os.WriteFile(path, []byte(content), 0o777))
	}
}

// Read returns a file's content.
func Read(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	Must(t, err)
	return string(content)
}

// Enter makes dir the current folder until the test ends. The test must not be parallel.
func Enter(t testing.TB, dir string) {
	before, err := os.Getwd()
	Must(t, errors.Join(err, os.Chdir(dir)))
	t.Cleanup(func() { os.Chdir(before) })
}

// Must ends the test at an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// probes holds the flag with which each compiler proves that it is real. A Mac has
// stubs of these, which only say how to install them.
var probes = map[string]string{
	"gcc": "--version", "g++": "--version", "python3": "--version", "rustc": "--version", "javac": "-version",
}

var probed sync.Map // from a path to a function that tries it once

// Need returns the path of a program, and skips the test unless that works. CI
// fails on any skip.
func Need(t testing.TB, program string) string {
	path, err := exec.LookPath(program)
	if flag := probes[program]; err == nil && flag != "" {
		probe, _ := probed.LoadOrStore(path, sync.OnceValue(exec.Command(path, flag).Run))
		err = probe.(func() error)()
	}
	if err != nil {
		t.Skipf("no working %s: %v", program, err)
	}
	return path
}

// HasAPILists reports whether Go has its lists of what each release added. A Go
// that the go command has downloaded has none.
func HasAPILists() bool {
	root, _ := exec.Command("go", "env", "GOROOT").Output()
	_, err := os.Stat(filepath.Join(strings.TrimSpace(string(root)), "api"))
	return err == nil
}

// Root is the kit's top folder.
var Root = func() string {
	dir, _ := os.Getwd()
	for dir != filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
		dir = filepath.Dir(dir)
	}
	return dir
}()

// Watch makes go test run the tests again when a file below dir changes. It
// knows only of files that the test itself looks at, not those that its child
// processes read. Watch must be called from a test, not from TestMain.
func Watch(dir string) {
	filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != dir && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		os.Stat(path)
		return err
	})
}

var built sync.Map // from a name to a function that builds it once

// Build builds the main package in dir as Scratch/bin/NAME, and returns that
// path. It builds each name only once.
func Build(t testing.TB, name, dir string, flags ...string) string {
	t.Helper()
	path := filepath.Join(Scratch, "bin", name)
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	build, _ := built.LoadOrStore(name, sync.OnceValue(func() error {
		Watch(dir)
		out, err := Go(dir, append([]string{"build", "-o", path}, flags...)...).CombinedOutput()
		if err != nil {
			return errors.Join(err, errors.New(string(out)))
		}
		return nil
	}))
	Must(t, build.(func() error)())
	return path
}

// Go returns a go command in dir that builds as quickly as it can.
func Go(dir string, args ...string) *exec.Cmd {
	cmd := exec.Command("go", append([]string{args[0], "-ldflags=-s -w"}, args[1:]...)...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOGC=off", "GOMEMLIMIT=1GiB")
	return cmd
}

// Actor returns the command with which scripts/actor takes some steps. It
// ignores any arguments that are added.
func Actor(t testing.TB, steps ...string) []string {
	t.Helper()
	return slices.Concat([]string{Build(t, "actor", filepath.Join(Root, "scripts", "actor"))}, steps, []string{"--"})
}
