//go:build unix

package e2e

import (
	_ "embed"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// The tests here are of how soon stress reaches the hard inputs, and of which finds it saves.

// summing returns a Go program that reads n numbers into a, and prints the sum that its body makes.
func summing(body string) string {
	return `package main
import "fmt"
func main() {
	var n, sum int
	fmt.Scan(&n)
	a := make([]int, n)
	for i := range a { fmt.Scan(&a[i]) }
	` + body + `
	fmt.Println(sum)
}`
}

// overSubsets takes 2ⁿ steps. From n = 64 on, the shift gives 0 and the answer is wrong at once.
var overSubsets = summing("for set := 0; set < 1<<n; set++ { s := 0; for i, x := range a { s += set >> i & 1 * x }; sum = max(sum, s) }")

func TestTheTemplatesGeneratorSuitsAnExponentialBruteForce(t *testing.T) {
	d := newDesk(t, nil)
	d.start("new", "p", "--stress").wait(0)
	d.write(files{"p/gen/main.go": example(d.read("p/gen/main.go"))})
	d.start("stress", "p").wait(2, "the brute force is not written yet")
	d.write(files{"p/brute/main.go": overSubsets})
	d.start("stress", "p", "--seed", "1", "--runs", "150").wait(0, "no failure in 150 inputs").lacks("note")
}

// storedGenerator is the one that earlier releases wrote for new --stress. It draws n up to 100.
//
//go:embed testdata/stored-gen.go.txt
var storedGenerator string

func TestAStoredGeneratorWithAnExponentialBruteForce(t *testing.T) {
	d := newDesk(t, nil)
	d.start("new", "p", "--time", "500ms").wait(0)
	d.write(files{
		"p/gen/main.go":   storedGenerator,
		"p/brute/main.go": overSubsets,
		"seven.go":        summing("for _, x := range a { sum += x }; if n == 7 { sum++ }"),
		"narrow.go":       summing("for _, x := range a { sum = int(int32(sum + x)) }"),
	})
	d.start("stress", "p", "--seed", "1", "--runs", "20").
		wait(0, "no failure in 20 inputs", "input 7 was large and was skipped", "used over 500ms")
	findWith := func(args ...string) document {
		return d.start(append(args, "p", "--seed", "1", "--runs", "48", "--shrink-for", "0s", "--no-save", "--json")...).wait(1).document()
	}
	one, many := findWith("stress", "--solution", "seven.go", "-j", "1"), findWith("stress", "--solution", "seven.go", "-j", "9")
	if !strings.HasPrefix(one.Input, "7\n") || many.Input != one.Input || many.Runs != one.Runs {
		t.Errorf("one job found %+v, and nine %+v", one, many)
	}
	if overflow := findWith("stress", "--solution", "narrow.go"); overflow.Runs > 12 {
		t.Errorf("the overflow took %d runs", overflow.Runs)
	}
}

func TestAStoredGeneratorThatDrawsAgain(t *testing.T) {
	const distinct = "n := 0\nfor seen, want := map[int]bool{}, draw(2, 30); n < want; n = len(seen) { seen[draw(1, 100)] = true }"
	d := newDesk(t, files{"gen/main.go": strings.Replace(storedGenerator, "n := draw(1, 100)", distinct, 1)})
	d.start("stress", ".", "--seed", "1", "--runs", "100", "--cmd", "true").wait(0, "no failure in 100 inputs").lacks("note")
}

func TestAFindAsLargeAsWhatTheBruteForceGaveUpOnIsNotSaved(t *testing.T) {
	// Of n = 1 + draw % 1000, the brute force gives up on 29. It answers 0 from 64 on.
	const lone, list = "echo $n", "echo $n; seq $n | sed s/.*/$((n < 64 ? 123456789 : 1))/ | paste -sd, -"
	for name, c := range map[string]struct {
		print, solution string
		isSaved         bool
	}{
		"a lone n":                      {lone, "head -1", false},
		"a list":                        {list, "head -1", false},
		"one of six numbers":            {"echo $n; echo $((n < 64 ? 1000 : 1)) 1 1 1 1", "head -1", false},
		"a true find among six numbers": {"echo $n; echo 1 1 1 1 1", "sed -n '1{s/^5$/0/;p;}'", true},
		"a true find":                   {lone, "sed s/^5$/0/", true},
		"a short list":                  {list, "sed -n '1{s/^5$/0/;p;}'", true},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, files{
				"gen":   "#!/bin/sh\nread -r d\nn=$((1 + ${d:-0} % 1000))\n[ $n -lt 30 ] || n=64\n" + c.print,
				"brute": "#!/bin/sh\nread -r n\n[ $n != 29 ] || [ -e \"$DESK/gave-up\" ] || { : >\"$DESK/gave-up\"; exit 1; }\necho $((n < 64 ? n : 0))",
			})
			judge := d.start(hunt("--brute", "brute", "--cmd", c.solution, "-j", "1", "--shrink-for", "0s")...).wait(1, "WA", "was skipped")
			if !c.isSaved {
				judge.wait(1, "gave up on an input no larger", "store it with")
			}
			if d.exists("testdata/stress-1.in") != c.isSaved {
				t.Errorf("the cases are %v", d.tree("testdata"))
			}
		})
	}
}

func TestAnEarlierFindThatTheBruteForceNowAnswersOtherwise(t *testing.T) {
	large := strings.Repeat("1", 1001)
	for name, c := range map[string]struct {
		input, answer, flag string
		status              int
	}{
		"another answer":    {"5\n", "6\n", "", 2},
		"the same answer":   {"5\n", "5\n", "", 0},
		"an empty answer":   {"5\n", "", "", 0},
		"a large input":     {large, "6\n", "", 0},
		"a crash":           {"x\n", "6\n", "", 0},
		"a checker accepts": {"5\n", "6\n", "--checker=accept", 0},
		"a checker rejects": {"5\n", "6\n", "--checker=equal", 2},
		"beside a find":     {"5\n", "6\n", "--cmd=true", 1},
	} {
		t.Run(name, func(t *testing.T) {
			d := stressDesk(t)
			d.write(files{
				"testdata/stress-1.in": c.input, "testdata/stress-1.out": c.answer,
				"brute": "#!/bin/sh\ngrep -v x", "accept": script(""), "equal": "#!/bin/sh\ncmp -s \"$2\" \"$3\"",
			})
			judge := d.start(hunt(strings.Fields("--brute brute --cmd cat --runs 9 --shrink-for 0s " + c.flag)...)...).wait(c.status)
			if c.status != 0 {
				judge.wait(c.status, "one of the two is wrong", "delete these files", "testdata/stress-1.out")
			}
		})
	}
}

func TestALargeInputIsSkippedOnlyInTheWarmUp(t *testing.T) {
	d := stressDesk(t)
	d.write(files{"frail": "#!/bin/sh\nread -r n\necho $n >>\"$DESK/seen\"\n[ $n -lt 20 ] && echo $n\n"})
	d.start(hunt("--brute", "frail", "--cmd", "cat", "--runs", "48", "-j", "1")...).
		wait(0, "no failure in 48 inputs", "was skipped", "frail failed: exit status 1")
	if large := regexp.MustCompile(`[2-9]\d|\d{3}`).FindAllString(d.read("seen"), -1); len(large) != 1 {
		t.Errorf("the brute force got the large inputs %v, want only the first", large)
	}
	d.start(hunt("--brute", "frail", "--cmd", "cat")...).wait(2, "frail failed: exit status 1")
}

func TestASkippedInputCostsTheHuntNoTime(t *testing.T) {
	d := stressDesk(t)
	// The wait for the skipped input, 2 × 2s + 1s, is longer than the whole hunt may take.
	d.write(files{"slow": "#!/bin/sh\nread -r n\n[ $n -lt 20 ] || exec actor sleep\necho $n\n"})
	d.start(hunt("--brute", "slow", "--cmd", "cat", "--runs", "8", "--for", "4900ms", "-j", "1")...).
		wait(0, "no failure in 8 inputs", "was skipped")
}

func TestACleanHuntSaysHowFarItCame(t *testing.T) {
	d := stressDesk(t)
	d.start(hunt("--cmd", "cat", "--runs", "8")...).wait(0, "no failure in 8 inputs").lacks("note")

	const heavyAtTheTop = "sh -c 'grep -q 999 && exec actor touch=60 burn=100; :'"
	report := d.start(hunt("--cmd", heavyAtTheTop, "--runs", "9")...).wait(0, "at most ").stdout.String()
	most := regexp.MustCompile(`at most (\d+) ms and (\d+)`).FindStringSubmatch(report)
	milliseconds, _ := strconv.Atoi(most[1])
	if megabytes, _ := strconv.Atoi(most[2]); milliseconds < 100 || megabytes < 60 {
		t.Errorf("the heavy input is not in the figures:\n%s", report)
	}
}

func TestAWrongAnswerThatStaysLargeAsksForSmallerSizes(t *testing.T) {
	const smaller, longer = "a generator with smaller sizes", "a longer --shrink-for"
	d := stressDesk(t)
	d.write(files{"large": "#!/bin/sh\nseq 1000"})
	outOfTime := hunt("--brute", "same", "--no-save", "--shrink-for", "1ns")
	d.start(append(outOfTime, "--gen", "large", "--cmd", "true")...).wait(1, "WA", smaller).lacks(longer)
	d.start(append(outOfTime, "--gen", "large", "--cmd", "false")...).wait(1, "RE", longer).lacks(smaller)
	d.start(append(outOfTime, "--cmd", "true")...).wait(1, "WA", longer).lacks(smaller)
}

func TestAWrongBruteForceSavesNothing(t *testing.T) {
	large := strings.Repeat("1", 1001)
	for name, c := range map[string]struct {
		stored        files
		brute, flag   string
		blamesTheCase bool
	}{
		"wrong on a sample":  {stored: files{"sample.in": "5\n", "sample.out": "5\n"}, brute: "echo 4", blamesTheCase: true},
		"spaced on a sample": {stored: files{"sample.in": "5\n", "sample.out": "5\n"}, brute: "echo '5 '", blamesTheCase: true},
		"both are wrong":     {stored: files{"sample.in": "5\n", "sample.out": "6\n"}, brute: "echo 4"},
		"a case from stress": {stored: files{"stress-7.in": "5\n", "stress-7.out": "5\n"}, brute: "echo 4"},
		"a large case":       {stored: files{"sample.in": large, "sample.out": large}, brute: "echo 4"},
		"it crashes there":   {stored: files{"sample.in": "x\n", "sample.out": "x\n"}, brute: "! grep x && echo 4"},
		"it is too slow":     {stored: files{"sample.in": "x\n", "sample.out": "x\n"}, brute: "! grep -q x || actor burn=900; echo 4", flag: "--time=400ms"},
		"there is a checker": {stored: files{"sample.in": "5\n", "sample.out": "5\n"}, brute: "echo 4", flag: "--checker=equal"},
	} {
		t.Run(name, func(t *testing.T) {
			d := stressDesk(t)
			for file, content := range c.stored {
				d.write(files{"testdata/" + file: content})
			}
			d.write(files{"brute": "#!/bin/sh\n" + c.brute, "equal": "#!/bin/sh\ncmp -s \"$2\" \"$3\""})
			judge := d.start(hunt(strings.Fields("--brute brute --cmd cat --shrink-for 0s "+c.flag)...)...).wait(1, "Found after")
			if c.blamesTheCase {
				judge.wait(1, "warning: the brute force fails case sample")
			}
			if d.exists("testdata/stress-1.in") == c.blamesTheCase {
				t.Errorf("the cases are %v", d.tree("testdata"))
			}
		})
	}
}

func TestAFindThatIsNotSavedCanBeStored(t *testing.T) {
	d := stressDesk(t)
	// The brute force is right for all that the generator makes.
	d.write(files{
		"testdata/sample.in": "100000\n", "testdata/sample.out": "100000!\n",
		"brute": "#!/bin/sh\nread -r n\necho $((n < 1000 ? n : 0))!",
	})
	args := hunt("--brute", "brute", "--cmd", "sed s/^7$/0/;s/$/!/", "--time", "3s") // add would refuse these flags
	const causes = "either it is wrong, or that case is too large for it"
	d.start(append(args, "--no-save")...).wait(1, causes).lacks("store it")
	d.checkNoTemporaryFile()

	notes := d.start(args...).wait(1, causes, "store it with: ").stderr.String()
	d.program = d.need("bash")
	d.start("-c", regexp.MustCompile(`store it with: (.*)`).FindStringSubmatch(notes)[1]).wait(0)
	if input, answer := d.read("testdata/custom-1.in"), d.read("testdata/custom-1.out"); input != "7\n" || answer != "7!\n" {
		t.Errorf("it stored %q and %q", input, answer)
	}
}

func TestALimitThatNeedsALargeInputIsSavedAsFound(t *testing.T) {
	for name, c := range map[string]struct {
		verdict, steps, limit, edge string
		saved                       int
	}{
		"memory":             {"MLE", "touch=80", "--memory 40MB", "1500", 4000},
		"time":               {"TLE", "burn=900", "--time 100ms", "1500", 4000},
		"a small input does": {"MLE", "touch=80", "--memory 40MB", "600", 600},
	} {
		t.Run(name, func(t *testing.T) {
			d := stressDesk(t)
			// The hunt's draws never run out, so its inputs have 4,000 bytes. Shrinking makes the edge.
			d.write(files{
				"gen":    "#!/bin/sh\nread -r d && n=4000 || n=" + c.edge + "\nprintf %${n}s ''",
				"greedy": script(c.steps),
			})
			d.start(hunt(strings.Fields("--cmd ./greedy --shrink-for 1h "+c.limit)...)...).wait(1, c.verdict)
			if got := len(d.read("testdata/stress-1.in")); got != c.saved {
				t.Errorf("it saved %d bytes, want %d", got, c.saved)
			}
		})
	}
}

func TestAHelperThatFailsOnLargeInputsSaysWhatToDo(t *testing.T) {
	const (
		lower   = "lower the generator's sizes to what the brute force can solve"
		doubt   = "answer to a large input may be wrong"
		upTo20  = "read -r n; [ $n -lt 20 ] && echo $n"
		drawsIt = "read -r d; echo $((${d:-0} % 1000))"
	)
	for name, c := range map[string]struct {
		gen, brute, solution string
		status               int
		says, lacks          string
	}{
		"a pass":               {drawsIt, upTo20, "cat", 0, lower, doubt},
		"a wrong answer":       {drawsIt, upTo20, "sed s/^5$/0/", 1, doubt, "lower its sizes"},
		"a crash":              {drawsIt, upTo20, "grep -vx 5", 1, lower, doubt},
		"the generator fails":  {"read -r d; [ ${d:-0} -lt 20 ] && echo ${d:-0}", "cat", "sed s/^5$/0/", 1, "lower its sizes", "brute force can"},
		"every input is large": {"echo 100", "exec actor sleep", "cat", 2, lower, "skipped"},
		"a bug on a small one": {drawsIt, "exit 1", "cat", 2, "exit status 1", "lower"},
		"nothing is too large": {drawsIt, "cat", "sed s/^5$/0/", 1, "Found after", "note"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, files{"gen": "#!/bin/sh\n" + c.gen, "brute": "#!/bin/sh\n" + c.brute})
			d.start(hunt("--brute", "brute", "--cmd", c.solution, "--runs", "48", "--shrink-for", "0s")...).
				wait(c.status, c.says).lacks(c.lacks)
		})
	}
}
