// Package interactive judges a solution that talks to an interactor. It takes
// a built interactor, and gives a harness.Decider.
//
// Start at Interactor.Decide, which says who is to blame. dialogue.go runs the
// two programs. The judge stands between them, in relay.go, to know who stopped
// first and to keep the end of what they say, in transcript.go.
package interactive

import (
	"context"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/kind/checker"
)

// An Interactor decides by talking to the solution. The Detail of its results
// is a Dialogue.
type Interactor struct {
	checker.Program
	Checker *checker.Program // has the last word after an acceptance; nil if there is none
}

// A Dialogue is what helps to understand a result.
type Dialogue struct {
	Lines    []Line // the last ones, the oldest first
	BothWait bool   // when the solution was stopped, each side waited for the other
	Aside    string // the interactor's message, if the verdict is not the interactor's
}

// Decide blames in Kattis's order: the first of its tests that fits decides.
func (in Interactor) Decide(ctx context.Context, t *harness.Trial) (harness.Result, error) {
	paths, err := checker.NewPaths(t)
	if err != nil {
		return harness.Result{}, err
	}
	command := in.CommandFor(paths)
	if t.Answer == nil && !in.Kattis { // testlib's last argument, the answer, is optional
		command.Args = command.Args[:len(command.Args)-1]
	}
	end, err := talk(ctx, t.Command, command, func(run proc.Result) bool {
		verdict, _, _ := in.Verdict(paths, run)
		return verdict == harness.AC
	})
	if err != nil {
		return harness.Result{}, err
	}

	r := harness.Ended(end.solution, "")
	dialogue := Dialogue{Lines: end.lines}
	verdict, message, err := in.Verdict(paths, end.interactor)
	switch {
	case err != nil: // the interactor failed by itself
	case verdict != harness.AC && end.interactorFirst:
		r.Verdict, r.Message = verdict, message
	case end.bothWait:
		r.Message, dialogue.BothWait = "both sides wait for the other", true
	case r.Verdict.Failed():
		dialogue.Aside = message
	case verdict == harness.AC && in.Checker != nil:
		r.Verdict, r.Message, err = in.Checker.Check(ctx, paths)
	default:
		r.Verdict, r.Message = verdict, message
	}
	r.Detail = dialogue
	return r, err
}
