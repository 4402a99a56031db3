package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// definition is an intrinsic in one release.
type definition struct {
	signature string // as in a feature.IntrinsicForm
	isTargets bool
}

// record holds the fields of a TableGen record that matter here, whatever its class.
type record struct {
	Classes                              []string `json:"!superclasses"`
	LLVMName, TargetPrefix               string
	RetTypes, ParamTypes, IntrProperties []reference
	VT, ElTy                             reference
	Number, AddrSpace, ArgNo             int
	Sig                                  []json.RawMessage
}

type reference struct{ Def string }

func (r *record) is(class string) bool { return slices.Contains(r.Classes, class) }

// records are the records of a release, by name.
type records map[string]*record

func readDefinitions(tools, prefix string) (map[string]definition, error) {
	include := filepath.Join(prefix, "include")
	dump, err := exec.Command(filepath.Join(tools, "bin/llvm-tblgen"), "--dump-json", "-I", include,
		filepath.Join(include, "llvm/IR/Intrinsics.td")).Output()
	if err != nil {
		return nil, fmt.Errorf("llvm-tblgen in %s: %w", prefix, err)
	}
	var texts map[string]json.RawMessage
	if err := json.Unmarshal(dump, &texts); err != nil {
		return nil, err
	}
	all := records{}
	for name, text := range texts {
		var r record
		if json.Unmarshal(text, &r) == nil { // the others are of classes that use these names in other ways
			all[name] = &r
		}
	}
	defined := map[string]definition{}
	for name, r := range all {
		if r.is("Intrinsic") {
			name = cmp.Or(r.LLVMName, "llvm."+strings.ReplaceAll(strings.TrimPrefix(name, "int_"), "_", "."))
			defined[name] = definition{all.signature(r), r.TargetPrefix != "" || strings.HasPrefix(name, "llvm.aarch64.")} // some lack it
		}
	}
	return defined, nil
}

func (all records) signature(intrinsic *record) string {
	var results, params []string
	for _, t := range intrinsic.RetTypes {
		if spelling := all.spell(t); spelling != "..." { // as a result, that is void
			results = append(results, spelling)
		}
	}
	for _, t := range intrinsic.ParamTypes {
		params = append(params, all.spell(t))
	}
	for _, place := range all.immediates(intrinsic) {
		// Releases count in different ways, and in all of them memcpy's fourth argument is its only literal.
		params[place-all.immediates(all["int_memcpy"])[0]+3] += "!"
	}
	return strings.Join(results, ",") + ":" + strings.ReplaceAll(strings.Join(params, ","), "!!", "!")
}

func (all records) immediates(intrinsic *record) (places []int) {
	for _, property := range intrinsic.IntrProperties {
		if r := all[property.Def]; r != nil && r.is("ImmArg") {
			places = append(places, r.ArgNo)
		}
	}
	return places
}

// spellings holds the value types whose names are not their spellings.
var spellings = map[string]string{
	"iAny": "I", "fAny": "F", "vAny": "V", "iPTRAny": "P", "pAny": "P", "Any": "A", "isVoid": "...",
	"MetadataVT": "Metadata", "OtherVT": "sl_s", "externref": "p10", "funcref": "p20", "exnref": "?",
	"aarch64svcount": "taarch64.svcountt",
}

func (all records) spell(name reference) string {
	switch t := all[name.Def]; {
	case t.is("LLVMVectorOfAnyPointersToElt"):
		return "W"
	case t.is("LLVMPointerToElt"):
		return fmt.Sprint("p0>e", t.Number)
	case t.is("LLVMPointerTo"):
		return fmt.Sprint("p0>=", t.Number)
	case t.is("LLVMMatchType") && t.Classes[len(t.Classes)-1] == "LLVMMatchType":
		return fmt.Sprint("=", t.Number)
	case t.is("LLVMMatchType"):
		return "?"
	case t.is("LLVMQualPointerType") && t.ElTy.Def != "":
		return fmt.Sprintf("p%d>%s", t.AddrSpace, all.spell(t.ElTy))
	case t.is("LLVMQualPointerType") && len(t.Sig) == 2: // a code, and the address space
		return "p" + string(t.Sig[1])
	case t.is("LLVMQualPointerType"):
		return "p0"
	default:
		return cmp.Or(spellings[t.VT.Def], t.VT.Def)
	}
}

var pointee = regexp.MustCompile(`>[^,:!]*`)

func withoutPointees(signature string) string { return pointee.ReplaceAllString(signature, "") }
