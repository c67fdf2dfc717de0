module darwindeck/gosim

go 1.24.0

require github.com/google/flatbuffers v25.12.19+incompatible

require golang.org/x/sys v0.36.0
