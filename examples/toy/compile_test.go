package main

import "testing"

func TestErrors(t *testing.T) {
	for source, want := range map[string]string{
		"":                                    "1:1: error: the program needs a func main()",
		"func main() {":                       "1:14: error: expected a name, found the end of the file",
		"func len() {}":                       "1:6: error: len is already defined",
		"func f(x text) {}":                   `1:10: error: expected a type, found "text"`,
		"func f() { print }":                  `1:18: error: expected an expression, found "}"`,
		"func f() { print 1 + 2.0 }":          "1:20: error: int + float is not defined",
		"func f() { print 1 < 2 }":            "1:18: error: expected int or float, found comparison",
		"func f() { print 1e999 }":            `1:18: error: expected a 64-bit decimal number, found "1e999"`,
		"func f() { var x = f() }":            "1:20: error: f returns nothing",
		"func f() { g() }":                    "1:12: error: there is no function g",
		"func f() { f(1) }":                   `1:14: error: expected ')', found "1"`,
		"func f(x int) { x[0] = 1.0 }":        "1:17: error: x is not an array",
		"func f() { if 1<2 {var x=1} x = 2 }": "1:29: error: there is no variable x",
		"/*":                                  "1:3: error: comment not terminated",
	} {
		if _, err := compile("a.toy", source); err == nil || err.Error() != "a.toy:"+want {
			t.Errorf("%s\n got %v\nwant a.toy:%s", source, err, want)
		}
	}
}
