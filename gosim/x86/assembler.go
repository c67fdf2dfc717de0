// Package x86 writes and runs the few x86-64 instructions that the engine translates programs into.
package x86

import "encoding/binary"

// Operand is a Reg, a Mem or an Imm.
type Operand interface{ isOperand() }

// Reg is a 64-bit register.
type Reg uint8

// The registers, in the processor's order.
const (
	AX Reg = iota
	CX
	DX
	BX
	SP
	BP
	SI
	DI
	R8
	R9
	R10
	R11
	R12
	R13
	R14
	R15
)

// Mem is Size bytes at Base + Offset + Index<<Shift. Loads extend it with zeros.
type Mem struct {
	Base, Index Reg
	Indexed     bool
	Shift, Size uint8
	Offset      int32
}

// Imm is a constant. Only Move takes one that is not Short.
type Imm int64

func (Reg) isOperand() {}
func (Mem) isOperand() {}
func (Imm) isOperand() {}

// Short reports whether the constant fits in an instruction's 32 bits.
func (i Imm) Short() bool { return i == Imm(int32(i)) }

// At is the element of an array that starts with m.
func (m Mem) At(index Reg) Mem {
	m.Index, m.Indexed, m.Shift = index, true, [...]uint8{1: 0, 2: 1, 4: 2, 8: 3}[m.Size]
	return m
}

// Condition is a test of the flags. Below and above are unsigned.
type Condition uint8

// The conditions. Each differs from its opposite in the last bit.
const (
	Below Condition = iota + 2
	NotBelow
	Equal
	NotEqual
	NotAbove
	Above
	Less Condition = iota + 6
	NotLess
	NotGreater
	Greater
)

// Not is the opposite condition.
func (c Condition) Not() Condition { return c ^ 1 }

// Arithmetic is an operation of the form to = to op from.
type Arithmetic uint8

// Compare subtracts, but keeps only the flags.
const (
	Add Arithmetic = iota
	Or
	AddCarry
	SubBorrow
	And
	Sub
	Xor
	Compare
)

// Label is a place in the code, which may be jumped to before it is bound.
type Label int

// Assembler gathers instructions. Its zero value is ready.
type Assembler struct {
	code   []byte
	places []int
	jumps  []jump
}

type jump struct {
	end int
	to  Label
}

// Label makes a label that is not yet bound.
func (a *Assembler) Label() Label {
	a.places = append(a.places, -1)
	return Label(len(a.places) - 1)
}

// Bind puts a label before the next instruction.
func (a *Assembler) Bind(l Label) { a.places[l] = len(a.code) }

// Here is a new label, bound.
func (a *Assembler) Here() Label {
	l := a.Label()
	a.Bind(l)
	return l
}

// Code is the finished instructions.
func (a *Assembler) Code() []byte {
	for _, j := range a.jumps {
		if a.places[j.to] < 0 {
			panic("x86: a jump to a label that was never bound")
		}
		binary.LittleEndian.PutUint32(a.code[j.end-4:], uint32(a.places[j.to]-j.end))
	}
	return a.code
}

// Offset is where a label lies in the code.
func (a *Assembler) Offset(l Label) int { return a.places[l] }

func (a *Assembler) constant(value int64, size uint8) {
	for i := range size {
		a.code = append(a.code, byte(value>>(8*i)))
	}
}

func sizeOf(o Operand) uint8 {
	if m, ok := o.(Mem); ok {
		return m.Size
	}
	return 8
}

// highBits is the fourth bit of each register that an instruction names, as prefixes carry them.
func highBits(reg Reg, rm Operand) byte {
	if m, ok := rm.(Mem); ok {
		return byte(reg>>3<<2 | m.Index>>3<<1 | m.Base>>3)
	}
	return byte(reg>>3<<2 | rm.(Reg)>>3)
}

func (a *Assembler) operands(reg Reg, rm Operand) {
	m, ok := rm.(Mem)
	if !ok {
		a.code = append(a.code, byte(0xc0|reg&7<<3|rm.(Reg)&7))
		return
	}
	form, size := Reg(0x80), uint8(4)
	if m.Offset == int32(int8(m.Offset)) {
		form, size = 0x40, 1
	}
	if !m.Indexed {
		m.Index = SP // which means none
	}
	if m.Indexed || m.Base&7 == SP {
		a.code = append(a.code, byte(form|reg&7<<3|SP), m.Shift<<6|byte(m.Index&7<<3|m.Base&7))
	} else {
		a.code = append(a.code, byte(form|reg&7<<3|m.Base&7))
	}
	a.constant(int64(m.Offset), size)
}

// plain writes an instruction that works on so many bytes. For one byte, the opcode is the usual one less 1.
func (a *Assembler) plain(size uint8, reg Reg, rm Operand, opcode ...byte) {
	if size == 2 {
		a.code = append(a.code, 0x66)
	}
	a.code = append(append(a.code, 0x40|size&8|highBits(reg, rm)), opcode...)
	if size == 1 {
		a.code[len(a.code)-1]--
	}
	a.operands(reg, rm)
}

// vex writes one of the three-operand bit instructions.
func (a *Assembler) vex(prefix, opcode byte, reg, second Reg, rm Operand) {
	a.code = append(a.code, 0xc4, ^highBits(reg, rm)<<5|2, 0x80|byte(^second&15)<<3|prefix, opcode)
	a.operands(reg, rm)
}
