//go:build !linux

package proc

import "os"

// SeesDetails reports whether this system tells what a program waits for, and finds
// all its children. Only Linux does.
const SeesDetails = false

// EndOrphans does nothing here: Windows leaves none, and elsewhere they cannot be found.
func EndOrphans() {}

// ForgetPeak does nothing here: the judge's peak cannot be reset, or does not matter.
func ForgetPeak() {}

// Unread returns 0 here. It matters only where a program can be seen to be Writing.
func Unread(*os.File) int { return 0 }

func spareChildren() func() { return func() {} }
