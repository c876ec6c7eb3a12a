package harness

import (
	"cmp"
	"errors"

	"judgekit/judge/internal/base/proc"
)

// A Verdict says in a word how a case or a problem went.
type Verdict string

const (
	AC    Verdict = "AC"    // accepted
	WA    Verdict = "WA"    // a wrong answer
	PE    Verdict = "PE"    // only white space is wrong, which fails too
	TLE   Verdict = "TLE"   // over the time limit
	MLE   Verdict = "MLE"   // over the memory limit
	OLE   Verdict = "OLE"   // over the output limit
	RE    Verdict = "RE"    // a crash, or an exit status other than 0
	CE    Verdict = "CE"    // the build failed, so no case was run
	NA    Verdict = "NA"    // a clean run, on which nothing has decided
	Error Verdict = "ERROR" // the judge could not do its job
)

// Failed reports whether the verdict is neither a pass nor NA.
func (v Verdict) Failed() bool { return v != AC && v != NA }

// OutOfTimeOrMemory reports whether a verdict is TLE or MLE.
func (v Verdict) OutOfTimeOrMemory() bool { return v == TLE || v == MLE }

// A Result is one judged case.
type Result struct {
	Case    Case
	Verdict Verdict
	Message string      // the reason for the verdict
	Run     proc.Result // how the program ended, and what it used; zero if it never ran

	// These hold the start of each text, unless the case has passed.
	Input, Expected, Output []byte
	// Unread is set if the program seems to have read none of a stdin that had content.
	Unread bool
	// Detail is what the Decider saw, for whoever shows the result. Each Decider
	// says which type that has.
	Detail any
}

// Err returns why the judge could not do its job, or nil if it could.
func (r Result) Err() error {
	if r.Verdict != Error {
		return nil
	}
	return errors.New(r.Message)
}

// Ended returns the result of a run before anything has decided on its output.
// A broken limit outranks a crash. missing, if set, says why the run left no
// output to decide on, which is WA. A clean run with an output is NA.
func Ended(run proc.Result, missing string) Result {
	r := Result{Verdict: NA, Message: cmp.Or(run.Fault(), missing), Run: run}
	switch {
	case run.Broke == proc.CPULimit || run.Broke == proc.WallLimit:
		r.Verdict = TLE
	case run.Broke == proc.MemoryLimit:
		r.Verdict = MLE
	case run.Broke == proc.OutputLimit:
		r.Verdict = OLE
	case run.Status != 0:
		r.Verdict = RE
	case missing != "":
		r.Verdict = WA
	}
	return r
}
