//go:build !windows

package cli

import (
	"errors"
	"io"
	"path/filepath"

	"github.com/google/renameio/v2"
)

// replaceFile writes a new file beside path, and gives it that name once it is whole.
func replaceFile(path string, fill func(io.Writer) error) (err error) {
	file, err := renameio.NewPendingFile(path, renameio.WithTempDir(filepath.Dir(path)),
		renameio.WithPermissions(0o666), renameio.WithExistingPermissions())
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Cleanup()) }() // also after a panic
	if err := fill(file); err != nil {
		return err
	}
	return file.CloseAtomicallyReplace()
}
