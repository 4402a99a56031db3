// Package dot writes control-flow graphs and the call graph as files for Graphviz. It changes nothing.
package dot

import (
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"unicode/utf8"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

// The names of the passes' parameters.
const (
	FuncName = "func-name"
	Prefix   = "prefix"
)

// maxFileName is the limit of the usual file systems, in bytes.
const maxFileName = 255

// fileName puts a name from the input between a prefix, which may lead to a folder, and a suffix. A name that has to be
// changed or cut gets a hash, which keeps it apart from the others: a/b becomes a_b.HASH.
func fileName(prefix, name, suffix string) string {
	reserved := `/\` + string(utf8.RuneError)
	if runtime.GOOS == "windows" {
		reserved += `<>:"|?*`
	}
	safe := strings.Map(func(r rune) rune {
		if strings.ContainsRune(reserved, r) {
			return '_'
		}
		return r
	}, ir.Printable(name))
	_, start := filepath.Split(prefix)
	room := maxFileName - len(start) - len(suffix)
	if safe != name || len(safe) > room {
		hash := fnv.New64a()
		hash.Write([]byte(name))
		mark := fmt.Sprintf(".%016x", hash.Sum64())
		safe = strings.ToValidUTF8(safe[:max(0, min(len(safe), room-len(mark)))], "") + mark
	}
	return prefix + safe + suffix
}

func writeGraph(ctx *pass.Context, path, title, body string) error {
	title = titleEscapes.Replace(ir.Printable(title))
	text := fmt.Sprintf("digraph \"%s\" {\n\tlabel=\"%[1]s\";\n\n%s}\n", title, body)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		return err
	}
	ctx.Notef("wrote %q", path)
	return nil
}

// Graphviz reads entities such as &lt; in every label, and in a record it also gives a meaning to brackets and bars.
var (
	titleEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, `&`, `&amp;`)
	fieldEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, `&`, `&amp;`, `{`, `\{`, `}`, `\}`, `<`, `\<`, `>`, `\>`, `|`, `\|`)
)

// field escapes text for a record's label.
func field(text string) string { return fieldEscapes.Replace(ir.Printable(text)) }

func nameOf(f *ir.Function) string {
	if f.Name == "" {
		return f.Ref()
	}
	return f.Name
}
