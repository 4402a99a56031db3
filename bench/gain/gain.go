// Package gain holds programs whose hot loop LLVM vectorises only with gopt's alias tags. The benchmark times them,
// and the end-to-end tests check them.
package gain

import _ "embed"

var (
	//go:embed testdata/vector.c
	vector string
	//go:embed testdata/global.c
	global string
)

// Case is a C program for one mode. Its macro ROUNDS says how often the loop runs, and is what it prints.
type Case struct {
	Name, Source string
	Pass         string
	Clang        string // the compiler, and the options that this case needs
}

// Cases has a program for each source of tags.
var Cases = []Case{
	{"static function", vector, "tbaa", "clang-22 -DLINKAGE=static"},
	{"exported function", vector, "tbaa<whole-program>", "clang-22"},
	{"debug info", vector, "tbaa<strict>", "clang-22 -g"},
	{"typed pointers", vector, "tbaa<strict>", "clang-14"},
	{"global bound", global, "tbaa<strict>", "clang-22"},
	{"LLVM types", vector, "tbaa<typed>", "clang-22"},
}

// FrontEnd is the options with which clang turns standard input into IR that has no tags and has seen no pass.
const FrontEnd = "-O2 -fno-strict-aliasing -Xclang -disable-llvm-passes -S -emit-llvm -o - -x c -"
