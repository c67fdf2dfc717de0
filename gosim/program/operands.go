package program

import (
	"math"

	"darwindeck/gosim/wire"
)

// role is what an instruction uses one of its fields for. The verifier and the printer both
// work from these, so a new operation needs one line below and one case in the engine.
type role uint8

const (
	unused         role = iota
	read                // any register
	written             // a register that is neither ZERO nor a zone
	element             // any register, or the first of a zone or counter if its index is not ZERO
	writtenElement      // the same, and neither a fixed register nor a zone
	row                 // the first register of a zone or counter, all of which is read
	shortRow            // the same, and short enough for its indexes to make a set
	zone                // as element, and a zone
	pile                // as zone, and ordered
	onePile             // an ordered zone, with no index
	zoneRow             // as row, and a zone
	hands               // as zoneRow, with a register for each seat
	index               // the register that says which of a zone's or counter's registers is meant
	verb
	outcome
	flag
	secret
	target
	table
	counting
	note
)

type form struct {
	a, b, d, e, j role
	x             bool // uses R[c] + k
}

var forms = func() map[wire.Op]form {
	f := map[wire.Op]form{
		wire.OpSET:       {a: written, x: true},
		wire.OpFIRST:     {a: written, x: true},
		wire.OpSINGLE:    {a: written, x: true},
		wire.OpLOAD:      {a: written, b: element, d: index},
		wire.OpSTORE:     {a: writtenElement, d: index, x: true},
		wire.OpBUMP:      {a: writtenElement, d: index, x: true},
		wire.OpUNION:     {a: written, b: row},
		wire.OpTOTAL:     {a: written, b: row},
		wire.OpHOLDERS:   {a: written, b: shortRow, x: true},
		wire.OpLEADERS:   {a: written, b: shortRow, x: true},
		wire.OpNEXT:      {a: written, b: read, d: read, x: true},
		wire.OpCOMBINE:   {a: written, b: read, d: read, e: counting, j: table, x: true},
		wire.OpPEG:       {a: written, b: onePile, e: counting, j: table},
		wire.OpCUT:       {a: written, e: flag, x: true},
		wire.OpNOTE:      {a: note, b: read, x: true},
		wire.OpTOP:       {a: written, b: pile, d: index},
		wire.OpJUMP:      {j: target},
		wire.OpIF_UNSEEN: {j: target},
		wire.OpEACH:      {a: written, b: written, d: read, j: target},
		wire.OpMOVE:      {a: zone, b: zone, d: index, e: index, x: true},
		wire.OpTAKE:      {a: pile, b: zone, d: index, e: index, x: true},
		wire.OpTUCK:      {a: pile, b: pile, d: index, e: index, x: true},
		wire.OpDEAL:      {a: onePile, b: hands, d: read, e: read, x: true},
		wire.OpGATHER:    {a: zoneRow, b: zone, e: index},
		wire.OpSHUFFLE:   {a: pile, d: index},
		wire.OpSHOW:      {a: zone, d: index, e: flag, x: true},
		wire.OpPEEK:      {a: zone, d: index, e: read, x: true},
		wire.OpHINT:      {a: zone, d: index, x: true},
		wire.OpOFFER:     {a: verb, b: read, j: target},
		wire.OpCHOOSE:    {a: verb, b: read, d: secret, e: flag, j: target},
		wire.OpHORIZON:   {},
		wire.OpFEATURE:   {b: read},
		wire.OpTALLY:     {b: read, x: true},
		wire.OpNEW_DEAL:  {a: onePile},
		wire.OpDEALT:     {x: true},
		wire.OpEND_DEAL:  {},
		wire.OpEND_GAME:  {a: outcome, x: true},
	}
	for op := wire.OpADD; op <= wire.OpCOUNT; op++ {
		f[op] = form{a: written, b: read, x: true}
	}
	for op := wire.OpIF_EQ; op <= wire.OpIF_NONE; op++ {
		f[op] = form{b: read, j: target, x: true}
	}
	for _, op := range []wire.Op{wire.OpLOOKUP, wire.OpSUM, wire.OpSPREAD, wire.OpBEST, wire.OpEVALUATE} {
		f[op] = form{a: written, b: read, j: table}
	}
	for _, op := range []wire.Op{wire.OpHAVING, wire.OpADDENDS, wire.OpREACH, wire.OpDEADWOOD} {
		f[op] = form{a: written, b: read, j: table, x: true}
	}
	return f
}()

// operand is one field of an instruction, with the index register that goes with it (0 for none).
type operand struct {
	role  role
	value int
	index uint8
}

func (in *Instruction) operands(f form) [5]operand {
	a, b := operand{f.a, int(in.A), 0}, operand{f.b, int(in.B), 0}
	if f.d == index && f.a == written {
		b.index = in.D
	} else if f.d == index {
		a.index = in.D
	}
	if f.e == index {
		b.index = in.E
	}
	return [...]operand{a, b, {f.d, int(in.D), 0}, {f.e, int(in.E), 0}, {f.j, int(in.J), 0}}
}

// CountUses adds a weight for each time that an instruction names a register. One that is part of
// a row gets a count that stays below 0.
func (p *Program) CountUses(in *Instruction, weight int, uses *[MaxRegisters]int) {
	uses[in.C] += weight
	for _, o := range in.operands(forms[in.Op]) {
		switch {
		case o.index != 0, o.role == row, o.role == shortRow:
			for i := range int(p.Lengths[o.value]) {
				uses[o.value+i] = math.MinInt32
			}
		case o.role == read, o.role == written, o.role == index, o.role == element, o.role == writtenElement:
			uses[o.value] += weight
		}
	}
}
