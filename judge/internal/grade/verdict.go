// Package grade judges a program on a problem's cases.
package grade

import (
	"judgekit/judge/internal/compare"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/proc"
)

// A Verdict is the outcome of a case or a problem.
type Verdict string

const (
	AC    Verdict = "AC"
	WA    Verdict = "WA"
	PE    Verdict = "PE"
	TLE   Verdict = "TLE"
	MLE   Verdict = "MLE"
	OLE   Verdict = "OLE"
	RE    Verdict = "RE"
	CE    Verdict = "CE"
	NA    Verdict = "NA"    // a clean run, with nothing to compare it to
	Error Verdict = "ERROR" // the judge could not do its job
)

// Failed reports whether the verdict is neither a pass nor NA.
func (v Verdict) Failed() bool { return v != AC && v != NA }

// A Result is one judged case.
type Result struct {
	Case       problem.Case
	Verdict    Verdict
	Message    string
	Run        proc.Result
	Difference *compare.Difference // behind a WA or PE, unless a checker decided
	// The start of each text, kept unless the case passed.
	Input, Expected, Output []byte
}

// decide ranks what can go wrong: a broken limit, then a crash, then the output.
func decide(run proc.Result, hasAnswer bool, difference *compare.Difference) (Verdict, string) {
	switch run.Broke {
	case proc.CPULimit, proc.WallLimit:
		return TLE, run.Fault()
	case proc.MemoryLimit:
		return MLE, run.Fault()
	case proc.OutputLimit:
		return OLE, run.Fault()
	}
	switch {
	case run.Status != 0:
		return RE, run.Fault()
	case !hasAnswer:
		return NA, "no expected output"
	case difference == nil:
		return AC, ""
	case difference.OnlySpace:
		return PE, difference.String()
	}
	return WA, difference.String()
}
