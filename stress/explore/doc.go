// Package explore tries the interleavings of a few calls on a table, one atomic step at a time.
//
// A [Case] gives the calls, and a policy of package schedule gives the order of their steps. Each run is
// checked against a table that runs one call at a time, and a failure is shrunk and shown step by step.
// docs/testing.md has the commands.
//
// It has contents only under the build tag "torture", and is no part of the module's API.
package explore
