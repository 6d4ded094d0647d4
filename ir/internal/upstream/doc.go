// Package upstream has only tests. They define a little of MLIR's func, arith, scf and gpu dialects through the
// exported API of package ir, to show that its syntax hooks can write and read what mlir-opt does.
package upstream
