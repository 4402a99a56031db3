package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
)

// block is a piece of straight-line Go code in one build.
type block struct{ pkg, function, index uint64 }

// readCounters returns how often each block ran, from the one run that wrote to a GOCOVERDIR.
// `go tool covdata` does the same, but would take longer than the runs themselves.
func readCounters(dir string) (map[block]uint64, error) {
	files, err := filepath.Glob(filepath.Join(dir, "covcounters.*"))
	if err != nil || len(files) != 1 {
		return nil, errors.Join(err, errors.New("the run didn't write one file of counters"))
	}
	data, err := os.ReadFile(files[0])
	if err != nil {
		return nil, err
	}
	var header struct {
		Magic         [4]byte
		Version       uint32
		_             [16]byte
		Encoding      uint8
		_             [7]byte
		Functions     uint64
		Strings, Args uint32
	}
	const varints = 2
	size, err := binary.Decode(data, binary.LittleEndian, &header)
	if err != nil || string(header.Magic[:]) != "\x00cwm" || header.Version != 1 || header.Encoding != varints {
		return nil, errors.New("this Go writes its coverage counters in an unknown format")
	}
	rest := bytes.NewReader(data[size+int(header.Strings+header.Args):])
	next := func() (number uint64) {
		if err == nil {
			number, err = binary.ReadUvarint(rest)
		}
		return number
	}
	counts := map[block]uint64{}
	for range header.Functions {
		blocks, pkg, function := next(), next(), next()
		for index := range blocks {
			if runs := next(); runs > 0 {
				counts[block{pkg, function, index}] = runs
			}
		}
	}
	return counts, err
}
