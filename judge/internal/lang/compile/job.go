package compile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/lang/source"
)

// compilerLimits stop only a compiler that has run away.
var compilerLimits = proc.Limits{CPU: 10 * time.Minute, Wall: 5 * time.Minute, Memory: 4 << 30}

// A job is one build.
type job struct {
	source.Submission
	options   Options
	workspace *Workspace
	tools     toolchain

	compiler, flags []string
	path            string   // the absolute path at which the compiler finds the source
	work, out       string   // a scratch folder, and the folder in it that is cached
	dir             string   // where the compiler runs; empty for the current folder
	env             []string // added to the compiler's environment

	probed  []string          // the probe's lines
	read    []string          // the files that the compiler says it read
	summed  map[string]string // more such files, with their sums
	unknown bool              // it read more than that, so the build must not be cached
	learned learned
}

// learned holds what becomes known only by building. It is cached with the build.
type learned struct {
	Real                   string // the program behind the compiler's shim, or the compiler itself
	PublicClass, MainClass string // in Java
	Warnings               string
}

func (w *Workspace) newJob(s source.Submission, options Options) (*job, error) {
	j := &job{Submission: s, options: options, workspace: w, tools: toolchainOf(s.Language)}
	var err error
	if j.compiler, err = j.tools.findCompiler(s.Language); err != nil {
		return nil, err
	}
	if j.flags, err = Flags(s.Language); err != nil {
		return nil, err
	}
	if j.work, err = os.MkdirTemp(w.Dir, ""); err != nil {
		return nil, err
	}
	j.out = filepath.Join(j.work, "out")
	j.env = []string{"TMPDIR=" + w.Dir} // a killed compiler does not clean up
	if !s.Alone {
		j.path, err = filepath.Abs(s.Name)
		return j, err
	}
	j.flags = withoutOtherInputs(j.flags)
	j.path = filepath.Join(j.work, "alone", filepath.Base(s.Name))
	return j, errors.Join(os.Mkdir(filepath.Dir(j.path), 0o777), os.WriteFile(j.path, s.Text, 0o666))
}

// executable has an ending because Windows needs one, and no other system minds.
func (j *job) executable() string { return filepath.Join(j.out, "main.exe") }

// compile builds the submission, and finds out who is to blame if that fails.
func (j *job) compile(ctx context.Context) error {
	err := j.attempt(ctx)
	var complaint *source.CompileError
	if !errors.As(err, &complaint) || pointsAtSource(complaint.Output) {
		return err
	}
	// A linker's error, say, can be either's fault. A source that is surely right tells.
	control, err := source.FromText("Main"+filepath.Ext(j.Name), []byte(j.tools.control), source.Options{Alone: true})
	if err != nil {
		return err
	}
	trial, err := j.workspace.newJob(control, j.options)
	if err != nil {
		return err
	}
	if err := trial.attempt(ctx); err != nil {
		return fmt.Errorf("%s cannot build even a tiny program here:\n%v", j.compiler[0], err)
	}
	return complaint
}

func pointsAtSource(complaint string) bool {
	namesLine := regexp.MustCompile(`\.[A-Za-z+]+(:\d+:|", line \d+)`)
	// A broken install shows at the line that imports or includes something.
	lacksLibrary := regexp.MustCompile(`could not import|is not in std|fatal error|can't find crate|cannot access`)
	return namesLine.MatchString(complaint) && !lacksLibrary.MatchString(complaint)
}

func (j *job) attempt(ctx context.Context) error {
	if j.tools.prepare != nil {
		j.tools.prepare(j)
	}
	if err := j.probe(ctx); err != nil {
		return err
	}
	os.RemoveAll(j.out) // a damaged cache entry may have half filled it
	if err := os.Mkdir(j.out, 0o777); err != nil {
		return err
	}
	return j.tools.compile(ctx, j)
}

func (j *job) probe(ctx context.Context) error {
	var output []byte
	_, err := j.invoke(ctx, j.tools.probe, func(r io.Reader) (err error) {
		output, err = io.ReadAll(io.LimitReader(r, 64<<10))
		return err
	})
	if err != nil {
		return fmt.Errorf("%s does not work:\n%v", j.compiler[0], err)
	}
	j.probed = strings.Split(strings.ReplaceAll(strings.TrimRight(string(output), "\r\n"), "\r", ""), "\n")
	j.learned.Real, err = exec.LookPath(filepath.Join(j.probed[len(j.probed)-1], j.tools.realPath))
	if err != nil {
		j.learned.Real = j.compiler[0]
	}
	return nil
}

// runCompiler runs the compiler with these arguments, and keeps its warnings.
func (j *job) runCompiler(ctx context.Context, args ...[]string) (err error) {
	j.learned.Warnings, err = j.invoke(ctx, slices.Concat(args...), nil)
	return err
}

// machineTrouble matches the messages of a compiler that the machine let down.
const machineTrouble = `(?i)no space left on device|disk quota exceeded|not enough space|file too large|` +
	`file size limit|read-only file system|input/output error|too many open files|cannot allocate memory|` +
	`virtual memory exhausted|resource temporarily unavailable|killed signal|signal: killed|internal compiler error`

// invoke runs the compiler, and returns its messages with the user's name for
// the source. If it fails, they are a CompileError, unless the machine is
// plainly at fault. read takes the compiler's stdout; if it is nil, that is
// part of the messages.
func (j *job) invoke(ctx context.Context, args []string, read func(io.Reader) error) (messages string, err error) {
	printed := proc.Excerpt{HeadSize: proc.ExcerptSize}
	if read == nil {
		read = func(r io.Reader) error {
			printed.Drain(r)
			return nil
		}
	}
	// Cmd.Environ drops the values that later ones override.
	env := (&exec.Cmd{Env: append(neutralEnvironment(), j.env...)}).Environ()
	command := proc.Command{Args: slices.Concat(j.compiler, args), Dir: j.dir, Env: env, Limits: compilerLimits}
	command.Lax = true
	run, err := proc.Run(ctx, command, read)
	if err != nil {
		return "", err
	}
	messages = strings.TrimSpace(string(run.Stderr.Head) + "\n" + string(printed.Head))
	messages = strings.ReplaceAll(messages, j.path, j.Name)
	if run.Clean() {
		return messages, nil
	}
	if messages == "" || run.Status < 0 {
		messages = strings.TrimSpace("the compiler failed: " + run.Fault() + "\n" + messages)
	}
	trouble := regexp.MustCompile(machineTrouble).FindString(messages + string(run.Stderr.Tail))
	isQuoted := strings.Contains(string(j.Text), trouble)
	if trouble != "" && !isQuoted || run.Signal != 0 && run.Broke == proc.NoLimit {
		return "", fmt.Errorf("%s could not be built, through no fault of its own:\n%s", j.Name, messages)
	}
	return "", &source.CompileError{Output: messages}
}
