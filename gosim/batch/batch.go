// Package batch plays many games on a pool of workers, and reports them as columns.
package batch

import (
	"bytes"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"darwindeck/gosim/wire"
)

// ErrStopped is the result of a batch that was told to stop.
var ErrStopped = errors.New("the batch was stopped")

// Run plays the batch. Each game writes its own rows, so the result is the same for any number
// of workers. Setting stop from another thread ends the batch at the next move that takes thought.
func Run(r *Request, stop *atomic.Int32) (*wire.BatchResultT, error) {
	result := newResult(r)
	var lines [][]byte
	if r.Log {
		lines = make([][]byte, r.Games)
	}
	workers := max(1, min(r.Workers, r.Games, runtime.NumCPU()))
	// Long enough runs of games that workers seldom share a cache line, short enough to end together.
	run := int64(max(1, min(256, r.Games/(16*workers))))
	var claimed atomic.Int64
	failures := make([]error, workers)

	work := func(id int) {
		defer func() {
			if fault := recover(); fault != nil {
				failures[id] = fmt.Errorf("the engine failed: %v", fault)
			}
		}()
		w := newWorker(r, result, stop)
		for n := id; n < r.Fits && stop.Load() == 0; n += workers { // so that none waits for another's training
			w.lineUp(n)
		}
		for first := claimed.Add(run) - run; first < int64(r.Games); first = claimed.Add(run) - run {
			for row := int(first); row < min(int(first+run), r.Games) && stop.Load() == 0; row++ {
				w.playGame(row)
				if r.Log {
					lines[row] = w.log.line(r.FirstGame+uint64(row), wire.Outcome(result.Outcome[row]), result.Winners[row])
				}
			}
		}
	}
	var running sync.WaitGroup
	for id := 1; id < workers; id++ {
		running.Add(1)
		go func() {
			defer running.Done()
			work(id)
		}()
	}
	work(0)
	running.Wait()

	if stop.Load() != 0 {
		return nil, ErrStopped
	}
	result.Log = bytes.Join(lines, nil)
	return result, errors.Join(failures...)
}

func newResult(r *Request) *wire.BatchResultT {
	n, verbs := r.Games, min(r.Probes, 1)*len(r.Game.Verbs)
	return &wire.BatchResultT{
		Outcome:        make([]byte, n),
		CappedBy:       make([]byte, n),
		Winners:        make([]byte, n),
		Seated:         make([]byte, n),
		Deals:          make([]uint32, n),
		Moves:          make([]uint32, n),
		Choices:        make([]uint32, n),
		Options:        make([]uint32, n),
		Turns:          make([]uint32, n),
		LongestWait:    make([]uint32, n),
		Work:           make([]uint64, n),
		Digest:         make([]uint64, n),
		Scores:         make([]int64, n*r.Game.Players),
		Outlook:        make([]float32, n*r.Checkpoints*r.Game.Players),
		ProbeVerb:      make([]int16, n*r.Probes),
		ProbeZ:         make([]float32, n*r.Probes),
		ProbeInformedZ: make([]float32, n*r.Probes),
		VerbOffered:    make([]uint32, n*verbs),
		VerbTaken:      make([]uint32, n*verbs),
		Parted:         make([]uint16, n*len(r.Variants)),
		ProbeReach:     make([]float32, n*r.Probes),
		Dealt:          make([]uint32, n),
		ProbeWhen:      make([]float32, n*r.Probes),
		ProbeHeld:      make([]byte, n*r.Probes),
		ProbeOpen:      make([]float32, n*r.Probes),
		ProbeSecret:    make([]bool, n*r.Probes),
		ProbeLive:      make([]float32, n*r.Probes),
		ProbeStake:     make([]float32, n*r.Probes),
		ProbePull:      make([]float32, n*r.Probes),
		ProbeFor:       make([]int16, n*r.Probes),
		ProbeAgainst:   make([]int16, n*r.Probes),
	}
}
