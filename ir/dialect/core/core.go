// Package core registers MLIR's core dialects at once: func, arith, math, cf, scf, memref, tensor and affine.
package core

import (
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/affineops"
	"github.com/irintern/irintern/ir/dialect/arith"
	"github.com/irintern/irintern/ir/dialect/cf"
	"github.com/irintern/irintern/ir/dialect/funcs"
	"github.com/irintern/irintern/ir/dialect/math"
	"github.com/irintern/irintern/ir/dialect/memref"
	"github.com/irintern/irintern/ir/dialect/scf"
	"github.com/irintern/irintern/ir/dialect/tensor"
)

//go:generate go run ../internal/generate ..

// Dialects returns the core dialects.
func Dialects() []*dialect.Dialect {
	return []*dialect.Dialect{
		funcs.Dialect, arith.Dialect, math.Dialect, cf.Dialect, scf.Dialect, memref.Dialect, tensor.Dialect, affineops.Dialect,
	}
}

// Register makes the core dialects available in a context. Each is loaded when it is first used.
func Register(c *ir.Context) error { return dialect.Register(c, Dialects()...) }

// NewContext returns a context that has the core dialects.
func NewContext(options ...ir.Option) *ir.Context {
	c := ir.NewContext(options...)
	if err := Register(c); err != nil {
		panic(err) // a new context has no dialect that they could clash with
	}
	return c
}
