//go:build linux

package main

import (
	"os/exec"
	"runtime"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sys/unix"
)

// cost is what a whole process took.
type cost struct {
	wall time.Duration
	peak int64 // resident bytes
}

// compare returns each command's median cost. The commands take turns, so that a busy spell slows all alike.
func compare(runs, cores int, commands ...[]string) ([]cost, error) {
	walls, peaks := make([][]time.Duration, len(commands)), make([][]int64, len(commands))
	err := onCores(cores, func() error {
		for range runs {
			for i, command := range commands {
				c, err := measure(exec.Command(command[0], command[1:]...))
				if err != nil {
					return err
				}
				walls[i], peaks[i] = append(walls[i], c.wall), append(peaks[i], c.peak)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	costs := make([]cost, len(commands))
	for i := range costs {
		costs[i] = cost{median(walls[i]), median(peaks[i])}
	}
	return costs, nil
}

func measure(cmd *exec.Cmd) (cost, error) {
	start := time.Now()
	if err := run(cmd); err != nil {
		return cost{}, err
	}
	return cost{time.Since(start), cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss * 1024}, nil
}

func median[T ~int64](values []T) T {
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

// onCores confines the processes that work starts to this many cores. -j alone would leave the Go runtime's
// own threads free to use the others.
func onCores(cores int, work func() error) error {
	var group errgroup.Group
	group.Go(func() error {
		// A child inherits the affinity of the thread that starts it. Never unlocked, the thread ends here.
		runtime.LockOSThread()
		var set unix.CPUSet
		if err := unix.SchedGetaffinity(0, &set); err != nil {
			return err
		}
		for cpu := 0; set.Count() > cores; cpu++ {
			set.Clear(cpu)
		}
		if err := unix.SchedSetaffinity(0, &set); err != nil {
			return err
		}
		return work()
	})
	return group.Wait()
}
