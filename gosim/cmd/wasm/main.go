//go:build wasip1

// Command wasm is the engine as WebAssembly: `GOOS=wasip1 GOARCH=wasm go build -buildmode=c-shared`.
//
// The caller writes a question where reserve says, calls describe, and reads that many bytes from answer.
package main

import (
	"unsafe"

	"darwindeck/gosim/browser"
)

var question, reply []byte

//go:wasmexport reserve
func reserve(size int32) unsafe.Pointer {
	question = make([]byte, size)
	return unsafe.Pointer(unsafe.SliceData(question))
}

//go:wasmexport describe
func describe() int32 {
	reply = browser.Describe(question)
	return int32(len(reply))
}

//go:wasmexport answer
func answer() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(reply)) }

func main() {}
