package engine

import (
	"unsafe"

	"darwindeck/gosim/program"
)

// A snapshot is a state's own memory, less what is not in use. It is for this process alone, and is trusted.

// SnapshotSize is the most bytes that Save writes for a program.
func SnapshotSize(p *program.Program) int {
	return int(unsafe.Offsetof(State{}.R)) + 8*p.Registers + int(unsafe.Sizeof(State{}.offers))
}

func (m *Machine) headAndRegisters() []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&m.State)), int(unsafe.Offsetof(m.State.R))+8*m.P.Registers)
}

func (m *Machine) offersInUse() []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&m.offers)), int(m.offered)*int(unsafe.Sizeof(offer{})))
}

// Save writes a snapshot.
func (m *Machine) Save(to []byte) { copy(to[copy(to, m.headAndRegisters()):], m.offersInUse()) }

// Load makes a snapshot the machine's state.
func (m *Machine) Load(from []byte) {
	n := copy(m.headAndRegisters(), from)
	copy(m.offersInUse(), from[n:])
}
