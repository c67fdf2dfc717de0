package main

// These calls are made for every move, so they take no messages. Their buffers have the sizes that OpenGame gave.

/*
#include <stdint.h>
*/
import "C"

import (
	"runtime/cgo"
	"slices"
	"unsafe"

	"darwindeck/gosim/engine"
	"darwindeck/gosim/stepping"
)

func gameOf(handle C.uintptr_t) *stepping.Game { return cgo.Handle(handle).Value().(*stepping.Game) }

func slice[T any, N int | C.int](data unsafe.Pointer, length N) []T {
	return unsafe.Slice((*T)(data), length)
}

// OpenGame gives 0 for a program that does not load. It writes the sizes of a position, of knowledge and of a view.
//
//export OpenGame
func OpenGame(bytecode unsafe.Pointer, size C.int, sizes unsafe.Pointer) C.uintptr_t {
	g, err := stepping.Open(slices.Clone(slice[byte](bytecode, size)))
	if err != nil {
		return 0
	}
	copy(slice[int32](sizes, 3), []int32{int32(g.PositionSize()), int32(g.KnowledgeSize()), int32(g.ViewSize())})
	return C.uintptr_t(cgo.NewHandle(g))
}

// Close lets go of what OpenGame or OpenMany gave.
//
//export Close
func Close(handle C.uintptr_t) { cgo.Handle(handle).Delete() }

// Begin writes the first position.
//
//export Begin
func Begin(handle C.uintptr_t, seed C.uint64_t, stack unsafe.Pointer, cards C.int, position unsafe.Pointer) {
	g := gameOf(handle)
	g.Begin(uint64(seed), slice[byte](stack, cards), slice[byte](position, g.PositionSize()))
}

// Step gives the move that it made, or -1.
//
//export Step
func Step(handle C.uintptr_t, before unsafe.Pointer, move C.uint16_t, after unsafe.Pointer) C.int {
	g := gameOf(handle)
	if made, ok := g.Step(slice[byte](before, g.PositionSize()), engine.Move(move), slice[byte](after, g.PositionSize())); ok {
		return C.int(made)
	}
	return -1
}

// BeginKnowledge writes what the seats know at the first position.
//
//export BeginKnowledge
func BeginKnowledge(handle C.uintptr_t, seed C.uint64_t, stack unsafe.Pointer, cards C.int, knowledge unsafe.Pointer) {
	g := gameOf(handle)
	g.BeginKnowledge(uint64(seed), slice[byte](stack, cards), slice[byte](knowledge, g.KnowledgeSize()))
}

// Learn writes what they know some moves later.
//
//export Learn
func Learn(handle C.uintptr_t, before, moves unsafe.Pointer, count C.int, after unsafe.Pointer) {
	g := gameOf(handle)
	g.Learn(slice[byte](before, g.KnowledgeSize()), slice[uint16](moves, count), slice[byte](after, g.KnowledgeSize()))
}

// View gives the number of bytes that it wrote.
//
//export View
func View(handle C.uintptr_t, knowledge unsafe.Pointer, seat C.int, view unsafe.Pointer) C.int {
	g := gameOf(handle)
	return C.int(g.View(slice[byte](knowledge, g.KnowledgeSize()), int(seat), slice[byte](view, g.ViewSize())))
}

// Observe writes what a seat knows, as numbers.
//
//export Observe
func Observe(handle C.uintptr_t, knowledge unsafe.Pointer, seat C.int, parts unsafe.Pointer, count C.int, out unsafe.Pointer, width C.int) {
	g := gameOf(handle)
	g.Observe(slice[byte](knowledge, g.KnowledgeSize()), int(seat), slice[stepping.Part](parts, count), slice[int16](out, width))
}

type many struct {
	*stepping.Many
	rows, players, width, actions int
}

// OpenMany copies the encoding.
//
//export OpenMany
func OpenMany(handle C.uintptr_t, rows C.int, seed C.uint64_t,
	moves unsafe.Pointer, actions C.int, numbers, parts unsafe.Pointer, count, width C.int) C.uintptr_t {
	g := gameOf(handle)
	encoding := stepping.Encoding{
		Moves:   slices.Clone(slice[uint16](moves, actions)),
		Actions: slices.Clone(slice[uint16](numbers, 64*len(g.Verbs))),
		Parts:   slices.Clone(slice[stepping.Part](parts, count)),
		Width:   int(width),
	}
	return C.uintptr_t(cgo.NewHandle(many{g.NewMany(int(rows), uint64(seed), encoding), int(rows), g.Players, int(width), int(actions)}))
}

// StepMany gives -1, or the row whose action is not legal. With no actions it deals afresh.
//
//export StepMany
func StepMany(handle C.uintptr_t, actions unsafe.Pointer, workers C.int, observations, masks, toMove, endings, winners, scores unsafe.Pointer) C.int {
	m := cgo.Handle(handle).Value().(many)
	var chosen []int64
	if actions != nil {
		chosen = slice[int64](actions, m.rows)
	}
	row, ok := m.Step(chosen, int(workers), stepping.Columns{
		Observations: slice[int16](observations, m.rows*m.width),
		Masks:        slice[byte](masks, m.rows*m.actions),
		ToMove:       slice[byte](toMove, m.rows),
		Endings:      slice[byte](endings, m.rows),
		Winners:      slice[byte](winners, m.rows),
		Scores:       slice[int64](scores, m.rows*m.players),
	})
	if ok {
		return -1
	}
	return C.int(row)
}
