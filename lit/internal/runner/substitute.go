package runner

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// maxSteps stops definitions that multiply each other.
const maxSteps = 1 << 20

var (
	bracedName = regexp.MustCompile(`^%\{[^{}\s]*\}`)
	definition = regexp.MustCompile(`^(%\{[_a-zA-Z][-:\w]*\})\s*=\s*(.*)$`)
	elseBranch = regexp.MustCompile(`^\s*%else\s*`)
)

// An expander replaces the substitutions in RUN lines.
type expander struct {
	config Config
	paths  map[string]string // each stays one word, and is not expanded further
	macros map[string]string // shell text, which may use other substitutions

	output commandLine
	active []string // the macros being expanded
	steps  int
}

func newExpander(s *Script, workDir string) *expander {
	e := &expander{config: s.config, paths: pathSubstitutions(s.Path, workDir), macros: map[string]string{}}
	maps.Copy(e.macros, s.config.Substitutions)
	return e
}

func pathSubstitutions(source, workDir string) map[string]string {
	base, dir := filepath.Base(source), filepath.Dir(source)
	temp := filepath.Join(workDir, base+".tmp")
	root := func(path string) string { return filepath.VolumeName(path) + "/" }
	paths := map[string]string{
		"%basename_t": base, "%{s:basename}": base, "%{t:stem}": base, "%/et": filepath.ToSlash(temp),
		"%{pathsep}": string(os.PathListSeparator), "%{fs-sep}": string(os.PathSeparator),
		"%{fs-src-root}": root(source), "%{fs-tmp-root}": root(temp),
	}
	for letter, path := range map[string]string{"s": source, "S": dir, "p": dir, "t": temp, "T": workDir} {
		path, resolved := filepath.ToSlash(path), filepath.ToSlash(realPath(path))
		volume := filepath.VolumeName(path)
		paths["%"+letter], paths["%/"+letter] = path, path
		paths["%{"+letter+":real}"], paths["%{/"+letter+":real}"] = resolved, resolved
		paths["%{/"+letter+":regex_replacement}"] = strings.NewReplacer("@", `\@`, "&", `\&`).Replace(path)
		paths["%:"+letter] = strings.TrimPrefix(strings.TrimSuffix(volume, ":")+path[len(volume):], "/")
	}
	return paths
}

// realPath resolves the links in a path whose last part need not exist.
func realPath(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		return filepath.Join(dir, filepath.Base(path))
	}
	return path
}

// define carries out a DEFINE or REDEFINE line.
func (e *expander) define(d directive) error {
	parts := definition.FindStringSubmatch(d.text)
	if parts == nil {
		return fmt.Errorf("%s takes %%{name} = value", d.keyword)
	}
	name, value := parts[1], parts[2]
	_, isMacro := e.macros[name]
	_, isPath := e.paths[name]
	switch exists := isMacro || isPath; {
	case exists && d.keyword == keyDefine:
		return fmt.Errorf("%s is already defined: change it with %s", name, keyRedefine)
	case !exists && d.keyword == keyRedefine:
		return fmt.Errorf("%s is not defined yet: introduce it with %s", name, keyDefine)
	}
	e.macros[name] = value
	return nil
}

func (e *expander) expand(text string) (string, error) {
	e.output, e.steps = commandLine{}, 0
	_, err := e.expandUntil("", text, true, 0)
	return strings.TrimSpace(e.output.String()), err
}

// expandUntil expands text up to end, or all of it if end is empty, and returns what follows.
// In a branch of %if that isn't taken, it only reads.
func (e *expander) expandUntil(end, text string, taken bool, depth int) (rest string, err error) {
	for err == nil {
		if e.steps++; depth > maxDepth || e.steps+e.output.Len() > maxSteps {
			return "", errors.New("the substitutions are too long or too deeply nested")
		}
		plain, _, found := strings.Cut(text, "%")
		if taken {
			e.output.writeText(plain)
		}
		switch text = text[len(plain):]; {
		case !found && end == "":
			return "", nil
		case !found:
			return "", fmt.Errorf("a branch of %%if lacks its %s", end)
		case end != "" && strings.HasPrefix(text, end):
			return text[len(end):], nil
		case strings.HasPrefix(text, "%if "):
			text, err = e.expandIf(text[len("%if "):], taken, depth+1)
		default:
			name := e.nameAt(text)
			if text = text[len(name):]; taken {
				err = e.expandName(name, depth+1)
			}
		}
	}
	return "", err
}

// expandIf expands `condition %{ text %} %else %{ text %}`.
func (e *expander) expandIf(text string, taken bool, depth int) (rest string, err error) {
	condition, text, found := strings.Cut(text, "%{")
	if !found {
		return "", errors.New("%if lacks its %{")
	}
	holds, err := evaluate(condition, e.config.hasFeature)
	if err != nil {
		return "", err
	}
	text, err = e.expandUntil("%}", text, taken && holds, depth)
	keyword := elseBranch.FindString(text)
	if err != nil || keyword == "" {
		return text, err
	}
	if text, found = strings.CutPrefix(text[len(keyword):], "%{"); !found {
		return "", errors.New("%else lacks its %{")
	}
	return e.expandUntil("%}", text, taken && !holds, depth)
}

// nameAt returns the longest substitution that text starts with, or else its percent sign.
func (e *expander) nameAt(text string) string {
	if strings.HasPrefix(text, "%%") {
		return "%%"
	}
	if name := bracedName.FindString(text); name != "" && !strings.HasSuffix(name, "%}") {
		return name
	}
	longest := "%"
	for _, names := range []map[string]string{e.macros, e.paths} {
		for name := range names {
			if len(name) > len(longest) && strings.HasPrefix(text, name) {
				longest = name
			}
		}
	}
	return longest
}

func (e *expander) expandName(name string, depth int) error {
	if value, ok := e.macros[name]; ok {
		if slices.Contains(e.active, name) {
			return fmt.Errorf("%s is defined in terms of itself", name)
		}
		e.active = append(e.active, name)
		_, err := e.expandUntil("", value, true, depth)
		e.active = e.active[:len(e.active)-1]
		return err
	}
	if path, ok := e.paths[name]; ok {
		return e.output.writeLiteral(path)
	}
	if name != "%" && name != "%%" {
		return fmt.Errorf("undefined substitution %s", name)
	}
	e.output.writeText("%")
	return nil
}
