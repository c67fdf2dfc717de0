package vector

import "golang.org/x/sys/cpu"

var wide = cpu.X86.HasAVX

//go:noescape
func dot(a, b []float32) float32

//go:noescape
func add(to, a []float32, times float32)

//go:noescape
func addDifference(to, a, b []float32, times float32)
