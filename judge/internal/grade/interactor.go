package grade

import (
	"context"
	"os"

	"judgekit/judge/internal/base/proc"
	"judgekit/judge/internal/kind/interactive"
)

// interactor decides by letting a program talk to the solution.
type interactor struct {
	referee
	checker *checker // has the last word after an acceptance; nil if there is none
}

// decide blames in Kattis's order: the first of its tests that fits decides.
func (in interactor) decide(ctx context.Context, t trial) (ruling, error) {
	h, err := in.open(t)
	if err != nil {
		return ruling{}, err
	}
	defer os.RemoveAll(h.feedback)
	h.interactive = true
	accepts := func(run proc.Result) bool {
		verdict, _, _ := in.verdict(h, run)
		return verdict == AC
	}
	talk, err := interactive.Run(ctx, t.runner.command(), in.commandFor(h), accepts)
	if err != nil {
		return ruling{}, err
	}

	r := ruling{run: Run{Result: talk.Solution}, dialogue: talk.Lines}
	r.verdict, r.message, err = in.verdict(h, talk.Interactor)
	switch {
	case err != nil:
	case r.verdict != AC && talk.InteractorFirst:
	case !r.run.Clean():
		said := r.message
		r = failure(r.run)
		r.dialogue = talk.Lines
		if talk.BothWait {
			r.message = "both sides wait for the other"
			r.hint = "flush the output after each line that the interactor must answer"
		} else if said != "" {
			r.aside = "the interactor said: " + said
		}
	case r.verdict == AC && in.checker != nil:
		h.interactive = false
		r.verdict, r.message, err = in.checker.check(ctx, h)
	}
	return r, err
}
