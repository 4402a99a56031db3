package runner

import (
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
	"mvdan.cc/sh/v3/interp"
)

// A processTree is a program and its descendants: the job object that holds them.
type processTree windows.Handle

func startTree(cmd *exec.Cmd) (processTree, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	if err := cmd.Start(); err != nil {
		_ = windows.CloseHandle(job)
		return 0, err
	}
	// This fails for a program that has already ended, which needs no killing.
	_ = cmd.Process.WithHandle(func(process uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(process))
	})
	return processTree(job), nil
}

// mayHaveOrphans is always true, because kill also closes the job.
func (processTree) mayHaveOrphans() bool { return true }

func (t processTree) kill() {
	_ = windows.TerminateJobObject(windows.Handle(t), 1)
	_ = windows.CloseHandle(windows.Handle(t))
}

// crashStatus takes an exception's code, or that of abort, for a crash.
func crashStatus(state *os.ProcessState) (status interp.ExitStatus, crashed bool) {
	const aborted, firstException = 3, 0x80000000
	code := uint32(state.ExitCode())
	return interp.ExitStatus(statusSignal + syscall.SIGABRT), code == aborted || code >= firstException
}
