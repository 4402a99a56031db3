package parallel

import (
	"runtime"
	"sync"
)

// InOrder fills n buffers in parallel, and drains them one at a time, from 0 up, until drain fails. A buffer that is
// drained is filled again. A thread that is ahead leaves its buffer to the one that is behind, and goes on.
func InOrder[T any](n int, fill func(i int, buffer *T), drain func(i int, buffer *T) error) error {
	const buffersPerThread = 4
	q := &reorderQueue[T]{filled: make([]*T, buffersPerThread*runtime.GOMAXPROCS(0))}
	q.moved.L = &q.mutex
	return Each(n, func(i int) error {
		buffer, isDone := q.reserve(i), false
		if buffer == nil {
			return nil
		}
		defer func() {
			if !isDone { // by an error or a panic
				q.stop()
			}
		}()
		fill(i, buffer)
		for i, buffer = q.deliver(i, buffer); buffer != nil; i, buffer = q.advance(buffer) {
			if err := drain(i, buffer); err != nil {
				return err
			}
		}
		isDone = true
		return nil
	})
}

// reorderQueue holds the buffers that were filled before their turn.
type reorderQueue[T any] struct {
	mutex     sync.Mutex
	moved     sync.Cond
	next      int  // the buffer that is being drained, or waited for
	filled    []*T // a ring, by number
	spare     []*T
	isStopped bool
}

// reserve waits for room for buffer i. It returns nil if there never will be.
func (q *reorderQueue[T]) reserve(i int) *T {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for i >= q.next+len(q.filled) && !q.isStopped {
		q.moved.Wait()
	}
	last := len(q.spare) - 1
	switch {
	case q.isStopped:
		return nil
	case last < 0:
		return new(T)
	}
	buffer := q.spare[last]
	q.spare = q.spare[:last]
	return buffer
}

// deliver adds a buffer, and takes the one whose turn it is.
func (q *reorderQueue[T]) deliver(i int, buffer *T) (int, *T) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.filled[i%len(q.filled)] = buffer
	return q.take()
}

// advance ends the turn of a buffer, and takes the next.
func (q *reorderQueue[T]) advance(drained *T) (int, *T) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.next, q.spare = q.next+1, append(q.spare, drained)
	q.moved.Broadcast()
	return q.take()
}

// take returns a nil buffer if the next is not yet filled, or another thread has it.
func (q *reorderQueue[T]) take() (i int, buffer *T) {
	slot := &q.filled[q.next%len(q.filled)]
	buffer, *slot = *slot, nil
	return q.next, buffer
}

func (q *reorderQueue[T]) stop() {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.isStopped = true
	q.moved.Broadcast()
}
