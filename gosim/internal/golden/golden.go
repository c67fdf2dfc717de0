// Package golden gives tests the compiled games in testdata, which the Python compiler writes, and some sketches.
package golden

import (
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"darwindeck/gosim/chance"
	"darwindeck/gosim/internal/sketch"
)

const folder = "../testdata"

// Names lists the games.
func Names(t testing.TB) (names []string) {
	paths, _ := filepath.Glob(filepath.Join(folder, "*.bin"))
	if len(paths) == 0 {
		t.Fatal("no golden programs; run `make golden`")
	}
	for _, path := range paths {
		names = append(names, strings.TrimSuffix(filepath.Base(path), ".bin"))
	}
	return names
}

// Read is the content of a golden file.
func Read(t testing.TB, file string) []byte {
	data, err := os.ReadFile(filepath.Join(folder, file))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Programs is each game's name and bytecode, and then so many random sketches, which do what no game yet does.
func Programs(t testing.TB, sketches int) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for _, name := range Names(t) {
			if !yield(name, Read(t, name+".bin")) {
				return
			}
		}
		for seed := range chance.Stream(sketches) {
			if !yield(fmt.Sprint("sketch ", seed), sketch.Random(seed)) {
				return
			}
		}
	}
}
