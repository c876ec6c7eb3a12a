package leetcode

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"strings"
)

//go:embed driver/driver.go
var driverSource string

// Failure begins a line that the driver writes in place of an answer. The rest
// of the line says what is wrong.
const Failure = "!"

// DriverError tells from a run's end whether the driver could not do its job: a
// type is not LeetCode's, or the disk is full. That is no verdict on the function.
func DriverError(status int, stderr []byte) error {
	const failedStatus = 125
	if at := bytes.Index(stderr, []byte("the judge could not ")); status == failedStatus && at >= 0 {
		return errors.New(string(bytes.TrimSpace(stderr[at:])))
	}
	return nil
}

// Driver returns a Go file that makes a program of the declarations. It reads
// the Input of Calls on stdin, and writes a line for each to the file that its
// first argument names.
//
// With a nil signature, the file's main calls nothing. Such a program only shows
// that the declarations build. The file declares LeetCode's types where the solution
// lacks them.
func Driver(s *Signature, lacks func(typeName string) bool) []byte {
	source := strings.Replace(driverSource, "\npackage driver\n", "\npackage main\n", 1)
	return []byte(source + NodeTypes(lacks) + "func main() {" + s.start() + "}\n")
}

// start returns the statement that hands the solution to the driver.
func (s *Signature) start() string {
	if s == nil {
		return ""
	}
	if s.Class == "" {
		return fmt.Sprintf("judgekitRun(%s, nil)", s.Entry.Name)
	}
	var methods []string
	for _, method := range s.Methods() {
		methods = append(methods, fmt.Sprintf("%q: (*%s).%[1]s", method.Name, s.Class))
	}
	return fmt.Sprintf("judgekitRun(%s, map[string]interface{}{%s})", constructor, strings.Join(methods, ", "))
}
