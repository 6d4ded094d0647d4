package ir

// This file finds the references to one symbol. It gives the answers of [Symbols.Lookup] without a lookup for each,
// which would climb a deep nest and read a shared attribute again for every operation.
//
// A reference reaches the symbol by a route, whose level is the number of tables that it names first. For @f in
// @inner in @outer, the routes are:
//
//	level  reference           starts in
//	0      @f                  @inner
//	1      @inner::@f          @outer
//	2      @outer::@inner::@f  the table around @outer
//
// A search makes two passes over the program. The first finds the candidates: references that look like a route, in
// whatever scope. The second keeps track of the routes that are open, and reads only the values that hold a candidate.

import "maps"

// A symbolPath is the names of a reference, by their numbers in [symbolSearch.names].
type symbolPath []int

// noName is the number of no name.
const noName = -1

// A symbolSearch finds the references to a symbol and, before a rename, those that the new name would disturb.
type symbolSearch struct {
	symbol *Operation
	names  nameNumbers
	// oldName is noName if an earlier symbol of the table has that name too, since no reference then means this one.
	// newName is noName unless the search is for a rename.
	oldName, newName int

	levels     map[*Operation]int // for each table in which a route starts, that route's level
	tableNames []int              // the route of level n starts with tableNames[n-1], and goes down to tableNames[0]

	candidates map[*Storage][]symbolPath // for symbol references and opaque values
	usedLevels map[int]bool              // those that some candidate may take
	relevant   valueFinder               // finds candidates, and function references to the symbol

	noRoutes *symbolScope
	current  slot  // the one that is being read
	fault    error // the first
	// distinct lists the distinct attributes that hold a candidate and that the current slot is the first of its scope
	// to reach.
	distinct []*Storage
}

// A symbolScope stands for all the operations from which the same routes are open. Routes that no candidate takes are
// left out, so a program has few scopes however deep it is.
type symbolScope struct {
	routes  map[int]int // the level of each open route, by its first name
	next    map[routeChange]*symbolScope
	uses    valueFinder
	renamed map[*Storage]*Storage // what a rename makes of each value here
}

// A routeChange opens the route that starts with a name, or closes it if the level is closedRoute.
type routeChange struct{ name, level int }

const closedRoute = -1

// newSearch prepares a search for the uses of a symbol. newName is nil, unless it is for a rename.
func (s *Symbols) newSearch(symbol *Operation, newName *Storage) *symbolSearch {
	x := &symbolSearch{symbol: symbol, oldName: noName, newName: noName}
	x.relevant.passes = x.noteCandidates
	x.noRoutes = x.newScope(nil)
	if s.isFound(symbol) {
		x.oldName = x.names.of(symbol.symbol())
	}
	if newName != nil {
		x.newName = x.names.of(newName)
	}
	table := symbol.Parent()
	if table == nil || !table.mayBeSymbolTable() {
		return x
	}
	x.levels = map[*Operation]int{table: 0}
	for ; s.isFound(table); table = table.Parent() {
		x.tableNames = append(x.tableNames, x.names.of(table.symbol()))
		x.levels[table.Parent()] = len(x.tableNames)
	}
	return x
}

// isFound reports whether op has a name, and is what that means in the operation around it.
func (s *Symbols) isFound(op *Operation) bool {
	return op.Parent() != nil && op.symbol() != nil && s.find(op.Parent(), op.symbol()) == op
}

// run calls visit for each slot of the program that holds a candidate, in the order of Walk, until that returns false.
// It passes a use of the symbol in that slot, or nil. It sets the fault if it meets one.
func (x *symbolSearch) run(visit func(at slot, scope *symbolScope, use *Storage) bool) {
	program := x.symbol
	for program.Parent() != nil {
		program = program.Parent()
	}
	for op := range program.Walk() {
		for at := range op.slots() {
			x.relevant.find(at.value())
		}
	}
	scopes := []*symbolScope{x.noRoutes}
	enter := func(op *Operation) bool {
		scope := x.scopeOf(op, scopes[len(scopes)-1])
		scopes = append(scopes, scope)
		for at := range op.slots() {
			x.current = at
			x.distinct = x.distinct[:0]
			if !x.isIrrelevant(at.value()) && !visit(at, scope, scope.uses.find(at.value())) {
				return false
			}
		}
		return true
	}
	leave := func(*Operation) bool {
		scopes = scopes[:len(scopes)-1]
		return true
	}
	program.walk(enter, leave)
}

func (x *symbolSearch) isIrrelevant(s *Storage) bool { return x.relevant.found[s] == nil }

// noteCandidates records the candidates that s itself spells, and reports whether s is of interest.
func (x *symbolSearch) noteCandidates(s *Storage) bool {
	switch s.class().kind {
	case funcRefKind: // it follows its target, so a rename has nothing to do
		return x.newName == noName && (*FuncRefAttr)(s).Target() == x.symbol
	case symbolRefKind:
		path := make(symbolPath, s.len())
		for i := range path {
			path[i] = x.names.of(s.child(i))
		}
		x.notePath(s, path)
	case opaqueTypeKind, opaqueAttrKind:
		for _, names := range s.opaque().symbolPaths() {
			path := make(symbolPath, len(names))
			for i, name := range names {
				path[i] = number(&x.names.byText, name)
			}
			x.notePath(s, path)
		}
	}
	return x.candidates[s] != nil
}

// notePath records a path as a candidate if it has the first and the last name of a route.
func (x *symbolSearch) notePath(s *Storage, path symbolPath) {
	isCandidate := false
	for level, name := range path[:min(len(path), len(x.tableNames)+1)] {
		startsAlike := level == 0 || path[0] == x.tableNames[level-1]
		if startsAlike && (name == x.oldName || name == x.newName) {
			remember(&x.usedLevels, level, true)
			isCandidate = true
		}
	}
	if isCandidate {
		remember(&x.candidates, s, append(x.candidates[s], path))
	}
}

func (x *symbolSearch) newScope(routes map[int]int) *symbolScope {
	scope := &symbolScope{routes: routes}
	scope.uses.skips = x.isIrrelevant
	scope.uses.passes = func(s *Storage) bool { return x.isUse(s, scope) }
	return scope
}

// scopeOf returns the scope of op, given that of the operation around it.
func (x *symbolSearch) scopeOf(op *Operation, scope *symbolScope) *symbolScope {
	if op.name.HasTrait(SymbolTable) {
		scope = x.noRoutes
	}
	if scope != x.noRoutes && op.mayBeSymbolTable() {
		for child := range op.children() {
			if name := child.symbol(); name != nil {
				scope = x.changed(scope, routeChange{x.names.of(name), closedRoute})
			}
		}
	}
	level, startsRoute := x.levels[op]
	switch {
	case !startsRoute || !x.usedLevels[level]:
		return scope
	case level > 0:
		return x.changed(scope, routeChange{x.tableNames[level-1], level})
	}
	scope = x.changed(scope, routeChange{x.oldName, 0})
	return x.changed(scope, routeChange{x.newName, 0})
}

// changed returns a scope after a change. The same change to the same scope always gives the same one.
func (x *symbolSearch) changed(scope *symbolScope, change routeChange) *symbolScope {
	if change.name == noName || scope.level(change.name) == change.level {
		return scope
	}
	if scope.next[change] == nil {
		routes := maps.Clone(scope.routes)
		if change.level == closedRoute {
			delete(routes, change.name)
		} else {
			remember(&routes, change.name, change.level)
		}
		remember(&scope.next, change, x.newScope(routes))
	}
	return scope.next[change]
}

// level returns that of the open route that starts with a name, or closedRoute.
func (scope *symbolScope) level(name int) int {
	if level, open := scope.routes[name]; open {
		return level
	}
	return closedRoute
}

// nameInTable returns the name that a path looks up in the symbol's own table, if it gets there by an open route.
func (x *symbolSearch) nameInTable(path symbolPath, scope *symbolScope) (name int, ok bool) {
	level := scope.level(path[0])
	if level == closedRoute || level >= len(path) {
		return noName, false
	}
	for i, name := range path[:level] {
		if name != x.tableNames[level-1-i] {
			return noName, false
		}
	}
	return path[level], true
}

// isUse reports whether s itself is a reference that means the symbol in a scope. It notes any fault that s has there.
func (x *symbolSearch) isUse(s *Storage, scope *symbolScope) bool {
	switch s.class().kind {
	case funcRefKind: // only one to the symbol is relevant
		return true
	case distinctKind:
		x.distinct = append(x.distinct, s)
	}
	for _, path := range x.candidates[s] {
		switch name, ok := x.nameInTable(path, scope); {
		case !ok:
		case name == x.newName:
			x.fail(s, errCaptures)
		case name != x.oldName:
		case s.class().kind != symbolRefKind:
			x.fail(s, errInOpaqueBody)
		case x.newName != noName && scope.level(path[0]) == 0 && scope.level(x.newName) != 0:
			x.fail(s, errCaptured)
		default:
			return true
		}
	}
	return false
}

// fail notes a fault of a value in the current slot, unless there has been one.
func (x *symbolSearch) fail(culprit *Storage, cause error) {
	if x.fault == nil {
		x.fault = x.current.errorAbout(culprit, cause)
	}
}
