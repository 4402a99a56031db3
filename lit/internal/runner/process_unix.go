//go:build unix

package runner

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"

	"mvdan.cc/sh/v3/interp"
)

// A processTree is a program and its descendants: the process group that it leads.
type processTree int

func startTree(cmd *exec.Cmd) (processTree, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	return processTree(cmd.Process.Pid), nil
}

func (t processTree) mayHaveOrphans() bool {
	return syscall.Kill(-int(t), 0) == nil
}

func (t processTree) kill() {
	// Programs such as timeout and ninja start groups of their own.
	for _, pid := range append(descendants(int(t)), int(t)) {
		_ = syscall.Kill(-pid, syscall.SIGKILL) // it fails for a process that leads no group
	}
}

// descendants finds none on a system without Linux's /proc.
func descendants(pid int) (pids []int) {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, list := range lists {
		text, _ := os.ReadFile(list) // the thread may have ended
		for field := range strings.FieldsSeq(string(text)) {
			if child, err := strconv.Atoi(field); err == nil {
				pids = append(append(pids, child), descendants(child)...)
			}
		}
	}
	return pids
}

func crashStatus(state *os.ProcessState) (status interp.ExitStatus, crashed bool) {
	wait, ok := state.Sys().(syscall.WaitStatus)
	return interp.ExitStatus(statusSignal + wait.Signal()), ok && wait.Signaled()
}
