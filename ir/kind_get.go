package ir

import (
	"encoding/binary"
	"hash/maphash"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/intern"
)

// few is the most children that a constructor peeks with, from a buffer that is quick to clear.
const few = 8

// table returns the kind's table in c, for a peek. It may be nil.
//
// A key that a peek finds has passed its checks before. So a constructor peeks first, with its arguments as they came,
// and on a hit reads none of them.
func (k *kind) table(c *Context) *intern.Records[Storage, *Storage] {
	return c.shortcuts[k.shortcut].Load()
}

// checkMiss forgets the miss of a peek, unless that has had the children that the key turns out to have. It has not if
// one is a caller's wrapper around a value.
func checkMiss(miss *intern.Miss, peeked []intern.Ref, children ...*Storage) *intern.Miss {
	same := len(children) == len(peeked)
	for i := 0; same && i < len(children); i++ {
		same = intern.RefOf(children[i]) == peeked[i]
	}
	if !same {
		*miss = intern.Miss{}
	}
	return miss
}

// getOf returns the value of a key whose children are a caller's, and makes it if there is none.
func getOf[V Interned](k *kind, c *Context, data []byte, children ...V) (*Storage, error) {
	if len(children) == 0 || len(children) > few {
		return k.get(c, data, appendStorage(make([]*Storage, 0, ordinary), children)...)
	}
	var refs [few]intern.Ref
	for i, child := range children {
		ref := intern.RefOf(child)
		if ref == (intern.Ref{}) {
			return nil, errNil
		}
		refs[i] = ref
	}
	s, miss := k.table(c).PeekRefs(refs[:len(children)], data)
	if s != nil {
		return s, nil
	}
	var storages [few]*Storage
	for i, child := range children {
		storages[i] = child.storage()
		if intern.RefOf(storages[i]) != refs[i] { // it is a copy, or a caller's wrapper around a value
			miss = intern.Miss{}
		}
	}
	return k.search(c, &miss, data, storages[:len(children)]...)
}

// get is getOf for children that are known by their storage.
func (k *kind) get(c *Context, data []byte, children ...*Storage) (*Storage, error) {
	if len(data)|len(children) == 0 {
		return k.singleton(c)
	}
	return k.search(c, &intern.Miss{}, data, children...)
}

// search is get with the miss of a peek for exactly this key, or a zero one. The key is not empty.
func (k *kind) search(c *Context, miss *intern.Miss, data []byte, children ...*Storage) (*Storage, error) {
	cl := c.classOf(k)
	if cl == nil || !cl.plain {
		return k.searchInClass(c, data, children)
	}
	return cl.records.InternAfter(*miss, children, data, func(s *Storage) error { return cl.build(s, children) })
}

// searchInClass is search for a class that may not exist yet, or may not be plain.
func (k *kind) searchInClass(c *Context, data []byte, children []*Storage) (*Storage, error) {
	cl, err := k.in(c)
	if err != nil {
		return nil, err
	}
	return cl.intern(data, children)
}

// singleton returns the value whose key is empty.
func (k *kind) singleton(c *Context) (*Storage, error) {
	if cl := c.classOf(k); cl != nil && cl.plain && cl.singleton.Load() != nil {
		return cl.singleton.Load(), nil
	}
	cl, err := k.in(c)
	if err != nil {
		return nil, err
	}
	s := cl.singleton.Load()
	if s == nil {
		s, err = cl.intern(nil, nil)
		cl.singleton.Store(s)
	}
	return s, err
}

// searchText is search for a key that is only a text, of a builtin kind.
func (k *kind) searchText(c *Context, miss intern.Miss, text string) (*Storage, error) {
	if cl := c.classOf(k); cl != nil && cl.plain && text != "" {
		return cl.records.InternStringAfter(miss, text, func(s *Storage) error { return cl.build(s, nil) })
	}
	return k.getText(c, text)
}

// getText is get for data in a string.
func (k *kind) getText(c *Context, data string, children ...*Storage) (_ *Storage, err error) {
	if data == "" || k.hasState() {
		return k.get(c, []byte(data), children...)
	}
	cl := c.classOf(k)
	if cl == nil || !cl.plain {
		cl, err = k.in(c)
		if err != nil {
			return nil, err
		}
	}
	return cl.records.InternString(children, data, func(s *Storage) error { return cl.build(s, children) })
}

// paramHashSize is the length of the hash that follows the data of a key with a
// parameter.
const paramHashSize = 8

// getWith is get for a key that has a parameter. Unless create is set, it returns nil for a value that does not exist.
func (k *kind) getWith(c *Context, param any, create bool, data []byte, children ...*Storage) (*Storage, error) {
	cl, err := k.in(c)
	if err != nil {
		return nil, err
	}
	build := func(s *Storage) error {
		own := cl.ownCopy()
		own.hashed = true
		own.param.Store(new(param))
		return own.buildOwn(s, children)
	}
	if !create {
		build = nil
	}
	data = binary.LittleEndian.AppendUint64(append(make([]byte, 0, 128), data...), hashParam(param))
	return cl.records.InternFunc(children, data, func(s *Storage) bool { return s.Param() == param }, build)
}

// hashParam is quick for an affine map, which each access to memory has.
func hashParam(param any) uint64 {
	if m, ok := param.(affine.Map); ok {
		return hashMap(m)
	}
	return intern.Sum(param)
}

func hashMap(m affine.Map) uint64 { return maphash.Comparable(hashSeed, m) }

// withData returns the value in c that has the data of s, but these children and this parameter, which may be nil.
func (k *kind) withData(c *Context, s *Storage, param any, children []*Storage) (_ *Storage, err error) {
	if param != nil {
		s, err = k.getWith(c, param, true, []byte(s.Data()), children...)
	} else {
		s, err = k.getText(c, s.Data(), children...)
	}
	return k.initialized(s), err
}

// initialized returns s, which may be nil, once the kind's Init has run for it.
func (k *kind) initialized(s *Storage) *Storage {
	if k.init != nil && s != nil {
		s.class().state.initialized.Do(func() { k.init(s) })
	}
	return s
}
