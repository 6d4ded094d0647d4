package ir

import "errors"

// HasFold reports whether the name has a Fold hook. If not, a pass need not find the constants among the operands.
func (n *OperationName) HasFold() bool { return n.info().Fold != nil }

// HasCanonicalize reports whether the name has a Canonicalize hook, whose edits no [Listener] hears of.
func (n *OperationName) HasCanonicalize() bool { return n.info().Canonicalize != nil }

// Rewrite calls the operation's Rewrite hook, if it has one. The hook finds r just before the operation, and with its
// location. If a constructor in the hook panics with an error, Rewrite returns that error.
func (op *Operation) Rewrite(r *Rewriter) (changed bool, err error) {
	if err := checkOperation(op); err != nil {
		return false, err
	}
	if r == nil || r.listener == nil {
		return false, errors.New("ir: the rewriter is nil, or NewRewriter did not make it")
	}
	hook := op.name.info().Rewrite
	if hook == nil {
		return false, nil
	}
	return r.Apply(op, hook)
}
