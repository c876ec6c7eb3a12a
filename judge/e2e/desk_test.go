//go:build unix

package e2e

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"judgekit/judge/internal/base/proc"
	"judgekit/scripts/testkit"
)

// The tests here run the real judge, as a user would. They are for what needs a
// whole process: flags, exit statuses, signals, reports and compilers.

func TestMain(m *testing.M) {
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP) // under nohup, the judge would inherit "ignore"
	debug.SetGCPercent(20)                                 // see prepare
	testkit.Main(m)
}

type files = testkit.Files

var (
	kitRoot  = testkit.Root
	watchKit = sync.OnceFunc(func() { testkit.Watch(kitRoot) }) // the judge reads its problems and its script
)

// The shim of a version manager takes ten times as long to start as Python does.
var linkPython = sync.OnceFunc(func() {
	if real, err := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output(); err == nil {
		os.Symlink(strings.TrimSpace(string(real)), filepath.Join(testkit.Scratch, "bin", "python3"))
		os.Setenv("PATH", filepath.Join(testkit.Scratch, "bin")+":"+os.Getenv("PATH"))
	}
})

// judgeProgram builds the judge, with the race detector if the tests have that.
func judgeProgram(t *testing.T) string {
	watchKit()
	var flags []string
	if info, _ := debug.ReadBuildInfo(); slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		flags = []string{"-race"}
	}
	return testkit.Build(t, "judge", filepath.Join(kitRoot, "judge"), flags...)
}

// A desk is a user's folder, with a temporary folder of its own.
type desk struct {
	*testing.T
	dir, temp string
	program   string
	env       []string
	stdin     string
}

func newDesk(t *testing.T, contents files) *desk {
	t.Parallel()
	d := &desk{T: t, dir: filepath.Join(t.TempDir(), "it's a {desk}"), temp: t.TempDir(), program: judgeProgram(t)}
	linkPython()
	d.env = []string{
		"PATH=" + filepath.Dir(testkit.Actor(t)[0]) + ":" + os.Getenv("PATH"), "TMPDIR=" + d.temp,
		"GORACE=atexit_sleep_ms=0 halt_on_error=1",
	}
	d.must(os.Mkdir(d.dir, 0o777))
	d.write(contents)
	return d
}

func (d *desk) must(err error) {
	d.Helper()
	testkit.Must(d, err)
}

func (d *desk) path(name string) string { return filepath.Join(d.dir, name) }

func (d *desk) write(contents files) {
	d.Helper()
	testkit.Write(d, d.dir, contents)
}

func (d *desk) read(name string) string {
	d.Helper()
	return testkit.Read(d, d.path(name))
}

func (d *desk) exists(name string) bool {
	_, err := os.Stat(d.path(name))
	return err == nil
}

func (d *desk) setenv(variables ...string) { d.env = append(d.env, variables...) }

func (d *desk) need(program string) string { return testkit.Need(d, program) }

// needFlags skips the test unless a C or C++ compiler builds a program with these flags.
func (d *desk) needFlags(compiler string, flags ...string) {
	build := exec.Command(d.need(compiler), append(flags, "-o", filepath.Join(d.TempDir(), "a"), "-x", "c", "-")...)
	build.Stdin = strings.NewReader("int main(void) { return 0; }")
	if complaint, err := build.CombinedOutput(); err != nil {
		d.Skipf("%s cannot build with %s: %s", compiler, flags, complaint)
	}
}

// hasGCC reports whether g++ is GCC. On a Mac it is Clang.
func (d *desk) hasGCC() bool {
	about, _ := exec.Command(d.need("g++"), "--version").Output()
	return strings.Contains(string(about), "Free Software Foundation")
}

// needDetails skips the test on a system that cannot do what Linux can.
func (d *desk) needDetails(what string) {
	if !proc.SeesDetails {
		d.Skip("only Linux can " + what)
	}
}

type output struct {
	mu   sync.Mutex
	data bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.data.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.data.String()
}

// A process is a judge that has been started.
type process struct {
	*desk
	cmd            *exec.Cmd
	stdout, stderr output
}

func (d *desk) start(args ...string) *process {
	d.Helper()
	p := d.prepare(args...)
	d.must(p.cmd.Start())
	return p
}

// startTyping starts the judge with a stdin that stays open.
func (d *desk) startTyping(args ...string) (*process, io.WriteCloser) {
	d.Helper()
	p := d.prepare(args...)
	p.cmd.Stdin = nil
	keyboard, err := p.cmd.StdinPipe()
	d.must(err)
	d.must(p.cmd.Start())
	return p, keyboard
}

func (d *desk) prepare(args ...string) *process {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	program := d.program
	if !proc.SeesDetails && slices.Contains(args, "--memory") {
		// Here the judge may count this process's peak memory as its own, and that would hide a
		// solution's. So a small shell starts it, as for a user. The exit keeps the shell from becoming the judge.
		program, args = "sh", append([]string{"-c", `"$0" "$@"; exit`, program}, args...)
	}
	p := &process{desk: d, cmd: exec.CommandContext(ctx, program, args...)}
	// Programs start in private folders. Through $DESK they reach the test's own files.
	p.cmd.Dir, p.cmd.Env = d.dir, slices.Concat(os.Environ(), d.env, []string{"DESK=" + d.dir})
	p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = strings.NewReader(d.stdin), &p.stdout, &p.stderr
	d.Cleanup(cancel)
	return p
}

// wait checks the exit status, and that the output holds each fragment.
func (p *process) wait(status int, fragments ...string) *process {
	p.Helper()
	p.cmd.Wait()
	all := p.stdout.String() + p.stderr.String()
	if got := p.cmd.ProcessState.ExitCode(); got != status {
		p.Fatalf("%q: exit status %d, want %d\n%.4000s", p.cmd.Args[1:], got, status, all)
	}
	for _, fragment := range fragments {
		if !strings.Contains(all, fragment) {
			p.Fatalf("%q: no %q in\n%.4000s", p.cmd.Args[1:], fragment, all)
		}
	}
	return p
}

// lacks checks that the output holds none of the fragments.
func (p *process) lacks(fragments ...string) *process {
	p.Helper()
	for _, fragment := range fragments {
		if all := p.stdout.String() + p.stderr.String(); strings.Contains(all, fragment) {
			p.Fatalf("%q: %q is in\n%.4000s", p.cmd.Args[1:], fragment, all)
		}
	}
	return p
}

func (p *process) awaitOutput(fragment string) {
	p.Helper()
	p.await(fragment, func() bool { return strings.Contains(p.stdout.String(), fragment) })
}

// expectRun returns a function that waits for the next run of --watch that shows a pattern.
func (p *process) expectRun() func(pattern string) {
	seen := 0
	return func(pattern string) {
		p.Helper()
		run := regexp.MustCompile(`(?s)` + pattern + `.*Watching`)
		p.await(pattern, func() bool { return run.MatchString(p.stdout.String()[seen:]) })
		seen = len(p.stdout.String())
	}
}

func (p *process) interrupt(fragments ...string) *process {
	p.Helper()
	p.must(p.cmd.Process.Signal(os.Interrupt))
	return p.wait(130, fragments...)
}

// A document is the JSON of test or stress.
type document struct {
	OK       bool
	Problems []struct {
		Name, Verdict, Message string
		Cases                  []caseResult
	}
	Runs                                                   int
	Verdict, Message, Input, Expected, Output, Saved, Line string
}

type caseResult struct {
	Name, Verdict, Message string
	Hint, Line             string
	CPUMs, WallMs          float64
	MemoryKB               int
	MemoryExact            bool
}

func (p *process) document() (doc document) {
	p.Helper()
	p.must(json.Unmarshal([]byte(p.stdout.String()), &doc))
	if doc.OK != p.cmd.ProcessState.Success() {
		p.Errorf("ok is %v, but the judge ended with %v", doc.OK, p.cmd.ProcessState)
	}
	return doc
}

// verdict judges one problem, and checks its verdict and the exit status.
func (d *desk) verdict(want string, args ...string) []caseResult {
	d.Helper()
	status, known := map[string]int{"AC": 0, "ERROR": 2}[want]
	if !known {
		status = 1
	}
	got := d.start(append(args, "--json")...).wait(status).document().Problems[0]
	if got.Verdict != want {
		d.Fatalf("%q: got %+.300v, want %s", args, got, want)
	}
	return got.Cases
}

// await polls for a condition. Its deadline only keeps a failing test from hanging.
func (d *desk) await(what string, condition func() bool) {
	d.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !condition(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.Fatal("gave up waiting for ", what)
		}
	}
}

func (d *desk) awaitPID(file string) (pid int) {
	d.Helper()
	d.await(file, func() bool {
		data, _ := os.ReadFile(d.path(file))
		pid, _ = strconv.Atoi(strings.TrimSpace(string(data)))
		return pid > 0
	})
	return pid
}

func (d *desk) awaitEnd(pid int) {
	d.Helper()
	testkit.AwaitEnd(d, pid)
}

func (d *desk) checkNoTemporaryFile() {
	d.Helper()
	if left, _ := os.ReadDir(d.temp); len(left) > 0 {
		d.Errorf("temporary files are left: %v", left)
	}
}

// goPrinting returns a Go solution that prints an expression.
func goPrinting(expression string) string {
	return "package main\n\nimport \"fmt\"\n\nfunc main() { fmt.Println(" + expression + ") }\n"
}

// script returns a program that takes the actor's steps, whatever its arguments are.
func script(steps string) string { return "#!/bin/sh\nexec actor " + steps + "\n" }
