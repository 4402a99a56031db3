// Genintrinsics writes the lists of intrinsics in package feature, from the definitions and the readers of real
// releases. Run it in that package's directory, with the installation of each release in order:
//
//	go run ./internal/genintrinsics /usr/lib/llvm-{5..22}
//
// An installation must have bin/opt, bin/llvm-tblgen and include/llvm/IR. Of the releases before [feature.Oldest],
// which tell what old names the later ones upgrade, only the headers are read.
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"go/format"
	"log"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/gopt/gopt/feature"
)

// history is an intrinsic in all releases that were read so far.
type history struct {
	feature.Intrinsic
	isTargets bool
}

func main() {
	if err := generate(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func generate(prefixes []string) error {
	first := feature.NewestIntrinsics + 1 - len(prefixes)
	if first > feature.Oldest {
		return fmt.Errorf("name the installation of each release from %d to %d", feature.Oldest, feature.NewestIntrinsics)
	}
	byName := map[string]*history{}
	var all []*history
	for i, prefix := range prefixes {
		release, tools := first+i, prefixes[max(i, feature.Oldest-first)]
		defined, err := readDefinitions(tools, prefix)
		if err != nil {
			return err
		}
		for name, d := range defined {
			if byName[name] == nil {
				byName[name] = &history{feature.Intrinsic{Name: name}, d.isTargets}
			}
		}
		all = all[:0]
		for _, name := range slices.Sorted(maps.Keys(byName)) {
			byName[name].add(release, defined[name].signature)
			all = append(all, byName[name])
		}
		if err := findUpgrades(tools, release, all); err != nil {
			return err
		}
	}
	return errors.Join(writeLists(all), writeRows(all))
}

// add records the signature of the next release, which is empty if that lacks the intrinsic.
func (h *history) add(release int, signature string) {
	if n := len(h.Forms); n > 0 && h.Forms[n-1].Went == 0 {
		last := &h.Forms[n-1]
		switch {
		case signature == last.Signature, !feature.TypedPointers.Row().In(release) && signature == withoutPointees(last.Signature):
			return
		case release == firstImmArg && strings.ReplaceAll(signature, "!", "") == last.Signature:
			last.Signature = signature
			return
		}
		last.Went = release
	}
	if signature != "" {
		h.Forms = append(h.Forms, feature.IntrinsicForm{Came: release, Signature: signature})
	}
}

// firstImmArg is the first release that says which arguments must be literals. Those before it need them too.
const firstImmArg = 9

func writeLists(all []*history) error {
	var general, packed bytes.Buffer
	target, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return err
	}
	for _, h := range all {
		line := h.Name
		for _, form := range h.Forms {
			dates := fmt.Sprintf("%d-%d-%d", form.Came, form.Went, form.UpgradesEnd)
			line += " " + strings.ReplaceAll(dates, "-0", "") + "|" + form.Signature
		}
		if h.isTargets {
			fmt.Fprintln(target, line)
		} else {
			fmt.Fprintln(&general, line)
		}
	}
	return errors.Join(target.Close(), os.WriteFile("intrinsic_general.txt", general.Bytes(), 0o666),
		os.WriteFile("intrinsic_target.txt.gz", packed.Bytes(), 0o666))
}

const rowsHeader = `package feature

// Intrinsics holds the intrinsics that belong to no target, but for those that every release has.
// The rows are written by internal/genintrinsics, which keeps their remedies.
var Intrinsics = Kind{Title: "Intrinsics", Rows: []Row{
`

func writeRows(all []*history) error {
	remedies := map[feature.Remedy]string{feature.Refuse: "Refuse", feature.Drop: "Drop", feature.Rewrite: "Rewrite"}
	text := []byte(rowsHeader)
	for _, h := range all {
		came, went := h.Forms[0].Came, h.Forms[len(h.Forms)-1].Went
		if !h.isTargets && (came > feature.Oldest || went > feature.Oldest) {
			old, _ := feature.Intrinsics.Find(h.Name)
			text = fmt.Appendf(text, "{%q, %d, %d, %s},\n", h.Name, max(came, feature.Oldest), went, remedies[old.Remedy])
		}
	}
	text, err := format.Source(append(text, "}}\n"...))
	if err != nil {
		return err
	}
	return os.WriteFile("intrinsic_rows.go", text, 0o666)
}
