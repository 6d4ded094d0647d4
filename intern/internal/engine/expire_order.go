package engine

import (
	"reflect"
	"slices"

	"github.com/irintern/irintern/intern/internal/node"
)

// parentsFirst splits some nodes, which are in the order of their ids, into groups. A group is a ring, in which each
// node leads to every other, or else a single node. Each group comes before the groups of its children.
func (e *Engine) parentsFirst(nodes []*node.Header) [][]*node.Header {
	if len(nodes) == 0 {
		return nil
	}
	s := ringSearch{places: make([]int32, nodes[len(nodes)-1].ID()+1), grouped: make([]*node.Header, 0, len(nodes))}
	for _, n := range nodes {
		s.places[n.ID()] = unvisited
	}
	pushChild := func(child *node.Header, _ reflect.Type) {
		if e.owns(child) && int(child.ID()) < len(s.places) {
			s.visits = append(s.visits, visit{n: child})
		}
	}
	for _, root := range nodes {
		s.visits = append(s.visits, visit{n: root})
		for len(s.visits) > 0 {
			next := s.visits[len(s.visits)-1]
			s.visits = s.visits[:len(s.visits)-1]
			if next.leaving {
				s.leave(next.n)
			} else if s.enter(next.n) {
				e.kind.Load().Layout.EachChild(next.n, pushChild)
			}
		}
	}
	slices.Reverse(s.groups)
	return s.groups
}

// A ringSearch is the path-based search for the strong components of a graph. It finishes children first.
type ringSearch struct {
	visits  []visit        // still to make, from the last
	path    []*node.Header // entered, and in no group yet
	places  []int32        // by id: a place in the path, from 1, or unvisited, or zero for a node to pass over
	starts  []int32        // the places at which the path may still be cut into groups
	grouped []*node.Header // the memory of the groups
	groups  [][]*node.Header
}

type visit struct {
	n       *node.Header
	leaving bool
}

const unvisited = -1

// enter reports whether n is new to the search. If n is on the path, all that follows it there is in its ring.
func (s *ringSearch) enter(n *node.Header) bool {
	place := s.places[n.ID()]
	if place != unvisited {
		for place != 0 && s.starts[len(s.starts)-1] > place {
			s.starts = s.starts[:len(s.starts)-1]
		}
		return false
	}
	s.path = append(s.path, n)
	s.places[n.ID()] = int32(len(s.path))
	s.starts = append(s.starts, int32(len(s.path)))
	s.visits = append(s.visits, visit{n, true})
	return true
}

// leave makes a group of the path from n on, unless that leads back to before n.
func (s *ringSearch) leave(n *node.Header) {
	place := s.places[n.ID()]
	if s.starts[len(s.starts)-1] != place {
		return
	}
	s.starts = s.starts[:len(s.starts)-1]
	first := len(s.grouped)
	for _, member := range s.path[place-1:] {
		s.places[member.ID()] = 0
		s.grouped = append(s.grouped, member)
	}
	s.path = s.path[:place-1]
	s.groups = append(s.groups, s.grouped[first:])
}
