// Package harness is the small judge. It takes a program and some cases, runs
// the program on each under limits, compares its output with the expected one,
// and gives a verdict for each case. Every case in the kit is judged here.
//
// It reads in this order, and example_test.go shows it in use:
//
//	harness.go  a Judge, and the way of a case through it
//	plain.go    the usual way to run and to decide: standard streams, and a diff
//	verdict.go  verdicts and results
//	trial.go    the files of a case while it is judged
//	folder.go   the private folder in which the program starts
//	order.go    many cases at once, with their results in order
//
// Other kinds of problem plug in from outside, at two seams. A Runner gets an
// input into the program and the output out of it. A Decider says whether that
// output is right.
//
// One rule holds throughout: whatever the program does is a verdict, and an
// error means that the judge could not do its job.
package harness

import (
	"context"
	"io"
	"os"
	"time"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/base/proc"
)

// A Case is an input file and the file of its expected output. Answer is empty
// if there is none.
type Case struct{ Name, Input, Answer string }

// A Runner runs the program once, on a trial's input, and hands read the output.
// read need not read all of it. The Result is one that Ended has made.
type Runner interface {
	Run(ctx context.Context, t *Trial, read func(io.Reader) error) (Result, error)
}

// A RunnerFunc is a function that serves as a Runner.
type RunnerFunc func(ctx context.Context, t *Trial, read func(io.Reader) error) (Result, error)

// Run calls the function.
func (f RunnerFunc) Run(ctx context.Context, t *Trial, read func(io.Reader) error) (Result, error) {
	return f(ctx, t, read)
}

// A Decider gives a trial its verdict. Most call t.Run, pass on a result that
// has failed, and otherwise rule on the output.
type Decider interface {
	Decide(ctx context.Context, t *Trial) (Result, error)
}

// A Judge judges one program. Only Command must be set. Judging changes
// nothing in a Judge, so it may judge several cases at once.
type Judge struct {
	// Command is the program and its limits. Unless it has a Dir, each run starts in
	// an empty folder of its own, as on an online judge, away from the cases.
	Command proc.Command
	Runner  Runner  // nil for Streams
	Decider Decider // nil for an exact Diff

	// AfterMLE holds other arguments for the program, such as other sizes for Java's heap.
	// Case tries them in turn after an MLE, until a run keeps the limits of time and memory.
	AfterMLE [][]string
	// Prepare, if set, may adjust each trial once its files are open.
	Prepare func(*Trial) error
	// NeedsNoAnswer is set if the Decider can do without an expected output.
	// Otherwise a case that has none is only run.
	NeedsNoAnswer bool
	// Raw is set if case files count byte for byte. Otherwise a byte order mark,
	// UTF-16 and CRLF change nothing.
	Raw bool
	// FixedOutputLimit is set if the output limit holds even for a case whose
	// expected output comes near it. Otherwise twice that is always allowed.
	FixedOutputLimit bool
	// Scratch is the folder for temporary files; empty for the system's.
	Scratch string
	// KeepOutput is how many bytes of the output a Result holds, if that is to be
	// more than an excerpt.
	KeepOutput int

	spareFolders chan string // empty ones, which the trials of one call of Cases share; else nil
}

// Limits returns the limits of a run that may take this much CPU time and
// memory. The other two only stop a program that sleeps or prints for ever.
func Limits(cpu time.Duration, memory int64) proc.Limits {
	return proc.Limits{CPU: cpu, Wall: 2*cpu + time.Second, Memory: memory, Output: 64 << 20}
}

// Cases judges up to jobs cases at once, and hands each the results one at a
// time, in the order of the cases. It stops early only when ctx ends. Fewer than
// one job count as one.
func (j Judge) Cases(ctx context.Context, cases []Case, jobs int, each func(Result)) {
	proc.ForgetPeak() // the judge's own peak would hide a smaller program's
	j.spareFolders = make(chan string, len(cases))
	InOrder(ctx, jobs, len(cases), func(ctx context.Context, i int) (r Result, last bool) {
		return j.Case(ctx, cases[i]), false
	}, each)
	close(j.spareFolders)
	for folder := range j.spareFolders {
		os.Remove(folder)
	}
}

// Case judges one case.
func (j Judge) Case(ctx context.Context, c Case) Result {
	first := j.once(ctx, c)
	if first.Verdict != MLE {
		return first
	}
	program := j.Command.Args[0]
	for _, args := range j.AfterMLE {
		j.Command.Args = append([]string{program}, args...)
		if again := j.once(ctx, c); !again.Verdict.OutOfTimeOrMemory() {
			return again
		}
	}
	return first
}

func (j Judge) once(ctx context.Context, c Case) Result {
	if c.Answer == "" && !j.NeedsNoAnswer {
		r := j.Output(ctx, c, func(io.Reader) error { return nil })
		if r.Verdict == NA {
			r.Message = "no expected output"
		}
		return r
	}
	if j.Decider == nil {
		j.Decider = Diff{Mode: compare.Exact}
	}
	return j.try(ctx, c, j.Decider.Decide)
}

// Output runs the program on a case, and hands read the output in place of
// deciding on it. A clean run is NA. If the case has no Input, the program gets
// the Stdin of the Command.
//
// A crash in a thread is RE here, since nothing else would show it. Where the output is
// judged, that alone decides, as on the home judge.
func (j Judge) Output(ctx context.Context, c Case, read func(io.Reader) error) Result {
	return j.try(ctx, c, func(ctx context.Context, t *Trial) (Result, error) {
		r, err := t.Run(ctx, read)
		if r.Run.HidesCrash() {
			r.Verdict, r.Message = RE, "a thread crashed, although the exit status was 0"
		}
		return r, err
	})
}

// try opens a case, has decide rule on it, and completes the result.
func (j Judge) try(ctx context.Context, c Case, decide func(context.Context, *Trial) (Result, error)) Result {
	t := &Trial{Judge: j}
	defer t.Close()
	if err := t.open(c); err != nil {
		return Result{Case: c, Verdict: Error, Message: err.Error()}
	}
	r, err := decide(ctx, t)
	if err != nil {
		r.Verdict, r.Message = Error, err.Error()
	}
	r.Case = c
	r.Unread = t.IsInputUnread()
	if r.Verdict != AC {
		r.Input, r.Expected, r.Output = t.Input.Start(), t.Answer.Start(), t.output.Head
	}
	// Only a failure needs enough of stderr to hold a whole trace, and many results may be waiting.
	if !r.Verdict.Failed() {
		r.Run.Stderr = proc.Excerpt{Tail: proc.End(r.Run.Stderr.Tail)}
	}
	return r
}
