package cli

import (
	"errors"
	"io"
	"os"
	"path/filepath"
)

// replaceFile writes a new file beside path, and gives it that name once it is whole. renameio leaves Windows
// out, and its fallback there overwrites the file in place.
func replaceFile(path string, fill func(io.Writer) error) error {
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path))
	if err != nil {
		return err
	}
	err = fillAndClose(file, func(w io.Writer) error { return errors.Join(fill(w), file.Sync()) })
	if err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return nil
}
