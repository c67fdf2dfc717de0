#include "textflag.h"

// func dot(a, b []float32) float32
TEXT ·dot(SB), NOSPLIT, $0-52
	MOVQ a_base+0(FP), SI
	MOVQ a_len+8(FP), CX
	MOVQ b_base+24(FP), DX
	VXORPS Y0, Y0, Y0
	XORQ AX, AX
	SUBQ $8, CX
	JLT  done
next:
	VMOVUPS (SI)(AX*4), Y1
	VMULPS  (DX)(AX*4), Y1, Y1
	VADDPS  Y1, Y0, Y0
	ADDQ $8, AX
	CMPQ AX, CX
	JLE  next
done:
	VEXTRACTF128 $1, Y0, X1
	VADDPS    X1, X0, X0
	VMOVHLPS  X0, X0, X1
	VADDPS    X1, X0, X0
	VMOVSHDUP X0, X1
	VADDSS    X1, X0, X0
	VZEROUPPER
	MOVSS X0, ret+48(FP)
	RET

// func add(to, a []float32, times float32)
TEXT ·add(SB), NOSPLIT, $0-52
	MOVQ to_base+0(FP), DI
	MOVQ to_len+8(FP), CX
	MOVQ a_base+24(FP), SI
	VBROADCASTSS times+48(FP), Y0
	XORQ AX, AX
	SUBQ $8, CX
	JLT  done
next:
	VMULPS  (SI)(AX*4), Y0, Y1
	VADDPS  (DI)(AX*4), Y1, Y1
	VMOVUPS Y1, (DI)(AX*4)
	ADDQ $8, AX
	CMPQ AX, CX
	JLE  next
done:
	VZEROUPPER
	RET

// func addDifference(to, a, b []float32, times float32)
TEXT ·addDifference(SB), NOSPLIT, $0-76
	MOVQ to_base+0(FP), DI
	MOVQ to_len+8(FP), CX
	MOVQ a_base+24(FP), SI
	MOVQ b_base+48(FP), DX
	VBROADCASTSS times+72(FP), Y0
	XORQ AX, AX
	SUBQ $8, CX
	JLT  done
next:
	VMOVUPS (SI)(AX*4), Y1
	VSUBPS  (DX)(AX*4), Y1, Y1
	VMULPS  Y1, Y0, Y1
	VADDPS  (DI)(AX*4), Y1, Y1
	VMOVUPS Y1, (DI)(AX*4)
	ADDQ $8, AX
	CMPQ AX, CX
	JLE  next
done:
	VZEROUPPER
	RET
