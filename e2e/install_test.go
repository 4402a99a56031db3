package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

const (
	modulePath = "github.com/gopt/gopt"
	releaseTag = "v0.98.76"
)

// naiveArea has typed pointers, which llir needs.
const naiveArea = `define i32 @area() {
  %width = alloca i32
  store i32 6, i32* %width
  %w = load i32, i32* %width
  %area = mul i32 %w, 7
  ret i32 %area
}`

const llirClient = `package main

import (
	"fmt"
	"log"
	"os"

	"github.com/llir/llvm/asm"
	"` + modulePath + `/llirpass"
)

func main() {
	m, err := asm.ParseFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	if m, err = llirpass.Run(m, "default"); err != nil {
		log.Fatal(err)
	}
	fmt.Print(m)
}
`

func TestUseOutsideTheCheckout(t *testing.T) {
	user := newOutsider(t)
	input := filepath.Join(t.TempDir(), "area.ll")
	if err := os.WriteFile(input, []byte(naiveArea), 0o666); err != nil {
		t.Fatal(err)
	}
	wantFolded := func(t *testing.T, module string) {
		t.Helper()
		if !strings.Contains(module, "ret i32 42") || strings.Contains(module, " = mul ") {
			t.Errorf("not folded:\n%s", module)
		}
	}
	install := func(t *testing.T, dir, pkg string) (bin string) {
		bin = t.TempDir()
		user.with("GOBIN="+bin).run(t, dir, "go", "install", pkg)
		gopt := filepath.Join(bin, "gopt")
		if got := user.run(t, bin, gopt, "-version"); !strings.HasPrefix(got, "gopt "+releaseTag+",") {
			t.Errorf("-version printed %q, want the tag %s", got, releaseTag)
		}
		wantFolded(t, user.run(t, bin, gopt, "-passes=default", input))
		return bin
	}

	t.Run("install from a clone", func(t *testing.T) {
		clone := t.TempDir()
		user.run(t, clone, "git", "clone", "https://"+modulePath, ".")
		bin := install(t, clone, "./cmd/...")
		for _, tool := range []string{"gopt-diff", "gopt-filecheck", "gopt-lit", "gopt-reduce"} {
			if got := user.run(t, bin, filepath.Join(bin, tool), "-version"); !strings.Contains(got, releaseTag) {
				t.Errorf("%s -version printed %q, want the tag %s", tool, got, releaseTag)
			}
		}
	})
	t.Run("install from a git URL", func(t *testing.T) {
		install(t, t.TempDir(), modulePath+"/cmd/gopt@latest")
	})
	t.Run("import llirpass", func(t *testing.T) {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "main.go"), []byte(llirClient), 0o666); err != nil {
			t.Fatal(err)
		}
		user.run(t, dir, "go", "mod", "init", "example.com/client")
		user.run(t, dir, "go", "get", modulePath+"/llirpass@"+releaseTag)
		wantFolded(t, user.run(t, dir, "go", "run", "-mod=mod", ".", input))
	})
}

// An outsider is the environment of a user for whom gopt's URL leads to a local repository.
type outsider []string

// newOutsider commits and tags the checkout's files in a new repository: its own may be shallow or detached.
func newOutsider(t *testing.T) outsider {
	testtool.Require(t, "git")
	goEnv := func(name string) string { return strings.TrimSpace(testtool.Run(t, "", "go", "env", name)) }
	origin := t.TempDir()
	// A git hook that runs the tests sets variables that would lead git back to the checkout's repository.
	var user outsider
	for _, variable := range os.Environ() {
		if !strings.HasPrefix(variable, "GIT_") {
			user = append(user, variable)
		}
	}
	user = user.with(
		"GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL="+filepath.Join(t.TempDir(), "config"), "GIT_ALLOW_PROTOCOL=file",
		"GOPRIVATE="+modulePath, "GONOPROXY="+modulePath, "GOVCS=private:git,public:off", "GOSUMDB=off", "GOWORK=off",
		// The made-up tag must stay out of the real module cache, which serves the dependencies.
		"GOMODCACHE="+t.TempDir(),
		"GOPROXY="+fileURL(filepath.Join(goEnv("GOMODCACHE"), "cache", "download"))+","+goEnv("GOPROXY"),
		// -trimpath lets the build cache serve sources in any folder.
		"GOFLAGS=-trimpath -modcacherw", "CGO_ENABLED=0",
	)
	checkout := filepath.Dir(goEnv("GOMOD"))
	for _, args := range [][]string{
		{"config", "--global", "url." + fileURL(origin) + ".insteadOf", "https://" + modulePath},
		{"config", "--global", "user.name", "test"},
		{"config", "--global", "user.email", "test@example.com"},
		{"init"},
		{"--work-tree", checkout, "add", "--all"},
		{"commit", "--message", "Release"},
		{"tag", releaseTag},
	} {
		user.run(t, origin, "git", args...)
	}
	return user
}

func fileURL(path string) string { return "file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/") }

func (env outsider) with(variables ...string) outsider {
	return slices.Concat(env, variables)
}

func (env outsider) run(t *testing.T, dir, name string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Dir, cmd.Env = dir, env
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, output)
	}
	return string(output)
}
