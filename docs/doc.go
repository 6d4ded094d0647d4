// Package docs holds the manual, and the tests that keep it true: its code compiles and runs, and
// the API that api.txt records is still there. It exports nothing.
package docs
