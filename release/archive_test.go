package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"reflect"
	"testing"
)

func TestPack(t *testing.T) {
	manual := []file{{"docs/passes.md", 0o644, []byte("# Passes")}}
	for _, test := range []struct {
		target                     platform
		folder, extension, command string
		unpack                     func(*testing.T, []byte) []file
	}{
		{platform{"linux", "amd64"}, "gopt-v1.2.3-linux-amd64", ".tar.gz", "gopt", untar},
		{platform{"darwin", "arm64"}, "gopt-v1.2.3-darwin-arm64", ".tar.gz", "gopt", untar},
		{platform{"windows", "arm64"}, "gopt-v1.2.3-windows-arm64", ".zip", "gopt.exe", unzip},
	} {
		archive, err := pack(test.target, "v1.2.3", append([]file{{test.command, 0o755, []byte("code")}}, manual...))
		check(t, err)
		if want := test.folder + test.extension; archive.name != want {
			t.Errorf("got %s, want %s", archive.name, want)
		}
		want := []file{
			{test.folder + "/" + test.command, 0o755, []byte("code")},
			{test.folder + "/docs/passes.md", 0o644, []byte("# Passes")},
		}
		if got := test.unpack(t, archive.data); !reflect.DeepEqual(got, want) {
			t.Errorf("%s holds %v, want %v", archive.name, got, want)
		}
	}
}

func TestChecksums(t *testing.T) {
	const want = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a.zip\n" +
		"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855  b.zip\n"
	got := checksums([]file{{name: "a.zip", data: []byte("abc")}, {name: "b.zip"}})
	if string(got.data) != want {
		t.Errorf("got\n%swant\n%s", got.data, want)
	}
}

func untar(t *testing.T, data []byte) (files []file) {
	uncompressed, err := gzip.NewReader(bytes.NewReader(data))
	check(t, err)
	archive := tar.NewReader(uncompressed)
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		check(t, err)
		content, err := io.ReadAll(archive)
		check(t, err)
		files = append(files, file{header.Name, header.FileInfo().Mode(), content})
	}
}

func unzip(t *testing.T, data []byte) (files []file) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	check(t, err)
	for _, member := range archive.File {
		reader, err := member.Open()
		check(t, err)
		content, err := io.ReadAll(reader)
		check(t, err)
		files = append(files, file{member.Name, member.Mode(), content})
	}
	return files
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
