#include "textflag.h"

// func Call(address, ax uintptr, bx unsafe.Pointer) int
TEXT ·Call(SB), NOSPLIT, $0-32
	MOVQ address+0(FP), CX
	MOVQ ax+8(FP), AX
	MOVQ bx+16(FP), BX
	CALL CX
	MOVQ AX, ret+24(FP)
	RET
