// Package parallel spreads independent jobs over GOMAXPROCS threads, with results that don't depend on how many.
package parallel

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Each runs job(0) to job(n-1), and returns the error of the lowest job that failed. Jobs start in order, and none
// starts after a failure. A job's panic is raised again in the caller.
func Each(n int, job func(i int) error) error {
	return Workers(n, func() func(int) error { return job })
}

// Workers is [Each] for jobs that reuse scratch memory: every thread calls newWorker once.
func Workers(n int, newWorker func() (job func(i int) error)) error {
	var (
		next   atomic.Int64
		group  errgroup.Group
		mutex  sync.Mutex
		failed = n
		first  error
	)
	work := func() (crash error) {
		defer func() {
			if cause := recover(); cause != nil {
				next.Store(int64(n))
				crash = fmt.Errorf("%v\n%s", cause, debug.Stack())
			}
		}()
		job := newWorker()
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			if err := job(i); err != nil {
				next.Store(int64(n))
				mutex.Lock()
				if i < failed {
					failed, first = i, err
				}
				mutex.Unlock()
			}
		}
		return nil
	}
	if n == 0 {
		return nil
	}
	for range min(n, runtime.GOMAXPROCS(0)) - 1 {
		group.Go(work)
	}
	own := work() // the caller is awake already, and its stack has grown
	if crash := cmp.Or(group.Wait(), own); crash != nil {
		panic(crash)
	}
	return first
}
