package transform

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// KeepAttachments returns those that pass a test. It leaves list, which may be shared, as it is.
func KeepAttachments(list ir.Attachments, keeps func(ir.Attachment) bool) ir.Attachments {
	goes := func(a ir.Attachment) bool { return !keeps(a) }
	if !slices.ContainsFunc(list, goes) {
		return list
	}
	return slices.DeleteFunc(slices.Clone(list), goes)
}
