// Package grade judges a program on a problem's cases.
package grade

import (
	"errors"
	"time"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/kind/interactive"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/lang/trace"
	"judgekit/judge/internal/problem"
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

// Blame returns the verdict for an error that kept a solution from running.
func Blame(err error) Verdict {
	if errors.As(err, new(*source.CompileError)) {
		return CE
	}
	return Error
}

// A Subject describes what is judged, as far as that is known.
type Subject struct {
	Problem  problem.Problem
	Solution string // the file or the command

	Time, Grace time.Duration // the time limit is their sum
	Memory      int64
	Method      string // how a case is decided, in a few words
	Warnings    string // the compiler's
}

// Describe returns the subject before anything is built.
func Describe(p problem.Problem, solution string) Subject {
	return Subject{Problem: p, Solution: solution, Time: p.Time, Memory: p.Memory}
}

// A Result is one judged case.
type Result struct {
	Case    problem.Case
	Verdict Verdict
	Message string
	Hint    string // what to set or try, if the judge has an idea
	Usage   proc.Usage
	Lines   []trace.Line // where the program crashed or was stopped, the innermost first
	// NeedsDebug is set if a build with checks would tell the line.
	NeedsDebug bool
	// Together is set if the case fails only in one process with the others.
	Together bool
	Evidence
}

// Evidence is the bulky part of a result. A passing case has only Stderr.
type Evidence struct {
	Input, Expected, Output []byte // the start of each
	Stderr                  string // the end of it, without a trace that is in Lines
	Difference              *compare.Difference
	Dialogue                []interactive.Line // nil unless the problem is interactive
}

// An Outcome is one judged problem.
type Outcome struct {
	Subject Subject
	Verdict Verdict
	Message string   // why the verdict is CE or Error
	Harm    string   // what became of case files that the solution changed
	Results []Result // without their evidence
}

// Stopped returns the outcome of a problem that an error kept from being judged.
func Stopped(subject Subject, err error) Outcome {
	return Outcome{Subject: subject, Verdict: Blame(err), Message: err.Error()}
}
