package screens

// task is slow work, such as opening a level, that runs beside the window.
type task[T any] struct {
	finished chan struct{}
	value    T
	err      error
}

func startTask[T any](work func() (T, error)) *task[T] {
	t := &task[T]{finished: make(chan struct{})}
	go func() {
		t.value, t.err = work()
		close(t.finished)
	}()
	return t
}

// done reports whether value and err may be read.
func (t *task[T]) done() bool {
	select {
	case <-t.finished:
		return true
	default:
		return false
	}
}

// abandon hands the value to discard, once there is one.
func (t *task[T]) abandon(discard func(T)) {
	go func() {
		if <-t.finished; t.err == nil {
			discard(t.value)
		}
	}()
}
