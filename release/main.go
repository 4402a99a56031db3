// Release builds gopt's archives for every supported platform, and their checksums.
// Run it from the root of a clone:
//
//	go run ./release [-o dist]
//
// The version is the one that Go stamps into the binary: the commit's tag, or else a pseudo-version.
package main

import (
	"debug/buildinfo"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

type platform struct{ os, arch string }

var platforms = []platform{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("release: ")
	dir := flag.String("o", "dist", "write the archives to this `folder`")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q: the version comes from the commit's tag", flag.Arg(0))
	}
	if err := release(*dir); err != nil {
		log.Fatal(err)
	}
}

// release writes nothing until every platform has built.
func release(dir string) error {
	manual, err := readManual(os.DirFS("."))
	if err != nil {
		return fmt.Errorf("%w (run this from the root of a clone)", err)
	}
	var archives []file
	for _, target := range platforms {
		binary, version, err := build(target)
		if err != nil {
			return fmt.Errorf("building for %s/%s: %w", target.os, target.arch, err)
		}
		archive, err := pack(target, version, binary, manual)
		if err != nil {
			return err
		}
		archives = append(archives, archive)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for _, f := range append(archives, checksums(archives)) {
		path := filepath.Join(dir, f.name)
		if err := os.WriteFile(path, f.data, f.mode); err != nil {
			return err
		}
		fmt.Println(path)
	}
	return nil
}

func build(target platform) (binary []byte, version string, err error) {
	scratch, err := os.MkdirTemp("", "gopt-release")
	if err != nil {
		return nil, "", err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	path := filepath.Join(scratch, "gopt")
	cmd := exec.Command("go", "build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", path, "./cmd/gopt")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+target.os, "GOARCH="+target.arch)
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, "", err
	}
	info, err := buildinfo.ReadFile(path)
	if err != nil {
		return nil, "", err
	}
	binary, err = os.ReadFile(path)
	return binary, strings.Trim(info.Main.Version, "()"), err // Without git, the version is "(devel)".
}
