package build

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"judgekit/judge/internal/proc"
	"judgekit/judge/internal/text"
)

// compilerLimits stop only a compiler that has run away.
var compilerLimits = proc.Limits{CPU: 10 * time.Minute, Wall: 5 * time.Minute, Memory: 4 << 30, Output: 1 << 20}

// A job is one build.
type job struct {
	lang            *language
	name, path      string // of the source: as the user gave it, and absolute
	source          []byte
	options         Options
	compiler, flags []string
	probed          []string          // the probe's lines
	vars            map[string]string // for the language's commands
	dir             string            // where the compiler runs
	env             []string          // added to the compiler's environment
}

func (w *Workspace) newJob(name string, options Options) (*job, error) {
	j := &job{lang: languageOf(name), name: name, options: options}
	var err error
	if j.source, err = text.ReadFile(name); err != nil {
		return nil, err
	}
	if j.lang == nil {
		return nil, fmt.Errorf("%s: the known endings are %s; use --cmd for other languages", name, strings.Join(Endings(), " "))
	}
	if j.compiler, err = j.lang.findCompiler(); err != nil {
		return nil, err
	}
	if j.flags, err = text.Words(os.Getenv(j.lang.flagsVar)); err != nil {
		return nil, fmt.Errorf("%s: %w", j.lang.flagsVar, err)
	}
	if j.path, err = filepath.Abs(name); err != nil {
		return nil, err
	}
	work, err := os.MkdirTemp(w.Dir, "")
	if err != nil {
		return nil, err
	}
	j.vars = map[string]string{"source": j.path, "work": work, "out": filepath.Join(work, "out")}
	j.env = append([]string{"TMPDIR=" + w.Dir}, j.lang.env...) // a killed compiler does not clean up
	if j.lang.inWork {
		j.dir = work
	}
	return j, nil
}

func (lang *language) findCompiler() ([]string, error) {
	if chosen := os.Getenv(lang.compilerVar); chosen != "" {
		program, err := Command(chosen)
		if err != nil {
			return nil, fmt.Errorf("the compiler in %s: %w", lang.compilerVar, err)
		}
		return program.Args, nil
	}
	for _, name := range lang.compilers {
		if path, err := exec.LookPath(name); err == nil {
			return []string{path}, nil
		}
	}
	return nil, fmt.Errorf("%s needs %s, which is not on the PATH", lang.name, strings.Join(lang.compilers, " or "))
}

func (j *job) compile(ctx context.Context) error {
	output, fault, err := j.runCompiler(ctx, j.lang.probe)
	if err != nil {
		return err
	} else if fault != "" {
		return fmt.Errorf("%s does not work:\n%s", j.compiler[0], fault)
	}
	j.probed = strings.Split(strings.ReplaceAll(strings.TrimRight(output, "\r\n"), "\r", ""), "\n")
	if j.vars["real"], err = exec.LookPath(filepath.Join(j.probed[len(j.probed)-1], j.lang.realPath)); err != nil {
		j.vars["real"] = j.compiler[0]
	}
	os.RemoveAll(j.vars["out"]) // a damaged cache entry may have half filled it
	if err := os.Mkdir(j.vars["out"], 0o777); err != nil {
		return err
	}
	if j.lang.stage != nil {
		if err := j.lang.stage(j); err != nil {
			return err
		}
	}
	if _, fault, err = j.runCompiler(ctx, j.lang.compile); err != nil || fault == "" {
		return err
	}
	fault = strings.ReplaceAll(fault, j.vars["source"], j.name)
	if j.lang.explain != nil {
		fault = j.lang.explain(j, fault)
	}
	return &CompileError{fault}
}

// runCompiler returns the compiler's output or, if it failed, its complaint.
func (j *job) runCompiler(ctx context.Context, args []string) (output, fault string, err error) {
	// Cmd.Environ drops the values that later ones override.
	env := (&exec.Cmd{Env: append(os.Environ(), j.env...)}).Environ()
	stdout, run, err := proc.Output(ctx, proc.Command{
		Args: slices.Concat(j.compiler, j.expand(args)), Dir: j.dir, Env: env, Limits: compilerLimits,
	})
	if err != nil || run.Fault() == "" {
		return string(stdout), "", err
	}
	fault = strings.TrimSpace(fmt.Sprintf("%s\n%.4000s", run.Stderr.Head, stdout))
	if fault == "" || run.Status < 0 {
		fault = strings.TrimSpace("the compiler failed: " + run.Fault() + "\n" + fault)
	}
	return "", fault, nil
}

// expand fills in a command in one pass, so a path that holds braces stays a path.
func (j *job) expand(command []string) (args []string) {
	var pairs []string
	for name, value := range j.vars {
		pairs = append(pairs, "{"+name+"}", value)
	}
	replacer := strings.NewReplacer(pairs...)
	for _, word := range command {
		if word == "{flags}" {
			args = append(args, j.flags...)
		} else {
			args = append(args, replacer.Replace(word))
		}
	}
	return args
}
