//go:build !linux

package cli

func hasRoomToTune(int64) bool { return true }

func useHugePages(int64) {}
