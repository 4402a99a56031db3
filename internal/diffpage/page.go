// Package diffpage writes a comparison of two modules as one HTML page that needs nothing else.
//
// The page holds each change as JSON, which its script parses, aligns and draws only when the reader opens that change.
// The script makes text nodes of whatever came from the input, and never markup.
package diffpage

import (
	"embed"
	"html/template"
	"io"
	"io/fs"

	"github.com/gopt/gopt/internal/irdiff"
)

// Page is what there is to show.
type Page struct {
	Before, After string // the names of the files
	irdiff.Result
	Remarks []Remark
}

//go:embed assets
var assets embed.FS

// Write writes the page.
func (p Page) Write(w io.Writer) error {
	frame, err := template.ParseFS(assets, "assets/page.html")
	if err != nil {
		return err
	}
	remarks := byFunction(p.Remarks)
	entries, details := make([]entry, len(p.Changes)), make([]detail, len(p.Changes))
	unplaced := len(p.Remarks)
	for i, change := range p.Changes {
		own := remarks.of(change)
		unplaced -= len(own)
		details[i] = newDetail(change, own)
		entries[i] = newEntry(change, len(details[i].Remarks))
	}
	return frame.Execute(w, struct {
		Page
		Entries  []entry
		Details  []detail
		Unplaced int
		Style    template.CSS
		Script   template.JS
	}{p, entries, details, unplaced, template.CSS(joinAssets("*.css")), template.JS(joinAssets("*.js"))})
}

func joinAssets(pattern string) string {
	var all []byte
	names, _ := fs.Glob(assets, "assets/"+pattern) // embedded files can't fail
	for _, name := range names {
		text, _ := assets.ReadFile(name)
		all = append(all, text...)
	}
	return string(all)
}
