// Package golden gives tests the compiled games in testdata, which the Python compiler writes.
package golden

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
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
