package interactive

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"judgekit/judge/internal/base/proc"
)

// An ending is how a dialogue ended.
type ending struct {
	solution, interactor proc.Result
	// interactorFirst is set if the interactor ended without having been told
	// that the solution had. Its verdict is then about what the solution said,
	// whichever of them was the quicker to exit.
	interactorFirst bool
	bothWait        bool // when the solution was stopped, each waited for the other
	lines           []Line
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

// talk holds the dialogue. accepts tells from the interactor's end whether the
// solution's end still matters; if not, the solution is stopped at once.
//
// A side reads the end of its input only when the judge has seen the other side
// exit, and neither ever gets SIGPIPE.
func talk(
	ctx context.Context, solutionCmd, interactorCmd proc.Command, accepts func(proc.Result) bool,
) (ending, error) {
	var said transcript
	toInteractor, err := newRelay(&said, "solution")
	if err != nil {
		return ending{}, err
	}
	defer toInteractor.close()
	toSolution, err := newRelay(&said, "interactor")
	if err != nil {
		return ending{}, err
	}
	defer toSolution.close()

	// The wait for the solution is not the interactor's time.
	interactorCmd.Excused = func(activity proc.Activity) bool {
		return waitsForOther(activity) && !isClosed(toInteractor.drained)
	}
	interactor, err := start(ctx, interactorCmd, toInteractor, toSolution)
	if err != nil {
		return ending{}, err
	}

	// The solution is excused a wait for an interactor that is at work, and one
	// that the relay causes. What remains is sleep, and a wait that would never end.
	var lastCount int64
	var bothWait atomic.Bool // at the last poll
	solutionCmd.Excused = func(activity proc.Activity) bool {
		count := said.count.Load()
		moved := count != lastCount
		lastCount = count
		waits := waitsForOther(activity) && !isClosed(interactor.ended)
		bothWait.Store(waits && !moved && waitsForOther(interactor.process.Activity()))
		return waits && !bothWait.Load()
	}
	solution, err := start(ctx, solutionCmd, toSolution, toInteractor)
	if err != nil {
		interactor.process.Stop(proc.NoLimit)
		<-interactor.ended
		return ending{}, err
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
	end := ending{interactorFirst: isClosed(interactor.ended)}
	if end.interactorFirst && !accepts(interactor.result) {
		solution.process.Stop(proc.NoLimit)
	}
	toInteractor.release()
	<-interactor.ended
	toSolution.release()
	<-solution.ended
	toInteractor.awaitDrained()
	toSolution.awaitDrained()

	end.solution, end.interactor = solution.result, interactor.result
	if toInteractor.flooded.Load() && end.solution.Broke == proc.NoLimit { // it exited before the relay had counted
		end.solution.Broke = proc.OutputLimit
	}
	end.bothWait = end.solution.Broke == proc.WallLimit && bothWait.Load()
	end.lines = said.lines()
	return end, cmp.Or(solution.err, interactor.err)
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
