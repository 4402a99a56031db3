//go:build unix

package cmdline

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner gives file the group and the owner of the one that it replaces, each where this user may.
func keepOwner(file *os.File, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok {
		_ = file.Chown(-1, int(stat.Gid))
		_ = file.Chown(int(stat.Uid), -1)
	}
}
