// Package task runs slow work, such as opening a level, beside a window.
package task

// Task is work that runs on a goroutine of its own. Value and Err may be read once it is Done.
type Task[T any] struct {
	Value T
	Err   error

	finished chan struct{}
}

// Start begins the work.
func Start[T any](work func() (T, error)) *Task[T] {
	t := &Task[T]{finished: make(chan struct{})}
	go func() {
		t.Value, t.Err = work()
		close(t.finished)
	}()
	return t
}

// Done reports whether the work has ended. A nil task never has.
func (t *Task[T]) Done() bool {
	if t == nil {
		return false
	}
	select {
	case <-t.finished:
		return true
	default:
		return false
	}
}

// Wait returns once the work has ended.
func (t *Task[T]) Wait() { <-t.finished }

// Abandon hands the value to discard, once there is one.
func (t *Task[T]) Abandon(discard func(T)) {
	go func() {
		if <-t.finished; t.Err == nil {
			discard(t.Value)
		}
	}()
}
