package diffpage_test

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gopt/gopt/internal/diffpage"
	"github.com/gopt/gopt/internal/testing/testtool"
)

// browser is a Chromium whose failures end a test.
type browser struct {
	t   *testing.T
	ctx context.Context
}

// open writes a page and loads it from its file.
func open(t *testing.T, page diffpage.Page) browser {
	t.Helper()
	testtool.Require(t, "chromium")
	path := filepath.Join(t.TempDir(), "page.html")
	file, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(page.Write(file), file.Close()); err != nil {
		t.Fatal(err)
	}
	b := launch(t)
	b.do(chromedp.Navigate((&url.URL{Scheme: "file", Path: path}).String()))
	return b
}

func launch(t *testing.T) browser {
	program, _ := exec.LookPath("chromium")
	options := append(chromedp.DefaultExecAllocatorOptions[:], // which stop background networking and sync
		chromedp.ExecPath(program), chromedp.DisableGPU, chromedp.WindowSize(1440, 900),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	return browser{t, ctx}
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func (b browser) press(keys string) { b.t.Helper(); b.do(chromedp.KeyEvent(keys)) }

// search types into the search box. Unlike a keyboard, chromedp also sends the character of a key that the page took.
func (b browser) search(text string) { b.t.Helper(); b.press("/" + kb.Backspace + text) }

// eval returns the value of a JavaScript expression, as text.
func (b browser) eval(expression string) string {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		b.t.Fatal(err)
	}
	return value
}

func (b browser) want(expression, want string) {
	b.t.Helper()
	if got := b.eval(expression); got != want {
		b.t.Errorf("%s\n got %q\nwant %q", expression, got, want)
	}
}

// wantText checks the texts of the elements that a selector finds, joined by |.
func (b browser) wantText(selector, want string) {
	b.t.Helper()
	b.want(fmt.Sprintf("[...document.querySelectorAll(%q)].map(e => e.textContent.trim()).join('|')", selector), want)
}
