package cmdline

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/gopt/gopt/irtext"
)

// StandardStream is the file name of standard input and output.
const StandardStream = "-"

// Read returns an input, and the name that errors give it.
func Read(path string, stdin io.Reader) (name string, data []byte, err error) {
	return ReadSized(path, stdin, func(int64) {})
}

// ReadSized is [Read], and tells the size as soon as it knows it, which for a pipe is only at the end.
func ReadSized(path string, stdin io.Reader, tell func(size int64)) (name string, data []byte, err error) {
	if path == StandardStream {
		data, err = readInput(stdin, tell)
		return "<stdin>", data, fileError("read", "<stdin>", err)
	}
	file, err := os.Open(path)
	if err == nil {
		data, err = readInput(file, tell)
		err = cmp.Or(err, file.Close())
	}
	return path, data, fileError("read", path, err)
}

func readInput(r io.Reader, tell func(size int64)) ([]byte, error) {
	size := regularSize(r)
	if size > 0 {
		tell(size)
	}
	data, err := readAll(r, irtext.MaxSize)
	if size == 0 && err == nil {
		tell(int64(len(data)))
	}
	return data, err
}

// readAll reads a regular file with one allocation, or not at all if it is past the limit. It reads a stream no
// further than the limit.
func readAll(r io.Reader, limit int64) (data []byte, err error) {
	size := regularSize(r)
	switch rest := io.LimitReader(r, limit+1); {
	case size == 0:
		data, err = io.ReadAll(rest)
	case size <= limit:
		buffer := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
		_, err = buffer.ReadFrom(rest)
		data = buffer.Bytes()
	}
	if max(size, int64(len(data))) > limit {
		return nil, fmt.Errorf("the input is past the limit of %d bytes", limit)
	}
	return data, err
}

// regularSize returns 0 for anything but a regular file.
func regularSize(r io.Reader) int64 {
	if file, ok := r.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}

// Write sends what fill writes to path. A regular file is replaced only by a whole result.
func Write(path string, stdout io.Writer, fill func(io.Writer) error) error {
	// Opening /dev/stdout anew would lose its place in a file that the shell has redirected it to.
	if path == StandardStream || path == "/dev/stdout" {
		return fileError("write", "<stdout>", fill(stdout))
	}
	return fileError("write", path, writeFile(path, fill))
}

// writeFile replaces a regular file in one step, and writes straight to a device, a pipe or an open descriptor.
// WriteText is [Write] for a text that is at hand.
func WriteText(path string, stdout io.Writer, text string) error {
	return Write(path, stdout, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

func writeFile(path string, fill func(io.Writer) error) error {
	// Opening first also refuses a read-only file, which renaming would not.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	target, isDescriptor := followLinks(path)
	if err == nil {
		if info, err := file.Stat(); err == nil && (isDescriptor || !info.Mode().IsRegular()) {
			return fillAndClose(file, fill)
		}
		if err := file.Close(); err != nil {
			return err
		}
	}
	directory, name := filepath.Split(target)
	if directory, err = filepath.EvalSymlinks(directory + "."); err != nil {
		return err
	}
	return replaceUnlessInterrupted(filepath.Join(directory, name), fill)
}

func fillAndClose(file *os.File, fill func(io.Writer) error) error {
	err := fill(file)
	if closeErr := file.Close(); err == nil {
		return closeErr
	}
	return err
}

var descriptor = regexp.MustCompile(`^/(dev|proc/[^/]+)/fd/[0-9]+$`)

// followLinks returns the name that path leads to. Unlike [filepath.EvalSymlinks], it follows a link to a file
// that doesn't exist yet, and stops at one that stands for an open descriptor.
func followLinks(path string) (target string, isDescriptor bool) {
	const maxLinks = 255 // more than any system lets a path have
	for range maxLinks {
		if descriptor.MatchString(path) {
			return path, true
		}
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(next) {
			// Not filepath.Join: after a link, ".." doesn't undo the name before it.
			directory, _ := filepath.Split(path)
			next = directory + next
		}
		path = next
	}
	return path, false
}

// fileError names the file as the user knows it, rather than a temporary one or the system call.
func fileError(verb, name string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, name, err)
}

// SameFile reports whether writing to one name would replace the regular file that the other stands for.
func SameFile(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil {
		return a != StandardStream && filepath.Clean(a) == filepath.Clean(b)
	}
	second, err := os.Stat(b)
	return err == nil && first.Mode().IsRegular() && os.SameFile(first, second)
}
