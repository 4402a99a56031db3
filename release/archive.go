package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"time"
)

type file struct {
	name string
	mode fs.FileMode
	data []byte
}

// modified is the time of every archived file, so that a commit always gives the same archives.
var modified = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// pack returns an archive that unpacks into one folder of its own name.
func pack(target platform, version string, files []file) (file, error) {
	extension, write := ".tar.gz", writeTarGz
	if target.os == "windows" {
		extension, write = ".zip", writeZip
	}
	folder := fmt.Sprintf("gopt-%s-%s-%s", version, target.os, target.arch)
	files = slices.Clone(files)
	for i := range files {
		files[i].name = path.Join(folder, files[i].name)
	}
	var archive bytes.Buffer
	err := write(&archive, files)
	return file{folder + extension, 0o644, archive.Bytes()}, err
}

func writeTarGz(w io.Writer, files []file) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	for _, f := range files {
		header := &tar.Header{Name: f.name, Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: modified}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}

func writeZip(w io.Writer, files []file) error {
	archive := zip.NewWriter(w)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: modified}
		header.SetMode(f.mode)
		member, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := member.Write(f.data); err != nil {
			return err
		}
	}
	return archive.Close()
}

// checksums returns the list that `sha256sum -c` reads.
func checksums(archives []file) file {
	var list []byte
	for _, f := range archives {
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(f.data), f.name)
	}
	return file{"SHA256SUMS", 0o644, list}
}
