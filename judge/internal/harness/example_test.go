//go:build unix

package harness_test

import (
	"context"
	"fmt"
	"log"
	"os/exec"
	"runtime"
	"time"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/harness"
)

// This judges the system's sort on three cases, with the harness alone.
func Example() {
	sort, err := exec.LookPath("sort")
	if err != nil {
		log.Fatal(err)
	}
	judge := harness.Judge{Command: proc.Command{
		Args:   []string{sort},
		Limits: harness.Limits(2*time.Second, 256<<20),
	}}
	cases := []harness.Case{
		{Name: "words", Input: "testdata/words.in", Answer: "testdata/words.out"},
		{Name: "numbers", Input: "testdata/numbers.in", Answer: "testdata/numbers.out"},
		{Name: "unsolved", Input: "testdata/words.in"},
	}
	judge.Cases(context.Background(), cases, runtime.NumCPU(), func(r harness.Result) {
		fmt.Printf("%s %s %q\n", r.Verdict, r.Case.Name, r.Message)
	})
	// Output:
	// AC words ""
	// WA numbers "line 1, column 1: expected \"9\", got \"10\""
	// NA unsolved "no expected output"
}
