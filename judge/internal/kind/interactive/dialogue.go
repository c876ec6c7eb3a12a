// Package interactive runs a solution and an interactor, each reading what the
// other writes. The judge stands between them, to keep the end of what they
// say and to know who stopped first.
package interactive

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"judgekit/judge/internal/base/proc"
)

// An Outcome is how a dialogue ended.
type Outcome struct {
	Solution, Interactor proc.Result
	// InteractorFirst is set if the interactor ended without having been told
	// that the solution had. Its verdict is then about what the solution said,
	// whichever of them was the quicker to exit.
	InteractorFirst bool
	BothWait        bool // when the solution was stopped, each waited for the other
	Lines           []Line
}

// A side is one of the two programs.
type side struct {
	process *proc.Process
	ended   chan struct{}
	result  proc.Result // set, like err, before ended is closed
	err     error
}

func start(ctx context.Context, cmd proc.Command, in, out *relay) (*side, error) {
	cmd.Stdin, cmd.Stdout = in.listenersEnd, out.speakersEnd
	process, err := proc.Start(ctx, cmd)
	cmd.Stdin.Close()
	cmd.Stdout.Close()
	if err != nil {
		return nil, err
	}
	s := &side{process: process, ended: make(chan struct{})}
	go func() {
		s.result, s.err = process.Wait()
		proc.EndOrphans() // one that held the output open would keep the relay from ending
		close(s.ended)
	}()
	return s, nil
}

func isClosed(c chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

// Run holds the dialogue. accepts tells from the interactor's end whether the
// solution's end still matters; if not, the solution is stopped at once.
//
// A side reads the end of its input only when the judge has seen the other side
// exit, and neither ever gets SIGPIPE.
func Run(
	ctx context.Context, solutionCmd, interactorCmd proc.Command, accepts func(proc.Result) bool,
) (Outcome, error) {
	var said transcript
	toInteractor, err := newRelay(&said, Solution)
	if err != nil {
		return Outcome{}, err
	}
	defer toInteractor.close()
	toSolution, err := newRelay(&said, Interactor)
	if err != nil {
		return Outcome{}, err
	}
	defer toSolution.close()

	// The wait for the solution is not the interactor's time.
	interactorCmd.Excused = func(activity proc.Activity) bool {
		return waitsForOther(activity) && !isClosed(toInteractor.drained)
	}
	interactor, err := start(ctx, interactorCmd, toInteractor, toSolution)
	if err != nil {
		return Outcome{}, err
	}
	waits := &waitJudge{interactor: interactor, said: &said}
	solutionCmd.Excused = waits.excuse
	solution, err := start(ctx, solutionCmd, toSolution, toInteractor)
	if err != nil {
		interactor.process.Stop(proc.NoLimit)
		<-interactor.ended
		return Outcome{}, err
	}
	go toSolution.run(0, nil)
	go toInteractor.run(solutionCmd.Limits.Output, func() { solution.process.Stop(proc.OutputLimit) })

	select {
	case <-interactor.ended:
	case <-solution.ended:
		if !solution.result.Clean() {
			interactor.awaitRest(toInteractor)
		}
	}
	outcome := Outcome{InteractorFirst: isClosed(interactor.ended)}
	if outcome.InteractorFirst && !accepts(interactor.result) {
		solution.process.Stop(proc.NoLimit)
	}
	toInteractor.release()
	<-interactor.ended
	toSolution.release()
	<-solution.ended
	toInteractor.awaitDrained()
	toSolution.awaitDrained()

	outcome.Solution, outcome.Interactor = solution.result, interactor.result
	if toInteractor.flooded.Load() && outcome.Solution.Broke == proc.NoLimit { // it exited before the relay had counted
		outcome.Solution.Broke = proc.OutputLimit
	}
	outcome.BothWait = outcome.Solution.Broke == proc.WallLimit && waits.bothWait.Load()
	outcome.Lines = said.lines()
	return outcome, cmp.Or(solution.err, interactor.err)
}

// awaitRest lets the interactor deal with all that a failed solution said. It
// returns when the interactor has exited, or has nothing more to do.
func (s *side) awaitRest(input *relay) {
	select {
	case <-s.ended:
	case <-input.drained:
	}
	// One look can miss work that is passing from one thread to another.
	const looks, interval = 4, 5 * time.Millisecond
	for idle := 0; idle < looks && !isClosed(s.ended); idle++ {
		if activity := s.process.Activity(); activity == proc.Runnable || activity == proc.Exited {
			idle = 0
		}
		time.Sleep(interval)
	}
}

func waitsForOther(activity proc.Activity) bool {
	return activity == proc.Reading || activity == proc.Writing || activity == proc.Unknown
}

// A waitJudge decides which of the solution's waits count against it.
type waitJudge struct {
	interactor *side
	said       *transcript
	lastCount  int64
	bothWait   atomic.Bool // at the last poll
}

// excuse excuses a wait for an interactor that is at work, and one that the
// relay causes. What remains is sleep, and a wait that would never end.
func (w *waitJudge) excuse(activity proc.Activity) bool {
	count := w.said.count.Load()
	moved := count != w.lastCount
	w.lastCount = count
	if !waitsForOther(activity) || isClosed(w.interactor.ended) {
		w.bothWait.Store(false)
		return false
	}
	stuck := !moved && waitsForOther(w.interactor.process.Activity())
	w.bothWait.Store(stuck)
	return !stuck
}
