package cmdline

import (
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
)

// replaceFile writes a new file beside path, and gives it that name once it is whole. The libraries for this build
// their temporary name from the final one, which fails where that is nearly as long as a name can be.
func replaceFile(path string, fill func(io.Writer) error) (err error) {
	mode := fs.FileMode(0o666)
	old, err := os.Stat(path)
	if err == nil {
		mode = 0o600 // until it has the old file's owner and mode
	}
	temporary := filepath.Join(filepath.Dir(path), ".gopt-"+strconv.FormatUint(rand.Uint64(), 36))
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	renamed := false
	defer func() { // also after a panic
		if !renamed {
			err = errors.Join(err, os.Remove(temporary))
		}
	}()
	err = fillAndClose(file, func(w io.Writer) error {
		if old != nil {
			keepOwner(file, old)
			if err := file.Chmod(old.Mode().Perm()); err != nil {
				return err
			}
		}
		return errors.Join(fill(w), file.Sync())
	})
	if err == nil {
		err = os.Rename(temporary, path)
	}
	renamed = err == nil
	return err
}
