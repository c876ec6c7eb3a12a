// Package compile turns a submission into a program to run.
package compile

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/lang/trace"
)

// A Program is ready to run for as long as its Workspace is open.
type Program struct {
	Args, Env   []string
	Grace       time.Duration  // extra time that its runtime needs to start
	OutOfMemory string         // on stderr when its runtime hit the memory limit first
	TraceSignal syscall.Signal // makes it print where it is; 0 if none does
	Sources     trace.Sources
	Warnings    string // the compiler's
}

// Options fit a build to the home judge.
type Options struct {
	Go     string // language version such as "1.14", or empty for the local one
	Memory int64
	Debug  bool // with the checks that find a bug's line
}

// A Workspace is a temporary folder. Programs run from copies in it, so
// nothing that happens to the cache can disturb a run.
type Workspace struct {
	Dir  string // emptied by Clear
	root string
	slow func(source string)
}

// Open makes a workspace. slow is told of a build that keeps the user waiting.
func Open(slow func(source string)) (*Workspace, error) {
	root, err := os.MkdirTemp("", "judge-")
	if err == nil {
		root, err = filepath.Abs(root)
	}
	if err != nil {
		return nil, err
	}
	w := &Workspace{Dir: filepath.Join(root, "work"), root: root, slow: slow}
	if err := os.Mkdir(w.Dir, 0o777); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// Clear removes the programs built so far, so that many problems take no more
// disk than one.
func (w *Workspace) Clear() {
	os.RemoveAll(w.Dir)
	os.Mkdir(w.Dir, 0o777) // the next build reports a failure
}

// Close removes all that the workspace's programs left: processes and files.
func (w *Workspace) Close() {
	proc.EndOrphans()
	os.RemoveAll(w.root)
}

// Build builds a submission, or takes its build from the cache. The error is a
// *source.CompileError only if the submission is at fault.
func (w *Workspace) Build(ctx context.Context, s source.Submission, options Options) (Program, error) {
	if s.Command != nil {
		args, err := findProgram(s.Command)
		return Program{Args: args, Env: neutralLocale()}, err
	}
	j, err := w.newJob(s, options)
	if err != nil {
		return Program{}, err
	}
	key := j.key()
	if !j.restore(key) {
		timer := time.AfterFunc(2*time.Second, func() { w.slow(s.Name) })
		defer timer.Stop()
		began := time.Now()
		if err := j.compile(ctx); err != nil {
			return Program{}, err
		}
		j.store(key, began)
	}

	program := Program{Args: []string{j.executable()}, Env: neutralEnvironment(), Warnings: j.learned.Warnings}
	program.Sources = trace.Sources{
		Language: s.Language,
		Files:    map[string]source.File{j.path: {Name: s.Name, Text: s.Text}},
	}
	j.tools.start(j, &program)
	program.Args, err = findProgram(program.Args)
	return program, err
}

// Helper builds a checker, interactor, generator or brute force. Its role
// begins any error, and none is a CompileError.
func (w *Workspace) Helper(ctx context.Context, role string, s source.Submission, memory int64) (Program, error) {
	program, err := w.Build(ctx, s, Options{Memory: memory})
	if err != nil {
		return Program{}, Unusable(role, s.Name, err)
	}
	return program, nil
}

// Unusable returns the error for a helper that cannot be read or built. It
// hides the cause's type, so that the solution is not blamed.
func Unusable(role, file string, cause error) error {
	return fmt.Errorf("the %s %s cannot be used:\n%v", role, file, cause)
}

// findProgram gives a command the absolute path of its program.
func findProgram(args []string) ([]string, error) {
	path, err := exec.LookPath(args[0])
	if err != nil {
		return nil, fmt.Errorf("cannot run %s", strings.TrimPrefix(err.Error(), "exec: "))
	}
	path, err = filepath.Abs(path)
	return append([]string{path}, args[1:]...), err
}
