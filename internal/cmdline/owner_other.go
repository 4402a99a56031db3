//go:build !unix

package cmdline

import (
	"io/fs"
	"os"
)

func keepOwner(*os.File, fs.FileInfo) {}
