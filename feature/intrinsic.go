package feature

import (
	"compress/gzip"
	_ "embed"
	"io"
	"sort"
	"strconv"
	"strings"
	"sync"
)

// NewestIntrinsics is the last release whose intrinsics are listed. Later ones are taken to keep them as they are.
const NewestIntrinsics = 22

// The lists are written by internal/genintrinsics. A line holds a name and its forms, and the lines are sorted:
//
//	llvm.lifetime.start 5-22-23|:i64!,P 22|:P
//
// Before the bar stand Came, Went and UpgradesEnd, as far as they are not 0.
var (
	//go:embed intrinsic_general.txt
	generalIntrinsics string
	//go:embed intrinsic_target.txt.gz
	packedTargetIntrinsics string
)

var targetIntrinsics = sync.OnceValue(func() string {
	var text strings.Builder
	unpacked, err := gzip.NewReader(strings.NewReader(packedTargetIntrinsics))
	if err == nil {
		_, err = io.Copy(&text, unpacked)
	}
	if err != nil {
		panic(err) // the file is part of the program
	}
	return text.String()
})

// Intrinsic is the history of one intrinsic, which may be a target's.
type Intrinsic struct {
	Name  string // without type suffixes
	Forms []IntrinsicForm
}

// IntrinsicForm is the signature that an intrinsic has in a run of releases.
type IntrinsicForm struct {
	Came, Went int // as in a [Row]; the lists begin a little before Oldest
	// The releases from Went to just before UpgradesEnd rewrite calls of this form as they read them.
	// It is 0 if none does.
	UpgradesEnd int
	// Signature is "results:parameters", with commas between the types. Several results are the fields of a struct.
	//
	//	i32, v4f32, p3  that type, as it is spelled in the names of intrinsics
	//	I, F, V, P, A   any integers, floats, vector, pointer or type; these are the overloads that the name lists
	//	W               an overload too: a vector of pointers
	//	=0              the first overload
	//	?               a type that is derived from an overload
	//	...             any further arguments
	//
	// A ! after a type asks for a literal. Where a typed pointer has a fixed pointee, that follows a >: a type, or
	// e0 for the element of the first overload.
	Signature string
}

// In reports whether a release has the form.
func (f IntrinsicForm) In(release int) bool { return Row{Came: f.Came, Went: f.Went}.In(release) }

// IsUpgradedBy reports whether a release that no longer has the form still reads it.
func (f IntrinsicForm) IsUpgradedBy(release int) bool {
	return f.Went <= release && min(release, NewestIntrinsics) < f.UpgradesEnd
}

// In returns the form that the intrinsic has in a release.
func (in Intrinsic) In(release int) (IntrinsicForm, bool) {
	for _, form := range in.Forms {
		if form.In(release) {
			return form, true
		}
	}
	return IntrinsicForm{}, false
}

// GeneralIntrinsic finds an intrinsic that belongs to no target, by its name without type suffixes.
func GeneralIntrinsic(name string) (Intrinsic, bool) { return findIntrinsic(generalIntrinsics, name) }

// TargetIntrinsic is [GeneralIntrinsic] for those of the targets. Its first call takes some milliseconds.
func TargetIntrinsic(name string) (Intrinsic, bool) { return findIntrinsic(targetIntrinsics(), name) }

func findIntrinsic(list, name string) (Intrinsic, bool) {
	lineAt := func(offset int) (name, forms string) {
		line, _, _ := strings.Cut(list[strings.LastIndexByte(list[:offset], '\n')+1:], "\n")
		name, forms, _ = strings.Cut(line, " ")
		return name, forms
	}
	offset, found := sort.Find(len(list), func(offset int) int {
		other, _ := lineAt(offset)
		return strings.Compare(name, other)
	})
	if !found {
		return Intrinsic{}, false
	}
	in := Intrinsic{Name: name}
	_, forms := lineAt(offset)
	for text := range strings.FieldsSeq(forms) {
		dates, signature, _ := strings.Cut(text, "|")
		var releases [3]int
		for i, number := range strings.Split(dates, "-") {
			releases[i], _ = strconv.Atoi(number)
		}
		in.Forms = append(in.Forms, IntrinsicForm{releases[0], releases[1], releases[2], signature})
	}
	return in, true
}
