// Package schedule runs goroutines one atomic step at a time, in an order of its caller's choosing. The
// steps are those of package intern. Package stress/explore uses it to try a table's interleavings.
//
// It has contents only under the build tag "torture", and is no part of the module's API.
package schedule
