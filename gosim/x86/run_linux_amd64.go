package x86

import (
	"errors"
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/cpu"
)

// Install puts code where it can be run and no longer written, for as long as its owner is reachable.
func Install[T any](owner *T, code []byte) (address uintptr, err error) {
	if !cpu.X86.HasBMI1 || !cpu.X86.HasBMI2 || !cpu.X86.HasPOPCNT {
		return 0, errors.ErrUnsupported
	}
	pages, err := syscall.Mmap(-1, 0, len(code), syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_PRIVATE|syscall.MAP_ANON)
	if err != nil {
		return 0, err
	}
	runtime.AddCleanup(owner, func(pages []byte) { _ = syscall.Munmap(pages) }, pages)
	copy(pages, code)
	return uintptr(unsafe.Pointer(&pages[0])), syscall.Mprotect(pages, syscall.PROT_READ|syscall.PROT_EXEC)
}

// Call runs installed code with the given AX and BX, and gives the AX that it returns with. The
// code must leave SP, BP and R14 alone, and be brief: the garbage collector waits for it.
func Call(address, ax uintptr, bx unsafe.Pointer) int
