//go:build unix

package e2e

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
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
)

// The tests here run the real judge, as a user would.

var kitRoot, binDir string

func TestMain(m *testing.M) {
	kitRoot, _ = filepath.Abs("../..")
	binDir, _ = os.MkdirTemp("", "judge-test-")
	builds := [][]string{{".."}, {"../../scripts/actor"}}
	if info, _ := debug.ReadBuildInfo(); slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		builds[0] = []string{"-race", ".."}
	}
	for _, args := range builds {
		if out, err := exec.Command("go", append([]string{"build", "-o", binDir}, args...)...).CombinedOutput(); err != nil {
			panic(fmt.Sprintf("%v\n%s", err, out))
		}
	}
	code := m.Run()
	os.RemoveAll(binDir)
	os.Exit(code)
}

type files map[string]string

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
	d := &desk{T: t, dir: filepath.Join(t.TempDir(), "it's a {desk}"), temp: t.TempDir(), program: filepath.Join(binDir, "judge")}
	d.env = []string{
		"PATH=" + binDir + ":" + os.Getenv("PATH"), "TMPDIR=" + d.temp, "JUDGE_CACHE=" + filepath.Join(binDir, "cache"),
		"GORACE=atexit_sleep_ms=0 halt_on_error=1",
	}
	d.must(os.Mkdir(d.dir, 0o777))
	d.write(contents)
	return d
}

func (d *desk) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desk) path(name string) string { return filepath.Join(d.dir, name) }

func (d *desk) write(contents files) {
	d.Helper()
	// A fork elsewhere would keep a script open for writing, and so from running.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	for name, content := range contents {
		d.must(os.MkdirAll(filepath.Dir(d.path(name)), 0o777))
		d.must(os.WriteFile(d.path(name), []byte(content), 0o777))
	}
}

func (d *desk) read(name string) string {
	d.Helper()
	data, err := os.ReadFile(d.path(name))
	d.must(err)
	return string(data)
}

func (d *desk) exists(name string) bool {
	_, err := os.Stat(d.path(name))
	return err == nil
}

func (d *desk) setenv(variables ...string) { d.env = append(d.env, variables...) }

// need skips a test without its compiler. CI fails on any skip.
func (d *desk) need(program string) string {
	path, err := exec.LookPath(program)
	if err != nil {
		d.Skip(err)
	}
	return path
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
	p := &process{desk: d, cmd: exec.CommandContext(ctx, d.program, args...)}
	p.cmd.Dir, p.cmd.Env = d.dir, append(os.Environ(), d.env...)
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

// awaitEnd fails well before an actor would end by itself.
func (d *desk) awaitEnd(pid int) {
	d.Helper()
	for range 2000 {
		stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
		if syscall.Kill(pid, 0) != nil || bytes.Contains(stat, []byte(") Z ")) {
			return
		}
		time.Sleep(5 * time.Millisecond)
	}
	d.Errorf("process %d is still running", pid)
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
