package transport

import (
	"fmt"
	"slices"
	"time"
)

const (
	// maxQueuedFiles is how many files may wait to be sent.
	maxQueuedFiles = 16
	// chunkWindow is how far past its oldest unacknowledged chunk a sender may go.
	chunkWindow = 1024
)

// SendFile queues data to travel beyond the byte budget, as fast as the line
// allows. Files arrive whole and in order, each as a File event with its tag,
// and do not hold up messages. The caller must not change data afterwards.
func (c *Conn) SendFile(tag uint8, data []byte) error {
	switch {
	case c.err != nil:
		return c.err
	case len(data) > maxFile:
		return fmt.Errorf("a file of %d bytes is over the limit of %d", len(data), maxFile)
	case c.filesOut.queue.len() == maxQueuedFiles:
		return fmt.Errorf("%d files are already waiting to be sent", maxQueuedFiles)
	}
	c.filesOut.queue.push(outgoingFile{tag, data})
	return nil
}

// FilesPending returns how many files the peer has yet to acknowledge whole.
func (c *Conn) FilesPending() int { return c.filesOut.queue.len() }

// CancelFiles stops sending the pending files. The one under way may still
// arrive; if not, the peer discards its part when the next begins.
func (c *Conn) CancelFiles() {
	for c.filesOut.queue.len() > 0 {
		c.filesOut.finish()
	}
}

// Progress is how much of a file has arrived, in bytes.
type Progress struct {
	Tag         uint8
	Done, Total int
}

// Download returns the progress of the file that is arriving, if one is.
func (c *Conn) Download() (Progress, bool) { return c.filesIn.progress, c.filesIn.have != nil }

type outgoingFile struct {
	tag  uint8
	data []byte
}

// fileSender sends the first file of its queue, a chunk to a packet.
type fileSender struct {
	queue    fifo[outgoingFile]
	finished uint32
	started  int         // how many of the file's chunks have been sent at least once
	open     []openChunk // those of them not acknowledged, in order
	window   congestion
}

type openChunk struct {
	index  int
	packet uint64
	lost   bool
}

// next picks the chunk for a packet, if the congestion window has room for one.
func (s *fileSender) next(packet uint64) (chunk, bool) {
	if s.queue.len() == 0 {
		return chunk{}, false
	}
	flying, pick := 0, -1
	for i, c := range s.open {
		if !c.lost {
			flying++
		} else if pick < 0 {
			pick = i
		}
	}
	if flying >= s.window.packets() {
		return chunk{}, false
	}
	file := s.queue.items()[0]
	if pick < 0 {
		if s.started == chunkCount(len(file.data)) || len(s.open) > 0 && s.started-s.open[0].index >= chunkWindow {
			return chunk{}, false
		}
		pick = len(s.open)
		s.open = append(s.open, openChunk{index: s.started})
		s.started++
	}
	index := s.open[pick].index
	s.open[pick] = openChunk{index: index, packet: packet}
	data := file.data[index*chunkSize : min(len(file.data), (index+1)*chunkSize)]
	return chunk{s.finished + 1, file.tag, uint32(len(file.data)), uint32(index), data}, true
}

func (s *fileSender) find(packet uint64) int {
	return slices.IndexFunc(s.open, func(c openChunk) bool { return c.packet == packet })
}

func (s *fileSender) acked(packet uint64, rtt time.Duration, lastSent uint64) {
	i := s.find(packet)
	if i < 0 {
		return
	}
	size := len(s.queue.items()[0].data)
	if s.open[i].index < size/chunkSize { // a short chunk is quicker, and would mislead
		s.window.arrived(packet, rtt, lastSent)
	}
	s.open = slices.Delete(s.open, i, i+1)
	if len(s.open) == 0 && s.started == chunkCount(size) {
		s.finish()
	}
}

func (s *fileSender) lost(packet, lastSent uint64) {
	if i := s.find(packet); i >= 0 {
		s.open[i].lost = true
		s.window.lost(packet, lastSent)
	}
}

func (s *fileSender) finish() {
	s.queue.pop()
	s.finished++
	s.started, s.open = 0, s.open[:0]
}

// fileReceiver puts a file together. It takes memory as chunks arrive, not as they promise.
type fileReceiver struct {
	limit    int
	file     uint32
	progress Progress
	have     []bool // by chunk; nil between files
	base     int    // the first chunk missing
	data     []byte
}

func (r *fileReceiver) add(c chunk, to *inbox) *Error {
	if c.file > r.file {
		if r.limit == 0 || int(c.size) > r.limit {
			return &Error{BadData, fmt.Sprintf("a file of %d bytes is over the limit of %d", c.size, r.limit)}
		}
		*r = fileReceiver{
			limit: r.limit, file: c.file,
			progress: Progress{Tag: c.tag, Total: int(c.size)},
			have:     make([]bool, chunkCount(int(c.size))),
		}
	}
	index := int(c.index)
	switch {
	case c.file < r.file || r.have == nil:
		return nil
	case int(c.size) != r.progress.Total || index >= r.base+chunkWindow:
		return &Error{BadData, "the pieces of a file do not fit together"}
	case r.have[index]:
		return nil
	}
	r.grow(index*chunkSize + len(c.data))
	r.progress.Done += copy(r.data[index*chunkSize:], c.data)
	r.have[index] = true
	for r.base < len(r.have) && r.have[r.base] {
		r.base++
	}
	if r.base == len(r.have) {
		to.push(Event{Kind: File, Tag: r.progress.Tag, Data: r.data})
		*r = fileReceiver{limit: r.limit, file: r.file}
	}
	return nil
}

// grow makes data at least size long: by doubling, but never past the file's end.
func (r *fileReceiver) grow(size int) {
	if size > len(r.data) {
		grown := make([]byte, min(r.progress.Total, max(size, 2*len(r.data))))
		copy(grown, r.data)
		r.data = grown
	}
}
