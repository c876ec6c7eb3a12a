// Package interactive judges a solution that talks to an interactor. It takes
// a built interactor, and gives a harness.Decider.
//
// Start at Interactor.Decide, which says who is to blame. dialogue.go runs the
// two programs. The judge stands between them, in relay.go, to know who stopped
// first and to keep the end of what they say, in transcript.go.
package interactive

import (
	"context"
	"fmt"
	"strings"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/kind/checker"
)

// An Interactor decides by talking to the solution. The Detail of its results
// is a Dialogue.
type Interactor struct {
	checker.Program
	Checker *checker.Program // has the last word after an acceptance; nil if there is none
	// DecidesAlone is set if the user has said that no checker is missing.
	DecidesAlone bool
	// Advice says what to do about an OUTPUT that nothing has checked.
	Advice string
}

// A Dialogue is what helps to understand a result.
type Dialogue struct {
	Lines []Line // the last ones, the oldest first
	Wait  Wait   // why the solution stood still, if it was stopped for that
	Aside string // what the interactor made of it, if the verdict is not the interactor's
}

// A Wait is a reason why a dialogue would never end.
type Wait string

const (
	BothWait   Wait = "both sides wait for the other"
	NeverReads Wait = "it keeps writing, and leaves the interactor's replies unread"
)

// Decide runs the dialogue, and says who is to blame. The first case of its switch that
// fits decides.
//
// The order is Kattis's, with one exception. People's own interactors often crash when
// their input ends early. If that is because the solution has crashed, the verdict is the
// solution's RE, and not an error of the interactor.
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
	case end.interactorFirst && verdict != harness.AC: // it rejected, or failed by itself
		r.Verdict, r.Message = verdict, message
	case r.Verdict.Failed():
		if dialogue.Wait = end.wait; end.wait != "" {
			r.Message = string(end.wait)
		} else if err != nil && !end.interactorStopped {
			dialogue.Aside, _, _ = strings.Cut("then "+err.Error(), "\n") // without its trace
		} else if message != "" {
			dialogue.Aside = "the interactor said: " + message
		}
		err = nil
	case err != nil:
		err = fmt.Errorf("the solution ended first, with exit status 0, and then %w", err)
	case verdict == harness.AC && in.Checker != nil:
		r.Verdict, r.Message, err = in.Checker.Check(ctx, paths)
	default:
		r.Verdict, r.Message = verdict, message
		if verdict == harness.AC && !in.DecidesAlone {
			err = in.checkOutput(t, paths.Output)
		}
	}
	r.Detail = dialogue
	return r, err
}

// checkOutput returns an error if the interactor's OUTPUT file needs a checker.
// Many interactors accept any answer, and only write it there. One that has the words
// of the case's answer is right, and of any other the judge cannot tell.
func (in Interactor) checkOutput(t *harness.Trial, path string) error {
	output, err := t.Open(path)
	if err != nil || output.Size == 0 {
		return nil
	}
	reason := "the case has no answer"
	if t.Answer != nil {
		difference, err := compare.Streams(t.Answer.Content(), output.Content(), compare.Rule{Mode: compare.Tokens})
		if difference == nil {
			return err
		}
		reason = "it is not the case's answer: " + difference.String()
	}
	return fmt.Errorf("the interactor wrote an OUTPUT that no checker judges, and %s\n%s", reason, in.Advice)
}
