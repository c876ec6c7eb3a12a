package checker

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/harness"
)

// CommandFor returns the program's command for one case.
func (p Program) CommandFor(paths Paths) proc.Command {
	args := []string{paths.Input, paths.Output, paths.Answer}
	if p.Kattis {
		args = append([]string{paths.Input, paths.Answer, paths.Feedback + string(filepath.Separator)}, p.Args...)
	}
	p.Command.Args = slices.Concat(p.Command.Args, args)
	return p.Command
}

// Verdict reads the program's verdict and message from the way that it ended.
// Its own failure is an error.
func (p Program) Verdict(paths Paths, run proc.Result) (harness.Verdict, string, error) {
	verdict, message := testlibVerdict(run), string(run.Stderr.Head)
	if p.Kattis {
		written := text.Start(filepath.Join(paths.Feedback, "judgemessage.txt"), proc.ExcerptSize)
		verdict, message = kattisVerdicts[run.Status], written+message
	}
	message = strings.TrimSpace(message)
	if verdict == "" || run.Broke != proc.NoLimit {
		message = strings.TrimSpace(message + "\n" + p.Caveat)
		failure := fmt.Sprintf("the %s failed: %s\n%s", p.Name, cmp.Or(run.Fault(), "exit status 0"), message)
		return harness.Error, "", errors.New(strings.TrimSpace(failure))
	}
	return verdict, message, nil
}

// These give the verdict for an exit status. Any other is the program's own
// failure. In testlib, 7 means points, and less than all of them is no pass.
var (
	testlibVerdicts = map[int]harness.Verdict{0: harness.AC, 1: harness.WA, 2: harness.PE, 7: harness.WA}
	kattisVerdicts  = map[int]harness.Verdict{42: harness.AC, 43: harness.WA}
)

// crashReport matches what a runtime prints when a program dies. Its exit
// status cannot tell: a Go panic gives PE's, and an uncaught exception WA's.
const crashReport = `(?m)^goroutine \d+ .*\[.*\]:$|^Traceback \(most recent call last\):|^Exception in thread "|` +
	`^  File ".*", line \d+$|^Error: Could not find or load main class|^==\d+==ERROR: |^Node\.js v\d|^\tfrom .*:\d+:in `

var (
	crashed = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(crashReport) })
	partial = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^partially correct\b`) })
)

// testlibVerdict returns the verdict of a testlib program, or "" if it failed.
func testlibVerdict(run proc.Result) harness.Verdict {
	switch {
	case run.Status < 0 || run.HidesCrash() || crashed().Match(run.Stderr.Tail):
		return ""
	case partial().Match(run.Stderr.Tail): // it exits with its score, which may be 0
		return harness.WA
	}
	return testlibVerdicts[run.Status]
}
