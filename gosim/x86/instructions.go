package x86

// Move copies, and leaves the flags alone. At most one operand is in memory.
func (a *Assembler) Move(to, from Operand) {
	switch from := from.(type) {
	case Imm:
		if r, ok := to.(Reg); ok && !from.Short() {
			a.code = append(a.code, byte(0x48|r>>3), byte(0xb8|r&7))
			a.constant(int64(from), 8)
			return
		}
		a.plain(sizeOf(to), 0, to, 0xc7)
		a.short(from, sizeOf(to))
	case Reg:
		if to != Operand(from) {
			a.plain(sizeOf(to), from, to, 0x89)
		}
	case Mem:
		if from.Size >= 4 {
			a.plain(from.Size, to.(Reg), from, 0x8b)
		} else {
			a.plain(4, to.(Reg), from, 0x0f, 0xb5+from.Size)
		}
	}
}

func (a *Assembler) short(value Imm, size uint8) {
	if !value.Short() {
		panic("x86: a constant does not fit its instruction")
	}
	a.constant(int64(value), min(size, 4))
}

// Do is to = to op from, on as many bytes as the operand in memory has.
func (a *Assembler) Do(op Arithmetic, to, from Operand) {
	switch from := from.(type) {
	case Imm:
		if size := sizeOf(to); size > 1 && from == Imm(int8(from)) {
			a.plain(size, Reg(op), to, 0x83)
			a.short(from, 1)
		} else {
			a.plain(size, Reg(op), to, 0x81)
			a.short(from, size)
		}
	case Reg:
		a.plain(sizeOf(to), from, to, byte(op)<<3|1)
	case Mem:
		a.plain(from.Size, to.(Reg), from, byte(op)<<3|3)
	}
}

// Test sets the flags by x & y.
func (a *Assembler) Test(x Operand, y Reg) { a.plain(sizeOf(x), y, x, 0x85) }

// MoveIf copies if the condition holds.
func (a *Assembler) MoveIf(c Condition, to Reg, from Operand) {
	a.plain(8, to, from, 0x0f, 0x40|byte(c))
}

// Address gives to the address of m, and leaves the flags alone.
func (a *Assembler) Address(to Reg, m Mem) { a.plain(8, to, m, 0x8d) }

// Multiply keeps the low half of the product.
func (a *Assembler) Multiply(to Reg, by Operand) { a.plain(8, to, by, 0x0f, 0xaf) }

// MultiplyWide multiplies AX, unsigned, and leaves the high half in DX.
func (a *Assembler) MultiplyWide(by Reg) { a.plain(8, 4, by, 0xf7) }

// Divide divides AX, signed, and leaves the remainder in DX. The divisor must be neither 0 nor -1.
func (a *Assembler) Divide(by Reg) {
	a.code = append(a.code, 0x48, 0x99)
	a.plain(8, 7, by, 0xf7)
}

// Negate sets the carry unless r was 0.
func (a *Assembler) Negate(r Reg) { a.plain(8, 3, r, 0xf7) }

// ShiftLeft shifts by the low six bits of a Reg or an Imm.
func (a *Assembler) ShiftLeft(r Reg, by Operand) { a.shift(4, 1, r, by) }

// ShiftRight is as ShiftLeft, and brings in zeros.
func (a *Assembler) ShiftRight(r Reg, by Operand) { a.shift(5, 3, r, by) }

// RotateRight brings the bits that leave at the low end back in at the high.
func (a *Assembler) RotateRight(r Reg, by Imm) { a.shift(1, 0, r, by) }

func (a *Assembler) shift(kind Reg, prefix byte, r Reg, by Operand) {
	if n, ok := by.(Imm); ok {
		a.plain(8, kind, r, 0xc1)
		a.constant(int64(n&63), 1)
	} else {
		a.vex(prefix, 0xf7, r, by.(Reg), r)
	}
}

// CountOnes counts the bits that are set.
func (a *Assembler) CountOnes(to Reg, of Operand) {
	a.code = append(a.code, 0xf3)
	a.plain(8, to, of, 0x0f, 0xb8)
}

// FirstOne is the place of the lowest bit that is set.
func (a *Assembler) FirstOne(to Reg, of Operand) {
	a.code = append(a.code, 0xf3)
	a.plain(8, to, of, 0x0f, 0xbc)
}

// DropFirstOne clears the lowest bit that is set, and sets the flags by what is left.
func (a *Assembler) DropFirstOne(r Reg) { a.vex(0, 0xf3, 1, r, r) }

// ClearBit clears one, and leaves in the carry what it was.
func (a *Assembler) ClearBit(r, place Reg) { a.plain(8, place, r, 0x0f, 0xb3) }

// Without is to = x &^ y, and sets the flags by it.
func (a *Assembler) Without(to Reg, x Operand, y Reg) { a.vex(0, 0xf2, to, y, x) }

// Deposit lays the low bits of r on the bits that are set in mask.
func (a *Assembler) Deposit(r Reg, mask Operand) { a.vex(3, 0xf5, r, r, mask) }

// StoreFloat stores a signed number as a float32, by way of X0.
func (a *Assembler) StoreFloat(to Mem, from Operand) {
	a.code = append(a.code, 0x0f, 0x57, 0xc0, 0xf3) // clearing X0 frees this from waiting on the last
	a.plain(8, 0, from, 0x0f, 0x2a)
	a.code = append(a.code, 0xf3)
	a.plain(4, 0, to, 0x0f, 0x11)
}

// Jump goes to a label.
func (a *Assembler) Jump(to Label) { a.jump(to, 0xe9) }

// JumpIf goes to a label if the condition holds.
func (a *Assembler) JumpIf(c Condition, to Label) { a.jump(to, 0x0f, 0x80|byte(c)) }

func (a *Assembler) jump(to Label, opcode ...byte) {
	a.code = append(append(a.code, opcode...), 0, 0, 0, 0)
	a.jumps = append(a.jumps, jump{len(a.code), to})
}

// JumpTo goes to the address that an operand holds.
func (a *Assembler) JumpTo(address Operand) { a.plain(4, 4, address, 0xff) }

// Return ends a Call.
func (a *Assembler) Return() { a.code = append(a.code, 0xc3) }
