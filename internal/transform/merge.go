package transform

import (
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// SameOperation reports whether two instructions do the same to equal operands, apart from what [Intersect] can drop.
// It doesn't look at the operands, or at the blocks of a phi or a terminator.
func SameOperation(a, b *ir.Inst) bool {
	return a.Op == b.Op && a.Typ == b.Typ && a.Elem == b.Elem && a.Pred == b.Pred && len(a.Args) == len(b.Args) &&
		(a.Flags^b.Flags)&^(ir.ValueFlags|ir.Tail) == 0 && (a.Align == 0) == (b.Align == 0) &&
		(a.Atomic == nil) == (b.Atomic == nil) && (a.Atomic == nil || *a.Atomic == *b.Atomic && a.Align == b.Align) &&
		(a.Call == nil || sameCallSite(a.Call, b.Call))
}

func sameCallSite(a, b *ir.CallSite) bool {
	same := func(x, y *ir.AttrSet) bool { return x == y || x.String() == y.String() }
	return a.CallingConv == b.CallingConv && slices.Equal(a.Bundles, b.Bundles) && same(a.FuncAttrs, b.FuncAttrs) &&
		same(a.ResultAttrs, b.ResultAttrs) && slices.EqualFunc(a.ArgAttrs, b.ArgAttrs, same)
}

// Intersect leaves kept with only the flags, alignment and metadata that other has too, so that it can stand for both.
// They must be the [SameOperation]. kept's location stays: see [MergeLocations].
func Intersect(e *irutil.Editor, kept, other *ir.Inst) {
	flags := kept.Flags & other.Flags
	if implied := ir.InBounds | ir.NUSW; kept.Flags&implied != 0 && other.Flags&implied != 0 && flags&implied == 0 {
		flags |= ir.NUSW
	}
	kept.Flags, kept.Align = flags, min(kept.Align, other.Align)
	kept.Attachments = KeepAttachments(kept.Attachments, func(a ir.Attachment) bool {
		return a.Kind == "dbg" || a.Kind == "DIAssignID" || other.Attachments.Get(a.Kind) == a.Node
	})
	e.MarkChanged()
}

// MergeLocations gives kept a location that is true of other as well, for when it has moved to stand for both.
func MergeLocations(kept, other *ir.Inst) {
	mine, hasMine := kept.Loc().Location()
	theirs, _ := other.Loc().Location()
	switch {
	case mine == theirs:
	case !hasMine || mine.Scope != theirs.Scope || mine.InlinedAt != theirs.InlinedAt:
		kept.SetLoc(lineZero(kept))
	default:
		both := ir.Location{Scope: mine.Scope, InlinedAt: mine.InlinedAt}
		if mine.Line == theirs.Line {
			both.Line = mine.Line
		}
		kept.SetLoc(ir.NewLocation(both))
	}
}
