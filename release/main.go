// Release builds gopt's archives for every supported platform, and their checksums.
// Run it from the root of a clone:
//
//	go run ./release [-o dist]
//
// The version is the one that Go stamps into the binary: the commit's tag, or else a pseudo-version.
package main

import (
	"bytes"
	"debug/buildinfo"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

type platform struct{ os, arch string }

var platforms = []platform{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

const allCommands = "./cmd/..."

// runGo runs the go command for a platform, and returns its output.
func (target platform) runGo(args ...string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+target.os, "GOARCH="+target.arch)
	cmd.Stderr = os.Stderr
	return cmd.Output()
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("release: ")
	dir := flag.String("o", "dist", "write the archives to this `folder`")
	only := flag.String("only", "", "build only for these `platforms`, such as linux/amd64,windows/arm64")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q: the version comes from the commit's tag", flag.Arg(0))
	}
	targets, err := choosePlatforms(*only)
	if err == nil {
		err = release(*dir, targets)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// choosePlatforms returns those that a list names, or all for an empty one.
func choosePlatforms(list string) (chosen []platform, err error) {
	if list == "" {
		return platforms, nil
	}
	for name := range strings.SplitSeq(list, ",") {
		system, arch, _ := strings.Cut(name, "/")
		if !slices.Contains(platforms, platform{system, arch}) {
			return nil, fmt.Errorf("there is no archive for %q", name)
		}
		chosen = append(chosen, platform{system, arch})
	}
	return chosen, nil
}

// release writes nothing until every platform has built.
func release(dir string, targets []platform) error {
	manual, err := readManual(os.DirFS("."))
	if err != nil {
		return fmt.Errorf("%w (run this from the root of a clone)", err)
	}
	var archives []file
	for _, target := range targets {
		files, version, err := programs(target)
		if err != nil {
			return fmt.Errorf("building for %s/%s: %w", target.os, target.arch, err)
		}
		archive, err := pack(target, version, append(files, manual...))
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

// programs returns the commands followed by the notices that must go with them, and their version.
func programs(target platform) (files []file, version string, err error) {
	libraries, err := listLibraries(target)
	if err != nil {
		return nil, "", err
	}
	terms, err := notices(libraries)
	if err != nil {
		return nil, "", err
	}
	commands, version, err := build(target)
	return append(commands, terms), version, err
}

// build returns all the commands in cmd, and their version.
func build(target platform) (commands []file, version string, err error) {
	scratch, err := os.MkdirTemp("", "gopt-release")
	if err != nil {
		return nil, "", err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	_, err = target.runGo("build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", scratch, allCommands)
	if err != nil {
		return nil, "", err
	}
	entries, err := os.ReadDir(scratch)
	if err != nil {
		return nil, "", err
	}
	for _, entry := range entries {
		binary, err := os.ReadFile(filepath.Join(scratch, entry.Name()))
		if err != nil {
			return nil, "", err
		}
		commands = append(commands, file{entry.Name(), 0o755, binary})
	}
	info, err := buildinfo.Read(bytes.NewReader(commands[0].data))
	if err != nil {
		return nil, "", err
	}
	return commands, strings.Trim(info.Main.Version, "()"), nil // Without git, the version is "(devel)".
}
