package grade

import (
	"context"
	"sync"
)

// InOrder calls work for 0 to n-1 on several goroutines, and hands the results
// to emit one at a time and in order. Work that returns last is the last one
// emitted, so the outcome does not depend on the number of jobs.
func InOrder[T any](
	ctx context.Context, jobs, n int, work func(ctx context.Context, i int) (result T, last bool), emit func(T),
) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s := &sequencer[T]{ctx: ctx, cancel: cancel, emit: emit, end: n, waiting: map[int]T{}}
	var workers sync.WaitGroup
	for range min(jobs, n) {
		workers.Add(1)
		go func() {
			defer workers.Done()
			for i, ok := s.claim(); ok; i, ok = s.claim() {
				result, last := work(ctx, i)
				s.deliver(i, result, last)
			}
		}()
	}
	workers.Wait()
}

// A sequencer hands out indexes, and puts their results back in order. Always,
// emitted ≤ claimed, and waiting holds the finished results between the two.
type sequencer[T any] struct {
	ctx    context.Context
	cancel context.CancelFunc
	emit   func(T)

	mu                    sync.Mutex
	claimed, emitted, end int
	waiting               map[int]T
}

func (s *sequencer[T]) claim() (i int, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.claimed >= s.end || s.ctx.Err() != nil {
		return 0, false
	}
	s.claimed++
	return s.claimed - 1, true
}

func (s *sequencer[T]) deliver(i int, result T, last bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting[i] = result
	if last {
		s.end = min(s.end, i+1)
	}
	for s.emitted < s.end && s.ctx.Err() == nil {
		next, ready := s.waiting[s.emitted]
		if !ready {
			return
		}
		delete(s.waiting, s.emitted)
		s.emit(next)
		s.emitted++
	}
	s.cancel() // later work that is still running no longer matters
}
