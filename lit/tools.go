//go:build tools

package lit

// Run may have to build gopt in its caller's module. This import is never compiled, but it makes `go get` and
// `go mod tidy` record what that build needs.
import _ "github.com/gopt/gopt/cmd/gopt"
