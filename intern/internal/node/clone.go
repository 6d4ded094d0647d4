package node

import (
	"reflect"
	"unsafe"
)

// Clone sets *dst to v, whose layout is l, with the results of copyString in place of all its strings.
// Only v's strings may be on a stack, as maphash.Comparable ensures, and copyString must not keep one.
func Clone[T any](l *Layout, dst *T, v T, copyString func(string) string) {
	l.cloneStrings(unsafe.Pointer(&v), copyString)
	*dst = *untracked(&v)
	l.cloneBoxes(unsafe.Pointer(dst), copyString)
}

func (l *Layout) cloneStrings(p unsafe.Pointer, copyString func(string) string) {
	for _, offset := range l.strings {
		s := (*string)(unsafe.Add(p, offset))
		*s = copyString(*untracked(s))
	}
}

func (l *Layout) cloneBoxes(p unsafe.Pointer, copyString func(string) string) {
	for _, f := range l.boxes {
		box := reflect.NewAt(f.typ, unsafe.Add(p, f.offset)).Elem()
		if box.IsNil() {
			continue
		}
		if inner := LayoutOf(box.Elem().Type()); !inner.Plain() {
			content := reflect.New(box.Elem().Type())
			content.Elem().Set(box.Elem())
			inner.cloneStrings(content.UnsafePointer(), copyString)
			inner.cloneBoxes(content.UnsafePointer(), copyString)
			box.Set(content.Elem())
		}
	}
}
