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
	// interactorFirst is set if the interactor ended before it could read the end of its
	// input. Its verdict is then about what the solution said, and not about the solution
	// having gone. That holds even if the solution was in fact the first to exit.
	interactorFirst   bool
	interactorStopped bool // the judge did not wait for its end
	wait              Wait // why the solution stood still, if it was stopped for that
	lines             []Line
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
		proc.EndOrphans() // a child that held the output open would keep the relay from ending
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

// talk runs the two programs until both have ended. accepts reports whether the
// interactor's result is an acceptance. After a rejection, the solution is stopped at
// once.
//
// The judge keeps each pipe open until it has seen the program at its other end exit. So
// it knows which of the two ended by itself, and neither ever gets SIGPIPE.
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

	// The interactor is not charged for waiting, as long as the solution may still say
	// more.
	interactorCmd.Excused = func(activity proc.Activity) bool {
		return waitsForOther(activity) && !isClosed(toInteractor.drained)
	}
	interactor, err := start(ctx, interactorCmd, toInteractor, toSolution)
	if err != nil {
		return ending{}, err
	}

	// The solution is not charged for waiting on an interactor that is at work, or on the
	// relay. It is charged if it sleeps, and if it waits for something that will never
	// come.
	var lastCount int64
	// Each poll of the solution sets wait and isSeen. The polls stop when the solution
	// has ended, and only then does the code below read the two variables.
	var wait Wait
	var isSeen bool // the system told what the solution waits for; if not, it may only sleep
	solutionCmd.Excused = func(activity proc.Activity) bool {
		count := said.count.Load()
		moved := count != lastCount
		lastCount = count
		isSeen = activity != proc.Unknown
		before := wait
		wait = ""
		switch {
		case !waitsForOther(activity) || isClosed(interactor.ended):
			return false
		case activity == proc.Writing && proc.Unread(toSolution.to) > 0:
			wait = NeverReads
		case !moved && waitsForOther(interactor.process.Activity()):
			wait = BothWait
		}
		// An interactor may close its stdout and go on reading. The solution is shown that
		// end of its input only once both have waited for two polls. Any sooner, it might
		// crash at that end, and be RE although the interactor was about to exit with WA.
		if wait == BothWait && before == BothWait && isClosed(toSolution.drained) {
			toSolution.release()
		}
		return wait == ""
	}
	solution, err := start(ctx, solutionCmd, toSolution, toInteractor)
	if err != nil {
		interactor.process.Stop(proc.NoLimit)
		<-interactor.ended
		return ending{}, err
	}
	go toSolution.run(0, nil)
	go toInteractor.run(solutionCmd.Limits.Output, func() { solution.process.Stop(proc.OutputLimit) })

	var gaveUp atomic.Bool
	select {
	case <-interactor.ended:
	case <-solution.ended:
		if solution.result.Broke != proc.NoLimit { // it may have said more than the interactor could ever work through
			patience := time.AfterFunc(time.Second, func() {
				gaveUp.Store(true)
				interactor.process.Stop(proc.NoLimit)
			})
			defer patience.Stop()
		}
		if !solution.result.Clean() {
			interactor.awaitRest(toInteractor)
		}
	}
	end := ending{interactorFirst: isClosed(interactor.ended) && !gaveUp.Load()}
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
	if toInteractor.flooded.Load() && end.solution.Broke == proc.NoLimit { // it exited before the relay saw it pass the limit
		end.solution.Broke = proc.OutputLimit
	}
	if end.solution.Broke == proc.WallLimit && isSeen {
		end.wait = wait
	}
	end.interactorStopped = gaveUp.Load()
	end.lines = said.lines()
	return end, cmp.Or(solution.err, interactor.err)
}

// awaitRest gives the interactor time to read all that a failed solution has said, since
// it may yet reject that. It returns when the interactor has exited, or is idle.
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
