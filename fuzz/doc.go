// Package fuzz holds the module's fuzz targets, with their generators and
// models. It exports nothing. Run one target at a time:
//
//	go test ./fuzz -fuzz '^FuzzTable$'
package fuzz
