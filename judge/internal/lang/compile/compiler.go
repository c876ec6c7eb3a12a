package compile

import (
	"cmp"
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

// compile proves that the compiler works, and then has it build the submission.
func (j job) compile(ctx context.Context) (product, error) {
	var about strings.Builder
	_, err := j.invoke(ctx, j.tools.probe, func(stdout io.Reader) error {
		_, err := io.Copy(&about, io.LimitReader(stdout, 64<<10))
		return err
	})
	if err != nil {
		err = fmt.Errorf("%s does not work:\n%v", j.compiler[0], err)
		if len(j.others) == 0 {
			return product{}, err
		}
		// It may be a stub, as python3 is on Windows. The cache remembers the one that works.
		j.compiler, j.others = j.others[0], j.others[1:]
		return j.compile(ctx)
	}
	probed := strings.Split(strings.TrimRight(strings.ReplaceAll(about.String(), "\r", ""), "\n"), "\n")

	os.RemoveAll(j.out) // a damaged cache entry may have half filled it
	if err := os.Mkdir(j.out, 0o777); err != nil {
		return product{}, err
	}
	built, err := j.tools.compile(ctx, j, probed)
	built.Real = j.compiler[0]
	if path, err := exec.LookPath(filepath.Join(probed[len(probed)-1], j.tools.realPath)); err == nil {
		built.Real = path
	}
	return built, err
}

// blame returns the error for a build that failed: a CompileError if the source is at
// fault, and else another one.
//
// A message that names no line, such as a linker's, can mean a missing function or a
// broken install. To tell which, blame builds the toolchain's control, a tiny program that
// is surely right.
func (j job) blame(ctx context.Context, failure error) error {
	var complaint *source.CompileError
	if !errors.As(failure, &complaint) || pointsAtSource(complaint.Output) {
		return failure
	}
	name := filepath.Join(j.work, "Control"+filepath.Ext(j.Name))
	right, _ := source.FromText(name, []byte(j.tools.control), source.Options{})
	right.Alone, right.Installed = j.Alone, j.Installed
	control, err := j.workspace.newJob(right, j.options)
	if err := cmp.Or(err, os.WriteFile(name, right.Text, 0o666)); err != nil {
		return err
	}
	control = control.withoutFlags("-include", "-imacros").withoutFiles() // the user's files may be at fault
	control.isControl = true
	if _, err := control.compile(ctx); err != nil {
		return fmt.Errorf("%s cannot build even a tiny program here:\n%v", j.compiler[0], err)
	}
	return complaint
}

// pointsAtSource reports whether a complaint surely is about a line of the user's.
func pointsAtSource(complaint string) bool {
	namesLine := regexp.MustCompile(`\.[A-Za-z+]+(:\d+:|", line \d+)`)
	// A broken install shows at the line that imports or includes something.
	lacksLibrary := regexp.MustCompile(`could not import|is not in std|fatal error|can't find crate|cannot access`)
	return namesLine.MatchString(complaint) && !lacksLibrary.MatchString(complaint)
}

// machineTrouble matches the messages of a compiler that the machine let down.
const machineTrouble = `(?i)no space left on device|disk quota exceeded|not enough space|file too large|` +
	`file size limit|read-only file system|input/output error|too many open files|cannot allocate memory|` +
	`virtual memory exhausted|resource temporarily unavailable|killed signal|signal: killed|internal compiler error`

// invoke runs the compiler, and returns its messages with the user's name for
// the source. If it fails, they are a CompileError, unless the machine is
// plainly at fault. read takes the compiler's stdout; if it is nil, that is
// part of the messages.
func (j job) invoke(ctx context.Context, args []string, read func(io.Reader) error) (messages string, err error) {
	// Cmd.Environ drops the values that later ones override.
	env := (&exec.Cmd{Env: append(neutralEnvironment(), j.env...)}).Environ()
	var forLinker []string
	if j.links {
		forLinker = j.linkerFlags(args) // first, so that the user's own overrule them
	}
	command := proc.Command{Args: slices.Concat(j.compiler, forLinker, args), Dir: j.dir, Env: env, Limits: compilerLimits}
	command.PollSeldom = true
	command.KeepStderr = 4 << 20 // some 10,000 warnings may come before the first error
	run, err := proc.Run(ctx, command, read)
	if err != nil {
		return "", err
	}
	asShown := func(printed []byte) string {
		plain := regexp.MustCompile(styling).ReplaceAllString(string(printed), "")
		return strings.ReplaceAll(strings.TrimSpace(plain), j.path, j.Name)
	}
	if run.Clean() {
		return asShown(run.Stderr.Tail), nil // the warning that matters may come late
	}
	complaint := asShown(run.Stderr.Tail) // a linker's comes after all the warnings
	if fewer := withFallback(args, complaint); fewer != nil {
		return j.invoke(ctx, fewer, read)
	}
	// Linkers refuse a flag in many words, so all but an error in the source gets a second try.
	if forLinker != nil && !regexp.MustCompile(`:\d+: error: |error\[E\d`).MatchString(complaint) {
		j.links = false
		return j.invoke(ctx, args, read)
	}
	const longestMessage = 16_000 // characters; one error in a template can take thousands
	messages = fromFirstError(asShown(run.Stderr.Head), j.Name)
	messages = fmt.Sprintf("%.*s", longestMessage, messages)
	if messages == "" || run.Status < 0 {
		messages = strings.TrimSpace("the compiler failed: " + run.Fault() + "\n" + messages)
	}
	trouble := regexp.MustCompile(machineTrouble).FindString(messages + complaint)
	isQuoted := strings.Contains(string(j.Text), trouble)
	if trouble != "" && !isQuoted || run.Signal != 0 && run.Broke == proc.NoLimit {
		return "", fmt.Errorf("%s could not be built, through no fault of its own:\n%s", j.Name, messages)
	}
	return "", &source.CompileError{Output: messages, Hint: j.standardHint(args)}
}
