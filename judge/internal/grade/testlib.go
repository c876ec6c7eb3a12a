package grade

import (
	"regexp"
	"strings"
	"sync"

	"judgekit/judge/internal/base/proc"
)

// testlib is the kit's own convention.
type testlib struct{}

func (testlib) args(h hearing) []string {
	if h.interactive && !h.hasAnswer {
		return []string{h.input, h.output}
	}
	return []string{h.input, h.output, h.answer}
}

// crashReport matches what a runtime prints when a program dies. Its exit
// status cannot tell: a Go panic gives PE's, and an uncaught exception WA's.
const crashReport = `(?m)^goroutine \d+ .*\[.*\]:$|^Traceback \(most recent call last\):|^Exception in thread "|` +
	`^  File ".*", line \d+$|^Error: Could not find or load main class|^==\d+==ERROR: |^Node\.js v\d|^\tfrom .*:\d+:in `

var (
	crashed = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(crashReport) })
	partial = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^partially correct\b`) })
)

func (testlib) verdict(_ hearing, run proc.Result) (Verdict, string) {
	const accepted, wrong, malformed, points = 0, 1, 2, 7
	message := strings.TrimSpace(string(run.Stderr.Head))
	switch {
	case run.Status < 0 || crashed().Match(run.Stderr.Tail):
		return Error, message
	case partial().Match(run.Stderr.Tail): // it exits with its score, which may be 0
		return WA, message
	case run.Status == accepted:
		return AC, message
	case run.Status == wrong || run.Status == points:
		return WA, message
	case run.Status == malformed:
		return PE, message
	}
	return Error, message
}
