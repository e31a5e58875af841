package main

import (
	"io"
	"sync"
	"time"
)

const (
	meterDelay    = 300 * time.Millisecond // a quick build needs no meter
	meterInterval = 100 * time.Millisecond
)

// progressMeter keeps one line of a terminal up to date.
type progressMeter struct {
	*console
	mu         sync.Mutex
	timer      *time.Timer // nil once it is stopped, or where there is no terminal
	now, drawn progressState
}

type progressState struct {
	stage       string
	done, total int
}

func startMeter(on *console) *progressMeter {
	m := &progressMeter{console: on}
	m.mu.Lock()
	defer m.mu.Unlock()
	if on.isTerminal {
		m.timer = time.AfterFunc(meterDelay, m.draw)
	}
	return m
}

func (m *progressMeter) update(stage string, done, total int) {
	if m.isTerminal {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.now = progressState{stage, done, total}
	}
}

// draw leaves an unchanged line alone, since Git may be asking for a password there.
func (m *progressMeter) draw() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.timer == nil {
		return
	}
	if m.now != m.drawn {
		line := m.now.stage + "..."
		if m.now.total > 1 {
			line = m.now.stage + ": " + grouped(m.now.done) + " of " + grouped(m.now.total)
		}
		m.printf("\r%-49s", line)
	}
	m.drawn = m.now
	m.timer.Reset(meterInterval)
}

func (m *progressMeter) stop() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.drawn.stage != "" {
		m.printf("\r%50s\r", "")
	}
	m.timer, m.drawn = nil, progressState{}
}

// yieldTo ends the meter at a command's first word on any of the consoles.
func (m *progressMeter) yieldTo(consoles ...*console) {
	for _, c := range consoles {
		c.Writer = afterMeter{c.Writer, m}
	}
}

type afterMeter struct {
	to    io.Writer
	meter *progressMeter
}

func (w afterMeter) Write(words []byte) (int, error) {
	w.meter.stop()
	return w.to.Write(words)
}
