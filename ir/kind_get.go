package ir

import (
	"encoding/binary"
	"hash/maphash"
)

// peek returns the value of a key if the table's caches have it, and otherwise nil. A key that is found has passed
// its checks before, so the hottest constructors peek before they check their arguments.
func (k *kind) peek(c *Context, data []byte, children []*Storage) *Storage {
	return c.shortcuts[k.shortcut].Load().Peek(children, data)
}

// get returns the value of a key, and makes it if there is none.
func (k *kind) get(c *Context, data []byte, children ...*Storage) (*Storage, error) {
	if len(data)|len(children) == 0 {
		return k.singleton(c)
	}
	if s := k.peek(c, data, children); s != nil {
		return s, nil
	}
	return k.search(c, data, children...)
}

// search is get after a peek has failed. The key is not empty.
func (k *kind) search(c *Context, data []byte, children ...*Storage) (*Storage, error) {
	cl, err := k.in(c)
	if err != nil {
		return nil, err
	}
	return cl.records.InternFunc(children, data, nil, cl.builder)
}

// singleton returns the value whose key is empty.
func (k *kind) singleton(c *Context) (*Storage, error) {
	cl, err := k.in(c)
	if err != nil {
		return nil, err
	}
	s := cl.singleton.Load()
	if s == nil {
		s, err = cl.records.Intern(nil, nil, cl.builder)
		cl.singleton.Store(s)
	}
	return s, err
}

// getText is get for data in a string.
func (k *kind) getText(c *Context, data string, children ...*Storage) (_ *Storage, err error) {
	if data == "" {
		return k.get(c, nil, children...)
	}
	cl := c.classOf(k)
	if cl == nil || cl.requests != nil {
		cl, err = k.in(c)
		if err != nil {
			return nil, err
		}
	}
	return cl.records.InternString(children, data, cl.builder)
}

var paramSeed = maphash.MakeSeed()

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
		return own.build(s)
	}
	if !create {
		build = nil
	}
	data = binary.LittleEndian.AppendUint64(append(make([]byte, 0, 128), data...), maphash.Comparable(paramSeed, param))
	return cl.records.InternFunc(children, data, func(s *Storage) bool { return s.Param() == param }, build)
}

// withData returns the value in c that has the data of s, but these children and this parameter, which may be nil.
func (k *kind) withData(c *Context, s *Storage, param any, children []*Storage) (_ *Storage, err error) {
	if param != nil {
		s, err = k.getWith(c, param, true, []byte(s.Data()), children...)
	} else {
		s, err = k.getText(c, s.Data(), children...)
	}
	return k.initialized(s), err
}

// getOf is get for a dialect's kind: it takes handles, and runs the kind's Init.
func (k *kind) getOf(c *Context, data []byte, children []Interned) (*Storage, error) {
	s, err := k.get(c, data, appendStorage(make([]*Storage, 0, ordinary), children)...)
	return k.initialized(s), err
}

// initialized returns s, which may be nil, once the kind's Init has run for it.
func (k *kind) initialized(s *Storage) *Storage {
	if k.init != nil && s != nil {
		s.class.state.initialized.Do(func() { k.init(s) })
	}
	return s
}
