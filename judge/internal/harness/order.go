package harness

import (
	"context"
	"sync"
)

// InOrder calls work for 0 to n-1, on up to jobs goroutines, and hands emit the
// results one at a time and in order. If work reports that its result is the
// last, no later one is emitted. So what emit sees never depends on the jobs.
// Fewer than one job count as one.
func InOrder[T any](
	ctx context.Context, jobs, n int, work func(ctx context.Context, i int) (result T, last bool), emit func(T),
) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	// claimed counts the items that workers have taken, and emitted those that emit has
	// had. finished holds the results that are ready, but wait for an earlier one. A
	// worker holds the lock at all times, except while it calls work.
	var mu sync.Mutex
	var claimed, emitted int
	finished := map[int]T{}
	var workers sync.WaitGroup
	worker := func() {
		defer workers.Done()
		mu.Lock()
		defer mu.Unlock()
		for claimed < n && ctx.Err() == nil {
			i := claimed
			claimed++

			mu.Unlock()
			result, last := work(ctx, i)
			mu.Lock()

			finished[i] = result
			if last {
				n = min(n, i+1)
			}
			for emitted < n && ctx.Err() == nil {
				next, isReady := finished[emitted]
				if !isReady {
					break
				}
				delete(finished, emitted)
				emit(next)
				emitted++
			}
			if emitted == n {
				cancel() // later work that is still running no longer matters
			}
		}
	}
	for range min(max(jobs, 1), n) {
		workers.Add(1)
		go worker()
	}
	workers.Wait()
}
