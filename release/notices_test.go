package main

import (
	"bytes"
	"debug/buildinfo"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gopt/gopt/internal/testing/testtool"
)

func TestNoticesCoverTheCompiledFolders(t *testing.T) {
	root := t.TempDir()
	check(t, os.CopyFS(root, fstest.MapFS{
		"LICENSE":               {Data: []byte("own\n")},
		"NOTICE.txt":            {Data: []byte("credit\n")},
		"license.go":            {},
		"borrowed/COPYING":      {Data: []byte("borrowed\n")},
		"borrowed/sort/sort.go": {},
		"unused/LICENSE":        {},
	}))
	got, err := notices([]library{{"example.com/a", "v1.0.0", root, []string{filepath.Join(root, "borrowed", "sort")}}})
	check(t, err)
	const want = "\n======== example.com/a v1.0.0: LICENSE\n\nown\n" +
		"\n======== example.com/a v1.0.0: NOTICE.txt\n\ncredit\n" +
		"\n======== example.com/a v1.0.0: borrowed/COPYING\n\nborrowed\n"
	if _, rest, _ := strings.Cut(string(got.data), "\n"); rest != want {
		t.Errorf("got\n%swant\n%s", rest, want)
	}
}

func TestApacheLicenceGoesWithWhatRefersToIt(t *testing.T) {
	root := t.TempDir()
	check(t, os.CopyFS(root, fstest.MapFS{"LICENSE": {Data: []byte("Under the Apache License, Version 2.0.\n")}}))
	got, err := notices([]library{{"example.com/a", "v1.0.0", root, nil}})
	check(t, err)
	if !bytes.Contains(got.data, []byte("END OF TERMS AND CONDITIONS")) {
		t.Errorf("the licence is not in\n%s", got.data)
	}
}

func TestLibraryWithoutALicenceIsAnError(t *testing.T) {
	root := t.TempDir()
	check(t, os.CopyFS(root, fstest.MapFS{"NOTICE": {}, "borrowed/LICENSE": {}}))
	_, err := notices([]library{{"example.com/a", "v1.0.0", root, []string{filepath.Join(root, "borrowed")}}})
	if want := "example.com/a has no licence in " + root; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

// The linker's own record of each command is the reference.
func TestEveryCommandIsBuiltWithItsNotices(t *testing.T) {
	testtool.Slow(t)
	t.Chdir("..")
	files, _, err := programs(platform{runtime.GOOS, runtime.GOARCH})
	check(t, err)
	terms := files[len(files)-1].data
	commands, err := os.ReadDir("cmd")
	check(t, err)
	for _, command := range commands {
		at := slices.IndexFunc(files, func(f file) bool { return strings.TrimSuffix(f.name, ".exe") == command.Name() })
		if at < 0 {
			t.Fatalf("%s is not built", command.Name())
		}
		info, err := buildinfo.Read(bytes.NewReader(files[at].data))
		check(t, err)
		libraries := []string{"Go " + info.GoVersion}
		for _, module := range info.Deps {
			libraries = append(libraries, module.Path+" "+module.Version)
		}
		for _, name := range libraries {
			if !bytes.Contains(terms, []byte("\n======== "+name+": ")) {
				t.Errorf("%s contains %s, which has no notice", command.Name(), name)
			}
		}
	}
}
