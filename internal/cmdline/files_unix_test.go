//go:build unix

package cmdline

import (
	"fmt"
	"io"
	"os"
	"syscall"
	"testing"
)

func wantMode(t *testing.T, path string, want os.FileMode) {
	t.Helper()
	info, err := os.Lstat(path)
	must(t, err)
	if info.Mode() != want {
		t.Errorf("%s has mode %v, want %v", path, info.Mode(), want)
	}
}

func TestPermissions(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o027))
	must(t, writeFile("out.ll", writeNew))
	wantMode(t, "out.ll", 0o640)
	must(t, os.Chmod("out.ll", 0o604))
	must(t, writeFile("out.ll", writeNew))
	wantMode(t, "out.ll", 0o604)
}

func TestOwnerAndGroupAreKept(t *testing.T) {
	t.Chdir(t.TempDir())
	const owner, group = 1234, 5678
	must(t, writeFile("out.ll", writeNew))
	if err := os.Chown("out.ll", owner, group); err != nil {
		t.Skip("this user can't give a file away:", err)
	}
	must(t, writeFile("out.ll", writeNew))
	var stat syscall.Stat_t
	must(t, syscall.Stat("out.ll", &stat))
	if stat.Uid != owner || stat.Gid != group {
		t.Errorf("the file belongs to %d:%d, want %d:%d", stat.Uid, stat.Gid, owner, group)
	}
}

func TestLinksAreWrittenThrough(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("real/deep", 0o777))
	must(t, os.Symlink("real/deep", "short"))
	must(t, os.Symlink("../out.ll", "real/deep/link"))
	must(t, os.Symlink("short/link", "first"))
	for range 2 { // the first time, the link leads to no file yet
		must(t, writeFile("first", writeNew))
		wantContent(t, "real/out.ll", "new")
		must(t, os.WriteFile("real/out.ll", []byte("old"), 0o666))
	}
	must(t, os.Symlink("loop", "loop"))
	if err := writeFile("loop", writeNew); err == nil {
		t.Error("writing to a link to itself succeeded")
	}
}

func TestNamedPipeIsWrittenDirectly(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, syscall.Mkfifo("pipe", 0o600))
	reader, err := os.OpenFile("pipe", os.O_RDONLY|syscall.O_NONBLOCK, 0)
	must(t, err)
	must(t, writeFile("pipe", writeNew))
	if got, err := io.ReadAll(reader); string(got) != "new" {
		t.Errorf("the pipe gave %q (%v)", got, err)
	}
	must(t, reader.Close())
}

func TestDescriptorIsWrittenDirectly(t *testing.T) {
	file, err := os.CreateTemp(t.TempDir(), "")
	must(t, err)
	_, err = file.WriteString("old, ")
	must(t, err)
	must(t, writeFile(fmt.Sprintf("/dev/fd/%d", file.Fd()), writeNew))
	must(t, file.Close())
	wantContent(t, file.Name(), "old, new")
}

func TestPanicLeavesNoTemporaryFile(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, writeFile("out.ll", writeNew))
	defer func() {
		if recover() == nil {
			t.Error("the panic was lost")
		}
		wantOnlyOutput(t)
	}()
	must(t, writeFile("out.ll", func(io.Writer) error { panic("boom") }))
}
