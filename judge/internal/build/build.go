// Package build turns a source file or a command into a program to run.
package build

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"judgekit/judge/internal/proc"
	"judgekit/judge/internal/text"
)

// A Program is ready to run for as long as its Workspace is open.
type Program struct {
	Args        []string
	Grace       time.Duration // extra time that its runtime needs to start
	OutOfMemory string        // on stderr when its runtime hit the memory limit first
}

// Options fit a build to the home judge.
type Options struct {
	Go     string // language version such as "1.14", or empty for the local one
	Memory int64
}

// A CompileError is the source's fault. Any other error is the judge's.
type CompileError struct{ Output string }

func (e *CompileError) Error() string { return e.Output }

// A Workspace is a temporary folder. Programs run from copies in it, so
// nothing that happens to the cache can disturb a run.
type Workspace struct {
	Dir  string
	slow func(source string)
}

// Open makes a workspace. slow is told of a build that keeps the user waiting.
func Open(slow func(source string)) (*Workspace, error) {
	dir, err := os.MkdirTemp("", "judge-")
	if err == nil {
		dir, err = filepath.Abs(dir)
	}
	return &Workspace{Dir: dir, slow: slow}, err
}

// Close removes all that the workspace's programs left: processes and files.
func (w *Workspace) Close() {
	proc.EndOrphans()
	os.RemoveAll(w.Dir)
}

// Source builds a source file, or takes its build from the cache.
func (w *Workspace) Source(ctx context.Context, path string, options Options) (Program, error) {
	j, err := w.newJob(path, options)
	if err != nil {
		return Program{}, err
	}
	key := j.key()
	if !j.restore(key) {
		timer := time.AfterFunc(2*time.Second, func() { w.slow(path) })
		defer timer.Stop()
		began := time.Now()
		if err := j.compile(ctx); err != nil {
			return Program{}, err
		}
		j.store(key, began)
	}
	j.vars["memory"] = fmt.Sprintf("%dm", max(options.Memory>>20, 16))
	j.vars["stack"] = fmt.Sprintf("%dm", min(max(options.Memory>>20, 16), 1024)) // Java's most
	program, err := findProgram(j.expand(j.lang.run))
	program.Grace, program.OutOfMemory = j.lang.grace, j.lang.outOfMemory
	return program, err
}

// Helper builds a checker, generator or brute force, which may also be a
// finished program. Its role begins any error, and none is a CompileError.
func (w *Workspace) Helper(ctx context.Context, role, path string, memory int64) (program Program, err error) {
	if languageOf(path) != nil {
		program, err = w.Source(ctx, path, Options{Memory: memory})
	} else {
		absolute, _ := filepath.Abs(path) // or a bare name would be looked for on the PATH
		program, err = findProgram([]string{absolute})
	}
	if err != nil {
		return Program{}, fmt.Errorf("the %s %s cannot be used:\n%v", role, path, err)
	}
	return program, nil
}

// Command finds the program of a command line.
func Command(line string) (Program, error) {
	args, err := text.Words(line)
	if err != nil {
		return Program{}, fmt.Errorf("command %q: %w", line, err)
	} else if len(args) == 0 {
		return Program{}, fmt.Errorf("command %q names no program", line)
	}
	return findProgram(args)
}

func findProgram(args []string) (Program, error) {
	path, err := exec.LookPath(args[0])
	if err != nil {
		return Program{}, fmt.Errorf("cannot run %s", strings.TrimPrefix(err.Error(), "exec: "))
	}
	return Program{Args: append([]string{path}, args[1:]...)}, nil
}
