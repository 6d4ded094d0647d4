// Package docs holds the manual, and the tests that keep it true: its code compiles and runs, api.txt
// records the API, and no name that the manual has shown goes without a word in the changelog. It exports nothing.
package docs
