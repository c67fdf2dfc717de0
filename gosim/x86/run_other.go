//go:build !linux || !amd64

package x86

import (
	"errors"
	"unsafe"
)

// Install fails on this platform.
func Install[T any](*T, []byte) (uintptr, error) { return 0, errors.ErrUnsupported }

// Call has nothing to run on this platform.
func Call(uintptr, uintptr, unsafe.Pointer) int { panic(errors.ErrUnsupported) }
