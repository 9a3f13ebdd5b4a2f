package transport

// fifo is a queue that stops allocating once it has reached its working size.
type fifo[T any] struct {
	store []T
	head  int
}

// items returns the queue, oldest first. The slice is valid until the next push.
func (q *fifo[T]) items() []T { return q.store[q.head:] }

func (q *fifo[T]) len() int { return len(q.store) - q.head }

func (q *fifo[T]) push(item T) {
	if len(q.store) == cap(q.store) && q.head > len(q.store)/2 {
		kept := copy(q.store, q.items())
		clear(q.store[kept:])
		q.store, q.head = q.store[:kept], 0
	}
	q.store = append(q.store, item)
}

func (q *fifo[T]) pop() T {
	var zero T
	item := q.store[q.head]
	q.store[q.head] = zero
	q.head++
	if q.head == len(q.store) {
		q.store, q.head = q.store[:0], 0
	}
	return item
}
