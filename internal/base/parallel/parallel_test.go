package parallel

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestEveryJobRunsOnce(t *testing.T) {
	runs := make([]int, 1000)
	if err := Each(len(runs), func(i int) error { runs[i]++; return nil }); err != nil {
		t.Fatal(err)
	}
	if slices.Min(runs) != 1 || slices.Max(runs) != 1 {
		t.Errorf("jobs ran from %d to %d times", slices.Min(runs), slices.Max(runs))
	}
}

func TestLowestErrorWins(t *testing.T) {
	err := Each(1000, func(i int) error {
		if i >= 500 {
			return fmt.Errorf("job %d", i)
		}
		return nil
	})
	if err == nil || err.Error() != "job 500" {
		t.Errorf("got %v, want job 500", err)
	}
}

func TestPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.HasPrefix(cause, "broken job") {
			t.Errorf("recovered %q", cause)
		}
	}()
	t.Error("returned", Each(4, func(int) error { panic("broken job") }))
}
