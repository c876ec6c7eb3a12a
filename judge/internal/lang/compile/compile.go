// Package compile takes a submission, and gives a Program to run: from the cache
// if nothing that the build depends on has changed, and else from the compiler.
//
// Start at Workspace.Build. toolchain.go lists the languages, each of which has
// a file of its own. compiler.go runs a compiler, and tells the source's faults
// from the machine's, and messages.go finds its first error. cache.go, key.go and
// inputs.go decide what may be reused, and trim.go what is kept.
// alone.go builds without the user's set-up, for paste. preprocess.go shows what a build
// sees of C and C++, debug.go serves --debug, and link.go the linkers of macOS and Windows.
package compile

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/lang/trace"
)

// A Program is ready to run for as long as its Workspace is open.
type Program struct {
	Command    proc.Command // without limits
	Submission source.Submission
	Grace      time.Duration // extra time for its runtime's own work
	Sources    trace.Sources
	Warnings   string   // the compiler's
	Notes      []string // whole lines on what the build does not check
	// AfterMLE holds other arguments for the Command's program, under which it may need less memory.
	// They leave out the program, whose absolute path is found last.
	AfterMLE [][]string
	// Light builds it once more, with Options.Light. It is nil unless that would differ.
	Light func() (Program, error)
	// Preprocessed returns the user's code as this build saw it, with its macros and headers
	// in place, and without the lines of a false #if. It is nil except in C and C++.
	Preprocessed func() (string, error)
}

// Options fit a build to the home judge.
type Options struct {
	Go     string // language version such as "1.14", or empty for the local one
	Memory int64
	Debug  bool // with the checks that find a bug's line
	// Light leaves out those checks of Debug that take more than a constant time.
	Light bool
	// Macros are the home judge's -D flags for C and C++. Of those, Java gets ONLINE_JUDGE as a property.
	Macros []string
}

// A job is one submission to build, with the tools and folders for that. It is
// passed by value, so no step can change it for the next.
type job struct {
	source.Submission
	options   Options
	workspace *Workspace
	tools     toolchain

	compiler, flags []string
	others          [][]string // the compilers to try if that one does not work
	path            string     // the absolute path at which the compiler finds the source
	work, out       string     // a scratch folder, and the folder in it that is cached
	dir             string     // where the compiler runs; empty for the current folder
	env             []string   // added to the compiler's environment
	isControl       bool       // the source is the toolchain's control, and not the user's
	links           bool       // the compiler gets the linkerFlags

	// For a submission that is Alone, dropped holds the user's flags and variables that it
	// does without. installedFlags make the compiler find its Installed headers.
	dropped, installedFlags []string
}

// A product tells what became known by building. The files are in the job's out folder.
type product struct {
	Warnings    string
	Real        string // the compiler itself, if the one on the PATH is only a version manager's shim
	JavaRelease int    // such as 21

	read        []string          // the files that the compiler says it read
	summed      map[string]string // those that it read through a precompiled header, with their checksums
	uncacheable bool              // it may have read others too
}

// Build builds a submission, or takes its build from the cache. The error is a
// *source.CompileError only if the submission is at fault.
func (w *Workspace) Build(ctx context.Context, s source.Submission, options Options) (Program, error) {
	program := Program{Submission: s, Command: proc.Command{Args: s.Command, Env: neutralLocale()}}
	if s.Command == nil {
		j, err := w.newJob(s, options)
		if err != nil {
			return Program{}, err
		}
		key := j.key()
		program.Light = j.lightBuild(ctx, key)
		built, err := j.restoreOrCompile(ctx, key)
		if err != nil {
			if program.Light != nil && liesInPBDS(err) {
				return program.forPBDS()
			}
			return Program{}, j.blame(ctx, err)
		}
		if program.Light != nil && j.holdsPBDS() {
			return program.forPBDS()
		}
		program.Command = proc.Command{Args: []string{j.executable()}, Env: neutralEnvironment()}
		program.Warnings = built.Warnings
		program.Sources = trace.Sources{
			Language: s.Language,
			Files:    map[string]source.File{j.path: {Name: s.Name, Text: s.Text}},
		}
		if s.Language.IsC() {
			program.Preprocessed = func() (string, error) { return j.ownCode(ctx) }
		}
		j.tools.start(j, built, &program)
	}
	var err error
	program.Command.Args, err = findProgram(program.Command.Args)
	return program, err
}

// restoreOrCompile fills the job's out folder: from the cache, or else by a build that it then caches.
func (j job) restoreOrCompile(ctx context.Context, key string) (product, error) {
	w := j.workspace
	w.used = append(w.used, filepath.Base(entryPath(key)))
	if built, isCached := j.restore(key); isCached {
		return built, nil
	}
	timer := time.AfterFunc(2*time.Second, func() { w.tellSlow(j.Name) })
	defer timer.Stop()
	began := time.Now()
	built, err := j.compile(ctx)
	if err == nil {
		j.store(key, built, began)
	}
	w.spent.Add(int64(time.Since(began)))
	return built, err
}

func (w *Workspace) newJob(s source.Submission, options Options) (job, error) {
	j := job{Submission: s, options: options, workspace: w, tools: toolchains[s.Language]}
	compilers, err := findCompilers(s.Language)
	if err != nil {
		return job{}, err
	}
	j.compiler, j.others = compilers[0], compilers[1:]
	if j.flags, err = Flags(s.Language); err != nil {
		return job{}, err
	}
	if j.work, err = os.MkdirTemp(w.Dir, ""); err != nil {
		return job{}, err
	}
	j.out = filepath.Join(j.work, "out")
	j.env = []string{"TMPDIR=" + w.Dir} // a killed compiler does not clean up
	if s.Alone {
		j, err = j.alone()
	} else {
		j.path, err = filepath.Abs(s.Name)
	}
	if j.tools.prepare != nil {
		j = j.tools.prepare(j)
	}
	return j, err
}

// executable returns the path of the built program. It has an ending because
// Windows needs one, and no other system minds.
func (j job) executable() string { return filepath.Join(j.out, "main.exe") }

// findProgram gives a command the absolute path of its program.
func findProgram(args []string) ([]string, error) {
	path, err := exec.LookPath(args[0])
	if err != nil {
		return nil, fmt.Errorf("cannot run %s", strings.TrimPrefix(err.Error(), "exec: "))
	}
	path, err = filepath.Abs(path)
	return append([]string{path}, args[1:]...), err
}
