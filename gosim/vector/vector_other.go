//go:build !amd64

package vector

const wide = false

var dot, add, addDifference = plainDot, plainAdd, plainAddDifference
