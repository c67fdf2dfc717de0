package engine

import (
	"os"
	"runtime"
	"unsafe"

	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
	"darwindeck/gosim/x86"
)

// mode is what machine code does when a seat has a move to make.
type mode uint8

const (
	stopping   mode = iota
	playingOut      // makes a random move
	tallying        // makes a random move with the seat's own dice, and counts it
	modes
)

// Machine code returns one of these, or the place of an instruction that it leaves to execute.
const (
	stopped = -1
	capped  = -2 // less the wire.Cap
)

// native is a program as machine code. It plays exactly as the interpreter does with no watcher.
type native struct {
	enter   uintptr
	entries [modes][]uintptr // by place in the program
}

var interpretOnly = os.Getenv("DARWINDECK_INTERPRET") == "1"

// translate gives nil where machine code cannot be run.
func translate(p *program.Program) any {
	if interpretOnly {
		return (*native)(nil)
	}
	n, t := &native{}, newTranslator(p)
	var labels [modes][]x86.Label
	for mode := range modes {
		n.entries[mode] = make([]uintptr, len(p.Code))
		labels[mode] = t.translate(mode, n.entries[mode])
	}
	start, err := x86.Install(n, t.Code())
	if err != nil {
		return (*native)(nil)
	}
	n.enter = start + uintptr(t.Offset(t.enter))
	for mode, labels := range labels {
		for pc, step := range p.Unseen {
			n.entries[mode][pc] = start + uintptr(t.Offset(labels[step.At]))
		}
	}
	return n
}

// run goes on from m.pc to the next stop. Only machine code heeds the mode.
func (m *Machine) run(mode mode) {
	m.fuel = stepCap
	if m.native == nil || m.Watcher != nil {
		m.interpret()
		m.expose()
	} else {
		m.runNative(mode)
	}
	if steps := stepCap - m.fuel; steps > freeSteps {
		m.Work += uint64(steps >> stepsPerMoveShift)
	}
}

func (m *Machine) runNative(mode mode) {
	n := m.native
	for at := m.pc; ; {
		exit := x86.Call(n.enter, n.entries[mode][at], unsafe.Pointer(m))
		runtime.KeepAlive(n)
		if exit == stopped {
			return
		}
		if exit < stopped {
			m.giveUp(wire.Cap(capped - exit))
			return
		}
		in := m.P.Unseen[exit]
		if in, _ = m.execute(in, m.R[in.C]+in.K); in == nil {
			return
		}
		at = in.At
	}
}
