// Bench measures the figures in README.md. Run it from the kit's root, on
// Linux or macOS:
//
//	go run ./scripts/bench [solutions] [speed] [edits] [dialogue] [shrink]
package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"time"
)

// scratch is a temporary folder for programs and their inputs.
var scratch string

func main() {
	parts := map[string]func(){
		"solutions": solutions, "speed": speed, "edits": edits, "dialogue": dialogue, "shrink": shrink,
	}
	names := os.Args[1:]
	if len(names) == 0 {
		names = []string{"solutions", "speed", "edits", "dialogue", "shrink"}
	}
	scratch = must(os.MkdirTemp("", "bench-"))
	defer os.RemoveAll(scratch)
	fmt.Printf("%s, %s/%s, %d cores\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, name := range names {
		if parts[name] == nil {
			panic("the parts are solutions, speed, edits, dialogue and shrink, not " + name)
		}
		fmt.Println()
		parts[name]()
	}
}

// must stops the benchmark at an error: a figure from a failed run is worthless.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(name, content string) string {
	path := filepath.Join(scratch, name)
	must(0, os.MkdirAll(filepath.Dir(path), 0o777))
	must(0, os.WriteFile(path, []byte(content), 0o666))
	return path
}

func build(name, source string) string {
	path := filepath.Join(scratch, name+".exe")
	run("", "go", "build", "-o", path, source)
	return path
}

// run runs a command to success, with the named file, if any, as its input.
func run(input string, args ...string) {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Stderr = os.Stderr
	if input != "" {
		file := must(os.Open(input))
		defer file.Close()
		cmd.Stdin = file
	}
	must(0, cmd.Run())
}

const tableHead = "| work | baseline | judge | ratio |\n|---|---|---|---|"

// row prints a row of a table that has tableHead.
func row(work string, rounds int, baseline, judge func()) {
	base, ours := race(rounds, baseline, judge)
	fmt.Printf("| %s | %.0f ms | %.0f ms | %.2f× |\n", work, base, ours, ours/base)
}

// race returns the median wall times of a and b, in milliseconds. They take
// turns, so that a slow spell of the machine falls on both.
func race(rounds int, a, b func()) (float64, float64) {
	var times [2][]float64
	for range rounds + 1 {
		for i, work := range []func(){a, b} {
			began := time.Now()
			work()
			times[i] = append(times[i], time.Since(began).Seconds()*1000)
		}
	}
	return median(times[0][1:]), median(times[1][1:]) // the first round warms the caches
}

func median[T int | float64](values []T) T {
	slices.Sort(values)
	return values[len(values)/2]
}
