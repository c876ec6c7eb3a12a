package grade

import (
	"context"
	"sync"
)

// InOrder calls work for 0 to n-1 on several goroutines, and hands the results
// to emit one at a time and in order. Work that returns last is the last one
// emitted, so the outcome does not depend on the number of jobs.
func InOrder[T any](ctx context.Context, jobs, n int, work func(ctx context.Context, i int) (result T, last bool), emit func(T)) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var mu sync.Mutex
	var workers sync.WaitGroup
	started, emitted, waiting := 0, 0, map[int]T{}
	jobs = min(jobs, n)
	for range jobs {
		workers.Add(1)
		go func() {
			defer workers.Done()
			mu.Lock()
			defer mu.Unlock()
			for started < n && ctx.Err() == nil {
				i := started
				started++
				mu.Unlock()
				result, last := work(ctx, i)
				mu.Lock()
				if waiting[i] = result; last {
					n = min(n, i+1)
				}
				for ; emitted < n && ctx.Err() == nil; emitted++ {
					next, ready := waiting[emitted]
					if !ready {
						break
					}
					delete(waiting, emitted)
					emit(next)
				}
				if emitted >= n {
					cancel() // later work that is still running no longer matters
				}
			}
		}()
	}
	workers.Wait()
}
