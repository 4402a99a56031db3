package cli

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestFileIsReplacedOnlyByAWholeResult(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "out.ll")
	must(t, os.WriteFile(path, []byte("old and long"), 0o666))
	full := errors.New("disk full")
	if err := writeFile(path, func(w io.Writer) error { return errors.Join(writeNew(w), full) }); !errors.Is(err, full) {
		t.Errorf("got error %v, want %v", err, full)
	}
	wantContent(t, path, "old and long")
	must(t, writeFile(path, writeNew))
	wantContent(t, path, "new")
	if entries, err := os.ReadDir(dir); len(entries) != 1 {
		t.Errorf("the folder holds %v (%v), want only out.ll", entries, err)
	}
}

func TestRedirectedFileIsReadIntoOneBuffer(t *testing.T) {
	const size = 1 << 20
	path := filepath.Join(t.TempDir(), "in.ll")
	must(t, os.WriteFile(path, make([]byte, size), 0o666))
	file, err := os.Open(path)
	must(t, err)
	allocations := testing.AllocsPerRun(5, func() {
		_, err := file.Seek(0, io.SeekStart)
		must(t, err)
		if data, err := readAll(file); len(data) != size {
			t.Errorf("read %d bytes (%v), want %d", len(data), err, size)
		}
	})
	must(t, file.Close())
	if allocations > 3 { // the buffer, and what Stat needs
		t.Errorf("reading took %v allocations", allocations)
	}
}
