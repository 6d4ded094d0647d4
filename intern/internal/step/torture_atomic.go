//go:build torture

package step

// These types are those of sync/atomic, with a step before each operation.

import "sync/atomic"

type Bool struct{ word atomic.Bool }

func (b *Bool) Load() bool {
	before(Load, b)
	return b.word.Load()
}

func (b *Bool) Store(value bool) {
	before(Store, b)
	b.word.Store(value)
}

func (b *Bool) CompareAndSwap(old, new bool) bool {
	before(CAS, b)
	return b.word.CompareAndSwap(old, new)
}

type Uint32 struct{ word atomic.Uint32 }

func (u *Uint32) Load() uint32 {
	before(Load, u)
	return u.word.Load()
}

func (u *Uint32) Store(value uint32) {
	before(Store, u)
	u.word.Store(value)
}

func (u *Uint32) CompareAndSwap(old, new uint32) bool {
	before(CAS, u)
	return u.word.CompareAndSwap(old, new)
}

func (u *Uint32) Add(delta uint32) uint32 {
	before(Add, u)
	return u.word.Add(delta)
}

type Int64 struct{ word atomic.Int64 }

func (i *Int64) Load() int64 {
	before(Load, i)
	return i.word.Load()
}

func (i *Int64) Add(delta int64) int64 {
	before(Add, i)
	return i.word.Add(delta)
}

type Pointer[T any] struct{ word atomic.Pointer[T] }

func (p *Pointer[T]) Load() *T {
	before(Load, p)
	return p.word.Load()
}

func (p *Pointer[T]) Store(value *T) {
	before(Store, p)
	p.word.Store(value)
}

func (p *Pointer[T]) CompareAndSwap(old, new *T) bool {
	before(CAS, p)
	return p.word.CompareAndSwap(old, new)
}
