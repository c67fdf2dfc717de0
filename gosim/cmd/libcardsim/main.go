// Command libcardsim is the engine as a C library: `go build -buildmode=c-shared`.
//
// Each call takes one Flatbuffers message and returns another, which the caller gives back to
// FreeReply. Failures come in the reply's error field.
package main

/*
#include <stdint.h>
#include <stdlib.h>
*/
import "C"

import (
	"fmt"
	"sync/atomic"
	"unsafe"

	flatbuffers "github.com/google/flatbuffers/go"

	"darwindeck/gosim/batch"
	"darwindeck/gosim/position"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
)

type message interface {
	Pack(*flatbuffers.Builder) flatbuffers.UOffsetT
}

// SimulateBatch turns a BatchRequest into a BatchResult. It ends early once *stop is not 0.
//
//export SimulateBatch
func SimulateBatch(data *C.char, size C.size_t, stop *C.int32_t, replySize *C.size_t) unsafe.Pointer {
	return answer(data, size, replySize, func(text string) message { return &wire.BatchResultT{Error: text} },
		func(input []byte) (message, error) {
			request, err := batch.ReadRequest(input)
			if err != nil {
				return nil, err
			}
			return batch.Run(request, (*atomic.Int32)(unsafe.Pointer(stop)))
		})
}

// DescribePosition turns a PositionRequest into a Position.
//
//export DescribePosition
func DescribePosition(data *C.char, size C.size_t, replySize *C.size_t) unsafe.Pointer {
	return answer(data, size, replySize, func(text string) message { return &wire.PositionT{Error: text} },
		func(input []byte) (message, error) { return position.Describe(input) })
}

// ListProgram turns a Program into a Listing.
//
//export ListProgram
func ListProgram(data *C.char, size C.size_t, replySize *C.size_t) unsafe.Pointer {
	return answer(data, size, replySize, func(text string) message { return &wire.ListingT{Error: text} },
		func(input []byte) (message, error) {
			p, err := program.Load(input)
			if err != nil {
				return nil, err
			}
			return &wire.ListingT{Text: p.String()}, nil
		})
}

// FreeReply releases what another call returned.
//
//export FreeReply
func FreeReply(reply unsafe.Pointer) { C.free(reply) }

// answer keeps a panic, such as the reader's on a damaged request, from ending the caller's process.
func answer(data *C.char, size C.size_t, replySize *C.size_t,
	failure func(string) message, serve func([]byte) (message, error)) (reply unsafe.Pointer) {
	send := func(m message) unsafe.Pointer {
		builder := flatbuffers.NewBuilder(1024)
		builder.Finish(m.Pack(builder))
		*replySize = C.size_t(len(builder.FinishedBytes()))
		return C.CBytes(builder.FinishedBytes())
	}
	defer func() {
		if fault := recover(); fault != nil {
			reply = send(failure(fmt.Sprint("the engine failed: ", fault)))
		}
	}()
	m, err := serve(unsafe.Slice((*byte)(unsafe.Pointer(data)), size))
	if err != nil {
		m = failure(err.Error())
	}
	return send(m)
}

func main() {}
