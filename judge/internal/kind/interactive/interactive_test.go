//go:build unix

package interactive

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/kind/checker"
	"judgekit/scripts/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

var (
	roomy = proc.Limits{CPU: 10 * time.Second, Wall: 20 * time.Second, Memory: 64 << 20, Output: 4 << 20}
	quick = proc.Limits{CPU: 50 * time.Millisecond, Wall: 20 * time.Second}
	brief = proc.Limits{CPU: 10 * time.Second, Wall: 800 * time.Millisecond}
)

// converse judges a dialogue of two actors several times at once. That loads the
// machine, and varies the order in which the two sides end.
func converse(t *testing.T, interactor, solution string, limits proc.Limits, rounds int, check func(harness.Result)) {
	command := func(steps string, limits proc.Limits) proc.Command {
		words, err := text.Words(steps)
		testkit.Must(t, err)
		return proc.Command{Args: testkit.Actor(t, words...), Limits: limits}
	}
	talk := checker.Program{Name: "interactor", Command: command(interactor, proc.Limits{Wall: roomy.Wall})}
	judge := harness.Judge{Command: command(solution, limits), Decider: Interactor{Program: talk}, NeedsNoAnswer: true, Scratch: t.TempDir()}
	input := filepath.Join(testkit.Folder(t, testkit.Files{"in": ""}), "in")
	// Not judge.Cases: that resets this process's peak memory, while other tests' programs have inherited it.
	harness.InOrder(context.Background(), rounds, rounds, func(ctx context.Context, _ int) (harness.Result, bool) {
		return judge.Case(ctx, harness.Case{Input: input}), false
	}, check)
	if left, _ := os.ReadDir(judge.Scratch); len(left) > 0 {
		t.Errorf("temporary files are left: %v", left)
	}
}

const asks = `'print=1\n' expect=2`

func TestBlame(t *testing.T) {
	const racy, steady = 16, 2 // rounds, where the order of the ends can vary and where it cannot
	for name, c := range map[string]struct {
		interactor, solution string
		limits               proc.Limits
		rounds               int
		verdict              harness.Verdict
		message              string
	}{
		"accepted":                               {asks, `expect=1 'print=2\n'`, roomy, racy, "AC", ""},
		"writes on after acceptance":             {asks, `'print=2\n' drain flood=2`, roomy, steady, "AC", ""},
		"interactor fails":                       {"exit=3", "drain exit=1", roomy, racy, "ERROR", "exit status 3"},
		"interactor panics":                      {"drain nonsense", "", roomy, steady, "ERROR", "panic"},
		"rejected, then crashes":                 {asks, `'print=3\n' drain exit=9`, roomy, racy, "WA", `got "3\n"`},
		"wrong and crashes at once":              {asks, `'print=3\n' exit=9`, roomy, racy, "WA", `got "3\n"`},
		"rejected, then spins":                   {asks, `'print=3\n' spin`, roomy, steady, "WA", ""},
		"rejected as malformed":                  {"exit=2", "flood=3", roomy, steady, "PE", ""},
		"spins":                                  {asks, "spin", quick, steady, "TLE", "CPU time"},
		"sleeps":                                 {asks, "sleep", brief, steady, "TLE", "asleep or blocked"},
		"both wait":                              {asks, "drain", brief, steady, "TLE", "both sides wait"},
		"grows":                                  {asks, "touch=80 sleep", roomy, steady, "MLE", ""},
		"floods":                                 {"drain", "flood=5", roomy, steady, "OLE", ""},
		"crashes":                                {asks, "expect=1 exit=9", roomy, racy, "RE", `wrong answer got ""`},
		"crashes after acceptance":               {asks, `'print=2\n' drain exit=9`, roomy, racy, "RE", ""},
		"leaves early":                           {asks, "", roomy, racy, "WA", ""},
		"crashes, and then the interactor":       {"number", "exit=9", roomy, racy, "RE", "then the interactor failed"},
		"spins, and then the interactor crashes": {"number", "spin", quick, steady, "TLE", "CPU time"},
		"never flushes to one that crashes":      {"number", "drain", brief, steady, "TLE", "both sides wait"},
		"leaves early, and the interactor crashes": {"number", "", roomy, steady, "ERROR", "the solution ended first"},
		"never reads":                           {"serve=100", "ask=9", brief, 1, "TLE", "replies unread"},
		"writes much to a slow interactor":      {"nap=1400 drain", "flood=3", brief, 1, "AC", ""},
		"reads to the end of a closed stdout":   {"close expect=2", `drain 'print=2\n'`, roomy, racy, "AC", ""},
		"crashes at the end of a rejecting one": {"close burn=50 exit=1", "drain exit=9", roomy, steady, "WA", ""},
		"interactor is slow and large":          {"touch=80 nap=1400 " + asks, `expect=1 'print=2\n'`, proc.Limits{Wall: brief.Wall, Memory: roomy.Memory}, steady, "AC", ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if !proc.SeesDetails && strings.Contains(c.interactor, "nap=") {
				t.Skip("only Linux can tell an interactor that sleeps from one that waits")
			}
			if !proc.SeesDetails && (c.message == "both sides wait" || c.message == "replies unread") {
				c.message = "asleep or blocked" // the system shows no more
			}
			converse(t, c.interactor, c.solution, c.limits, c.rounds, func(got harness.Result) {
				dialogue, _ := got.Detail.(Dialogue)
				if got.Verdict != c.verdict || !strings.Contains(got.Message+dialogue.Aside, c.message) {
					t.Errorf("got %s, %q, %q", got.Verdict, got.Message, dialogue.Aside)
				}
			})
		})
	}
}

func TestTheTranscriptKeepsTheLastTurns(t *testing.T) {
	var said transcript
	for i := range 100 {
		said.add("solution", fmt.Append(nil, "? ", i))
		said.add("solution", []byte("\n"))
		said.add("interactor", []byte(strings.Repeat("x", 5000)))
		said.add("interactor", []byte(strings.Repeat("x", 5000)+"\nno\n"))
	}
	lines := said.lines()
	if len(lines) != 3*keptTurns/2 || lines[0] != (Line{"solution", "? 92"}) || len(lines[1].Text) > turnSize || lines[2].Text != "no" {
		t.Errorf("got %d lines, beginning with %.20q", len(lines), lines[:3])
	}
}
