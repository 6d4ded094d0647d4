package intern

import "fmt"

// format formats a handle's contents. The verb %s, and a plain %v, are for the handle's String.
func format(f fmt.State, verb rune, handle fmt.Stringer, contents any) {
	_, precise := f.Precision()
	if verb == 's' || verb == 'v' && !precise && !f.Flag('+') && !f.Flag('#') {
		contents = handle.String()
	}
	fmt.Fprintf(f, fmt.FormatString(f, verb), contents)
}
