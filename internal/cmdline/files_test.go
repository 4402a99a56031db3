package cmdline

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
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
	t.Chdir(t.TempDir())
	const path = "out.ll"
	must(t, os.WriteFile(path, []byte("old and long"), 0o666))
	full := errors.New("disk full")
	overflow := func(w io.Writer) error { return errors.Join(writeNew(w), full) }
	if err := writeFile(path, overflow); !errors.Is(err, full) {
		t.Errorf("got error %v, want %v", err, full)
	}
	wantContent(t, path, "old and long")
	must(t, writeFile(path, writeNew))
	wantContent(t, path, "new")
	wantOnlyOutput(t)
}

func TestLongestNameIsWritten(t *testing.T) {
	t.Chdir(t.TempDir())
	path := strings.Repeat("n", 255)
	if err := os.WriteFile(path, []byte("old"), 0o666); err != nil {
		t.Skip("the file system has shorter names:", err)
	}
	must(t, writeFile(path, writeNew))
	wantContent(t, path, "new")
}

func wantOnlyOutput(t *testing.T) {
	t.Helper()
	if entries, err := os.ReadDir("."); len(entries) != 1 || entries[0].Name() != "out.ll" {
		t.Errorf("the folder holds %v (%v), want only out.ll", entries, err)
	}
}

func TestInputPastTheLimitIsNotReadToItsEnd(t *testing.T) {
	const limit, text, want = 4, "0123456789", "the input is past the limit of 4 bytes"
	path := filepath.Join(t.TempDir(), "in.ll")
	must(t, os.WriteFile(path, []byte(text), 0o666))
	file, err := os.Open(path)
	must(t, err)
	for r, unread := range map[io.Reader]string{file: text, strings.NewReader(text): text[limit+1:]} {
		if _, err := readAll(r, limit); err == nil || err.Error() != want {
			t.Errorf("%T: got error %v, want %q", r, err, want)
		}
		if rest, err := io.ReadAll(r); string(rest) != unread {
			t.Errorf("%T: %q (%v) is unread, want %q", r, rest, err, unread)
		}
	}
	must(t, file.Close())
	if data, err := readAll(strings.NewReader(text), int64(len(text))); string(data) != text {
		t.Errorf("at the limit, got %q (%v)", data, err)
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
		if data, err := readAll(file, size); len(data) != size {
			t.Errorf("read %d bytes (%v), want %d", len(data), err, size)
		}
	})
	must(t, file.Close())
	if allocations > 4 { // the buffer, its limit, and what Stat needs
		t.Errorf("reading took %v allocations", allocations)
	}
}
