package dialect

import (
	"fmt"
	"slices"
	"strings"

	"github.com/irintern/irintern/ir"
)

// A strictness says whether to take what Rule.Allowing and Part.Loose allow. The custom form does not.
type strictness bool

const (
	lenient strictness = false
	strict  strictness = true
)

// verify checks all that is declared, and then calls the declaration's hook.
func (v View) verify(s strictness) error {
	if err := v.verifyParts(s); err != nil {
		return err
	}
	for _, l := range v.decl.links {
		if err := v.verifyLink(l, s); err != nil {
			return err
		}
	}
	for _, f := range v.decl.byRole[region] {
		if err := v.verifyEnds(f); err != nil {
			return err
		}
	}
	for _, f := range v.decl.byRole[successor] {
		if err := v.verifyPassed(f); err != nil {
			return err
		}
	}
	if v.decl.Verify == nil {
		return nil
	}
	return v.decl.Verify(v)
}

// verifyParts checks each part by itself.
func (v View) verifyParts(s strictness) error {
	for _, f := range v.decl.byRole[attribute] {
		switch a := v.Attr(f.name); {
		case a == nil && f.count == single:
			return fmt.Errorf("needs %v", f)
		case a != nil && !f.codec.accepts(a):
			return errAttribute(f, a)
		}
	}
	for _, r := range [...]role{operand, result, region, successor} {
		if err := v.verifyCount(r); err != nil {
			return err
		}
	}
	for _, f := range v.decl.fields {
		var err error
		switch f.role {
		case operand, result:
			if f.constraint.Accepts != nil {
				err = verifyTypes(f, v.span(f))
			}
		case region:
			err = v.verifyRegions(f, s)
		}
		if err == nil && f.static != "" && (s == strict || !f.loose) {
			err = v.verifyIndices(f)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func errAttribute(f *field, a ir.Attribute) error {
	return fmt.Errorf("has %.200s as %v, which must be %s", a, f, f.codec.what())
}

func (v View) verifyCount(r role) error {
	fields, total := v.decl.byRole[r], v.total(r)
	if !v.decl.stated[r] {
		return checkCount(fields, total, r)
	}
	lengths := v.lengths(r, make([]int, 0, 8))
	if len(lengths) != len(fields) {
		return fmt.Errorf("has %s in %s, but needs %d", plural(len(lengths), "length"), segmentNames[r], len(fields))
	}
	var sum int64
	for i, f := range fields {
		n := lengths[i]
		if n < 0 || f.count == single && n != 1 || f.count == optional && n > 1 {
			return fmt.Errorf("has %s, which gives %v the length %d", plural(total, r.String()), f, n)
		}
		sum += int64(n)
	}
	if sum != int64(total) {
		return fmt.Errorf("has %s, but the lengths of its parts add up to %d", plural(total, r.String()), sum)
	}
	return nil
}

// checkCount checks that some fields, of which at most one varies, can share a sequence of a length.
func checkCount(fields []*field, total int, r role) error {
	if total == len(fields) {
		return nil
	}
	varying := slices.IndexFunc(fields, (*field).varies)
	var want string
	switch {
	case varying < 0:
		want = fmt.Sprint(len(fields))
	case total < len(fields)-1:
		want = fmt.Sprint("at least ", len(fields)-1)
	case total > len(fields) && fields[varying].count == optional:
		want = fmt.Sprint("at most ", len(fields))
	default:
		return nil
	}
	return fmt.Errorf("has %s, but needs %s", plural(total, r.String()), want)
}

func verifyTypes(f *field, s span) error {
	var accepted ir.Type
	for i := 0; i < s.len && f.constraint.Accepts != nil; i++ {
		if accepted != nil && s.at(i).HasType(accepted) {
			continue
		}
		accepted = s.at(i).Type()
		if !f.constraint.Accepts(accepted) {
			return fmt.Errorf("has the type %.200s for %v, which must be %s", accepted, f, f.constraint.What)
		}
	}
	return nil
}

func (v View) verifyRegions(f *field, s strictness) error {
	regions := v.span(f)
	for i := range regions.len {
		r := v.Region(regions.start + i)
		switch {
		case r.Len() == 0 && f.count == optional:
			continue
		case r.Len() == 0:
			return fmt.Errorf("needs a block in %v", f)
		case r.Len() > 1 && !f.manyBlocks:
			return fmt.Errorf("has more than one block in %v", f)
		case f.loose && s == lenient:
			continue
		}
		if err := checkCount(f.inner, r.First().NumArguments(), argument); err != nil {
			return fmt.Errorf("%w, in %v", err, f)
		}
		for _, arg := range f.inner {
			if err := verifyTypes(arg, argumentSpan(arg, r.First())); err != nil {
				return err
			}
		}
	}
	return nil
}

func (v View) verifyLink(l link, s strictness) error {
	to := v.span(l.to)
	if l.to.role == argument && to.block == nil {
		return nil
	}
	var source ir.Attribute
	var from span
	if l.from.role == attribute {
		source = v.Attr(l.from.name)
	} else {
		from = v.span(l.from)
	}
	switch {
	case source == nil && (l.from.role == attribute || l.from.role == argument && from.block == nil):
		return nil
	case l.fromAttribute != nil:
		return l.verifyList(to, l.fromAttribute(source), s)
	case l.list != nil:
		return l.verifyList(to, l.list(from.types()), s)
	case source != nil:
		return l.verifyEach(to, l.each(source.Type()), s)
	}
	return l.verifyEach(to, l.each(from.at(0).Type()), s)
}

func (l link) verifyEach(to span, want ir.Type, s strictness) error {
	for i := range to.len {
		if got := to.at(i); !got.HasType(want) && !l.agree(got.Type(), want, s) {
			return fmt.Errorf("has the type %.200s for %v, which must be %s of %s: %.200s", got.Type(), l.to, l.what, l.from.name, want)
		}
	}
	return nil
}

func (l link) verifyList(to span, want []ir.Type, s strictness) error {
	agree := to.len == len(want)
	for i := 0; agree && i < to.len; i++ {
		agree = l.agree(to.at(i).Type(), want[i], s)
	}
	if agree {
		return nil
	}
	return fmt.Errorf("has the types %s for %v, which must be %s of %s: %s", brief(to.types()), l.to, l.what, l.from.name, brief(want))
}

func (l link) agree(got, want ir.Type, s strictness) bool {
	return got == want || s == lenient && l.allows != nil && l.allows(got, want)
}

// brief returns the start of a list of types, for a message.
func brief(types []ir.Type) string {
	const most = 8
	var texts []string
	for _, t := range types[:min(len(types), most)] {
		texts = append(texts, fmt.Sprintf("%.200s", t))
	}
	if len(types) > most {
		texts = append(texts, "...")
	}
	return "(" + strings.Join(texts, ", ") + ")"
}

// verifyEnds checks the terminators of some regions.
func (v View) verifyEnds(f *field) error {
	if f.terminator == "" {
		return nil
	}
	s := v.span(f)
	for i := range s.len {
		block := v.Region(s.start + i).First()
		if block == nil {
			continue
		}
		last := block.Last()
		if last == nil || last.Name().String() != f.terminator {
			return fmt.Errorf("must end %v with %s", f, f.terminator)
		}
		if f.passed == nil {
			continue
		}
		yielded := span{op: last, role: operand, len: last.NumOperands()}
		if want := v.span(f.passed); !sameTypes(yielded, want) {
			return fmt.Errorf("yields %s from %v, but %v has %s", brief(yielded.types()), f, f.passed, brief(want.types()))
		}
	}
	return nil
}

// verifyPassed checks the arguments of some successors.
func (v View) verifyPassed(f *field) error {
	s := v.span(f)
	for i := 0; i < s.len && f.passed != nil; i++ {
		block := v.Successor(s.start + i)
		arguments := span{block: block, role: argument, len: block.NumArguments()}
		if passed := v.span(f.passed); !sameTypes(passed, arguments) {
			return fmt.Errorf("passes %s to %v, whose arguments are %s", brief(passed.types()), f, brief(arguments.types()))
		}
	}
	return nil
}

func sameTypes(a, b span) bool {
	same := a.len == b.len
	for i := 0; same && i < a.len; i++ {
		same = a.at(i).Type() == b.at(i).Type()
	}
	return same
}

func (v View) verifyPlace(run *ir.Verification) error {
	parents := v.decl.Parents
	if len(parents) > 0 && (v.Parent() == nil || !slices.Contains(parents, v.Parent().Name().String())) {
		return fmt.Errorf("must be directly in %s", strings.Join(parents, " or "))
	}
	if v.decl.VerifyPlace == nil {
		return nil
	}
	return v.decl.VerifyPlace(v, run)
}
