package diffpage

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Remark is one document of a remarks file.
type Remark struct {
	Kind                    string // such as Passed, Missed or Analysis
	Pass, Function, Message string
	Location                Location // zero without debug info
}

// Location is a place in a source file.
type Location struct {
	File   string `yaml:"File"`
	Line   uint32 `yaml:"Line"`
	Column uint32 `yaml:"Column"`
}

// ParseRemarks reads what gopt and opt write for -pass-remarks-output, and clang for -fsave-optimization-record.
// The name appears in errors.
func ParseRemarks(name string, data []byte) (remarks []Remark, err error) {
	if bytes.HasPrefix(data, []byte("RMRK")) {
		return nil, fmt.Errorf("%s: these remarks are a bitstream; llvm-remarkutil bitstream2yaml converts them", name)
	}
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return remarks, nil
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		remark, ok := decodeRemark(document.Content[0])
		if !ok {
			return nil, fmt.Errorf("%s:%d: expected a remark, such as --- !Passed with a Pass and a Function", name, document.Line)
		}
		remarks = append(remarks, remark)
	}
}

func decodeRemark(node *yaml.Node) (Remark, bool) {
	var fields struct {
		Pass     string      `yaml:"Pass"`
		Name     string      `yaml:"Name"`
		Function yaml.Node   `yaml:"Function"` // LLVM doesn't quote every name that YAML gives a meaning
		DebugLoc Location    `yaml:"DebugLoc"`
		Args     []yaml.Node `yaml:"Args"`
	}
	if node.Decode(&fields) != nil || fields.Pass == "" || strings.HasPrefix(node.Tag, "!!") {
		return Remark{}, false
	}
	message := ""
	for _, arg := range fields.Args { // each is one key with a piece of the message, and perhaps a DebugLoc
		for i := 1; i < len(arg.Content); i += 2 {
			message += arg.Content[i].Value
		}
	}
	if message == "" {
		message = fields.Name
	}
	return Remark{strings.TrimPrefix(node.Tag, "!"), fields.Pass, fields.Function.Value, message, fields.DebugLoc}, true
}
