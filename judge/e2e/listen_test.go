//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// listen starts a judge on a free port, and returns its loopback addresses.
func (d *desk) listen() (*process, []string) {
	judge := d.start("listen", "--port", "0")
	d.await("the port", func() bool { return strings.Contains(judge.stdout.String(), "Ctrl-C") })
	return judge, regexp.MustCompile(`(127\.0\.0\.1|\[::1\]):\d+`).FindAllString(judge.stdout.String(), -1)
}

// post sends a request as the extension does, with the given headers changed.
func (d *desk) post(address, body string, want int, headers ...string) {
	d.Helper()
	request, err := http.NewRequest("POST", "http://"+address, strings.NewReader(body))
	d.must(err)
	request.Header = http.Header{"Content-Type": {"application/json"}, "Origin": {"chrome-extension://abc"}, "Expect": {"100-continue"}}
	for ; len(headers) > 0; headers = headers[2:] {
		request.Header.Set(headers[0], headers[1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	d.must(err)
	if response.Body.Close(); response.StatusCode != want {
		d.Errorf("%.80s: status %d, want %d", body, response.StatusCode, want)
	}
}

func task(name, url string, batch int, inputs ...string) string {
	var tests []map[string]string
	for _, input := range inputs {
		tests = append(tests, map[string]string{"input": input, "output": input + " "})
	}
	body, _ := json.Marshal(map[string]any{
		"name": name, "url": url, "timeLimit": 1500, "memoryLimit": 125, "tests": tests, "batch": map[string]any{"id": "x", "size": batch},
	})
	return string(body)
}

func TestListenMakesFolders(t *testing.T) {
	d := newDesk(t, files{"a-sum/notes.txt": "mine"})
	judge, addresses := d.listen()
	const hostile = "../\"$(x)\n\x1b[2J"
	for i, body := range []string{
		task("A. Sum", "https://judge.example/1/A", 1, "1\n"), task("A. Sum", "https://judge.example/2/A", 1),
		task("围棋", "https://judge.example/ch/2724/", 1), task("大炮", "https://judge.example/", 1), task(hostile, "https://judge.example/3", 1),
		task("B", "https://judge.example/contest", 2), task("C", "https://judge.example/contest", 2),
		`{"name": "Guess", "interactive": true, "input": {"type": "file", "fileName": "in"}}`,
	} {
		d.post(addresses[i%len(addresses)], body, 200)
	}
	d.write(files{"a-sum-2/main.go": "mine"})
	d.post(addresses[0], task("A. 和", "https://judge.example/1/A", 1, "2\n", "1\n"), 200, "Origin", "moz-extension://abc")
	d.start("listen", "--port", strings.Split(addresses[0], ":")[1]).wait(2, "is busy")
	judge.interrupt("guess/interactor/main.go", "names no file")

	var got []string
	entries, _ := os.ReadDir(d.dir)
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	if want := strings.Fields("2724 a-sum a-sum-2 a-sum-3 b c guess problem x-2j"); !slices.Equal(got, want) {
		t.Errorf("folders %q, want %q", got, want)
	}
	var settings struct{ Title string }
	d.must(json.Unmarshal([]byte(d.read("x-2j/problem.json")), &settings))
	if settings.Title != hostile || strings.Contains(judge.stdout.String(), "\x1b") || d.read("a-sum-2/main.go") != "mine" {
		t.Error("a title did not stay text, or the code was touched")
	}
	d.start("a-sum-2", "--cmd", "cat").wait(0, "1.5s, 125 MB, lines", "sample-2", "2 of 2 cases")
}

func TestListenNamesLimitsThatHaveChanged(t *testing.T) {
	d := newDesk(t, nil)
	judge, addresses := d.listen()
	first := task("A", "https://judge.example/A", 1, "1\n")
	for _, body := range []string{first, first, strings.Replace(first, "1500", "0", 1)} {
		d.post(addresses[0], body, 200)
	}
	d.post(addresses[0], strings.Replace(first, "1500", "3000", 1), 200)
	said := judge.interrupt("time limit is 3s, but the stored one is 1.5s").lacks("memory").stdout.String()
	commands := regexp.MustCompile(`with: (.*)`).FindAllStringSubmatch(said, -1)
	if d.start("a", "--cmd", "cat").wait(0, "(1.5s"); len(commands) != 1 {
		t.Fatalf("it said\n%s", said)
	}
	d.program = "sh"
	d.start("-c", commands[0][1]+" --cmd cat").wait(0, "Stored --time", "(3s, 125 MB")
}

func TestAJudgeWithAnOldGoRefusesWhatIsNewer(t *testing.T) {
	d := newDesk(t, nil)
	judge, addresses := d.listen()
	d.post(addresses[0], task("A", "https://pintia.cn/p/1", 1, "1"), 200)
	judge.interrupt()
	d.write(files{"a/main.go": goPrinting("min(1, 2)"), "a/testdata/sample-1.out": "1\n"})
	d.refusesPaste("a", "if the home judge has Go 1.21 or later, and not 1.20", "test a --go 1.21 --remember")

	d.start("new", "f", "--function", "f").wait(0)
	d.start("new", "g", "--function", "f", "--go", "1.25").wait(0)
	if !strings.Contains(d.read("f/problem.json"), `"go": "1.23"`) || !strings.Contains(d.read("g/problem.json"), `"go": "1.25"`) {
		t.Error("a function does not get LeetCode's Go, or a flag does not overrule that")
	}
}

func TestListenRefusesAndKeepsRunning(t *testing.T) {
	d := newDesk(t, nil)
	judge, addresses := d.listen()
	address, good := addresses[0], task("A", "https://judge.example/A", 1)
	stalled, err := net.Dial("tcp", address)
	d.must(err)
	defer stalled.Close()
	fmt.Fprint(stalled, "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: 9\r\n\r\n{")
	d.post(address, good, 403, "Origin", "https://page.example")
	d.post(address, good, 403, "Origin", "null")
	d.post(address, good, 403, "Host", "localhost.page.example")
	d.post(address, good, 415, "Content-Type", "text/plain")
	for _, body := range []string{"{", "null", `{"name": 1}`, good + "x"} {
		d.post(address, body, 400)
	}
	d.post(address, good+strings.Repeat(" ", 16<<20), 413)
	if reply, _ := io.ReadAll(stalled); !strings.Contains(string(reply), " 408 ") {
		t.Errorf("a stalled request got %q", reply)
	}
	if d.exists("a") {
		t.Error("a refused request made a folder")
	}
	if d.post(address, good, 200, "Host", "localhost:1"); !d.exists("a/main.go") {
		t.Error("no folder was made after the refusals")
	}
	judge.interrupt()
}

func TestListenKnowsAProblemByAnyOfItsAddresses(t *testing.T) {
	d := newDesk(t, nil)
	judge, addresses := d.listen()
	for _, body := range []string{
		task("G. Castle", "https://codeforces.com/problemset/problem/954/G", 1, "1"),
		task("G. Замок", "https://codeforces.com/contest/954/problem/G?locale=ru#top", 9, "2"),
		task("Same", "https://judge.example/p?id=1", 1), task("Same", "https://judge.example/p?id=2", 1),
		`{"name": "Guess", "interactive": true, "tests": [{"input": "higher", "output": "? 5"}]}`,
	} {
		d.post(addresses[0], body, 200)
	}
	judge.interrupt()
	if entries, _ := os.ReadDir(d.dir); len(entries) != 4 || !d.exists("g-castle/testdata/sample-2.in") || !d.exists("same-2") {
		t.Errorf("the folders are %v", entries)
	}
	if !strings.Contains(d.read("guess/sample-dialogue.txt"), "? 5") || d.exists("guess/testdata/sample-1.in") {
		t.Error("the dialogue is not kept for reading only")
	}
}

func TestAPEOnAPagesSampleOffersNoLooserComparison(t *testing.T) {
	const page = "compare the sample with the page"
	d := newDesk(t, files{
		"problem.json": `{"url": "https://pintia.cn/p/1"}`, "tests/sample-1.in": "", "tests/sample-1.out": "1 2\n", "tests/mine.in": "", "tests/mine.out": "1 2\n",
		"main.go": "package main\nimport (\"bufio\"; \"fmt\"; \"os\")\nfunc main() { w := bufio.NewWriter(os.Stdout); fmt.Print(1); fmt.Fprint(w, \"\\n2\"); w.Flush() }",
	})
	for _, output := range []string{"' 1 2'", "'1 2 '", "'1  2'"} {
		d.start("--case", "sample-1", "--cmd", "echo "+output).wait(1, "PE", "print just as the sample does", page).lacks("--remember")
		d.start("--case", "mine", "--cmd", "echo "+output).wait(1, "PE", "--remember").lacks(page)
	}
	d.start("--case", "sample-1").wait(1, "PE", "print everything in one way", page)
	d.start("--case", "sample-1", "--cmd", "echo 1 3").wait(1, "WA").lacks("hint")
}
