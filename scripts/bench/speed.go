package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// starter is the baseline that only starts a program on each input.
const starter = `package main

import ("os"; "os/exec"; "path/filepath"; "runtime"; "sync")

func main() {
	files, _ := filepath.Glob(os.Args[2])
	inputs := make(chan string, len(files))
	for _, file := range files { inputs <- file }
	close(inputs)
	var workers sync.WaitGroup
	for i := 0; i < runtime.NumCPU(); i++ {
		workers.Add(1)
		go func() {
			defer workers.Done()
			for input := range inputs {
				file, _ := os.Open(input)
				cmd := exec.Command(os.Args[1])
				cmd.Stdin = file
				if err := cmd.Run(); err != nil { panic(err) }
				file.Close()
			}
		}()
	}
	workers.Wait()
}`

// printer prints as many megabytes as its input says, as fast as Go can.
const printer = `package main

import ("bytes"; "fmt"; "os")

func main() {
	var megabytes float64
	fmt.Scan(&megabytes)
	block := bytes.Repeat([]byte("1234567\n"), 8192)
	for i := 0; i < int(megabytes*16); i++ { os.Stdout.Write(block) }
}`

// shellLoop is what people do without a judge, on rook's samples.
const shellLoop = `go build -o "$1" "$2" || exit 1
for f in rook/testdata/sample-*.in; do "$1" <"$f" | diff - "${f%.in}.out" || exit 1; done`

// speed measures the judge's own cost.
func speed() {
	fmt.Println(tableHead)
	commands := func(work string, rounds int, baseline []string, judge ...string) {
		row(work, rounds, func() { run("", baseline...) }, func() { run("", judge...) })
	}
	judge, cannon := build("judge", "./judge"), build("cannon", "./cannon")
	start := build("starter", write("starter.go", starter))
	tiny := func(work string, n int, input, answer, program string, candidate ...string) {
		for i := range n {
			write(fmt.Sprintf("%s/%d.in", work, i), input)
			write(fmt.Sprintf("%s/%d.out", work, i), answer)
		}
		dir := filepath.Join(scratch, work)
		commands(work, 1+20000/n, []string{start, program, dir + "/*.in"}, append([]string{judge, dir}, candidate...)...)
	}
	const shot = "1 3\n###\n1\n0 0\n"
	tiny("1,000 tiny cases", 1000, shot, "1\n", cannon, "--solution", "cannon/main.go")
	tiny("10,000 tiny cases", 10000, shot, "1\n", cannon, "--solution", "cannon/main.go")
	// cat starts faster than Go. A --cmd needs -j to use every core, as the baseline does.
	tiny("1,000 tiny cases of cat", 1000, "1\n", "1\n", must(exec.LookPath("cat")), "--cmd", "cat", "-j", fmt.Sprint(runtime.NumCPU()))

	commands("3 cases, nothing changed", 31, []string{"sh", "-c", shellLoop, "sh", filepath.Join(scratch, "rook.exe"), "./rook"},
		"./scripts/judge.sh", "rook", "--case", "sample-*")

	source := write("printer.go", printer)
	program := build("printer", source)
	var large string
	for _, megabytes := range []int{39, 390} {
		large = fmt.Sprint("large-", megabytes)
		input := write(large+"/1.in", fmt.Sprintln(megabytes))
		answer := write(large+"/1.out", strings.Repeat("1234567\n", megabytes<<17))
		large = filepath.Dir(input)
		commands(fmt.Sprint(megabytes, " MB of output"), 21, []string{"sh", "-c", `"$1" <"$2" | cmp - "$3"`, "sh", program, input, answer},
			judge, large, "--solution", source)
	}

	peak := peakMemory(judge, []string{judge, large, "--solution", source})
	fmt.Printf("\nThe judge's peak memory on the larger output: %s\n", peak)
}

// peakMemory has a second judge measure a command, since this program's own peak
// would leak into a child's.
func peakMemory(judge string, command []string) string {
	silent := filepath.Dir(write("silent/1.in", ""))
	write("silent/1.out", "")
	line := `sh -c 'exec "$@" >/dev/null' sh`
	for _, word := range command {
		line += fmt.Sprintf(" %q", word)
	}
	return judgeOne(judge, silent, "--time", "120s", "--cmd", line).memory()
}
