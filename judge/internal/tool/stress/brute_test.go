//go:build unix

package stress

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/problem"
	"judgekit/scripts/testkit"
)

// answerOf returns what the brute force in a folder with these files makes of the input 5, or its failure.
func answerOf(t *testing.T, files testkit.Files, settings problem.Values) string {
	p, err := problem.Load(testkit.Folder(t, files), settings)
	testkit.Must(t, err)
	w, err := compile.Open(func(string) {})
	testkit.Must(t, err)
	defer w.Close()
	brute, err := NewBrute(context.Background(), w, p, "")
	if err != nil {
		return err.Error()
	}
	answer, err := brute.Answer(context.Background(), problem.Bytes([]byte("5\n")))
	if err != nil {
		return err.Error()
	}
	printed, err := answer.Text()
	testkit.Must(t, err)
	return "answer " + printed
}

func TestABruteForceThatLooksForItsInputElsewhereHasFailed(t *testing.T) {
	testkit.Need(t, "gcc")
	const (
		main   = "#include <stdio.h>\n#include <sys/mman.h>\nint n;\nint main() { %s }"
		opens  = `freopen("in.txt", "r", stdin);`
		unused = `if (n) freopen("in.txt", "r", stdin);`
		echoes = `scanf("%d", &n); printf("%d", n);`
		failed = "left its input unread"
	)
	for name, c := range map[string]struct{ body, inputFile, want string }{
		"prints 0":              {opens + echoes, "", failed},
		"reads stdin":           {unused + echoes, "", "answer 5"},
		"opens no file":         {`printf("7");`, "", "answer 7"},
		"opens /dev/stdin":      {unused + `freopen("/dev/stdin", "r", stdin);` + echoes, "", "answer 5"},
		"maps its input":        {unused + `putchar(*(char *)mmap(0, 1, PROT_READ, MAP_PRIVATE, 0, 0));`, "", "answer 5"},
		"maps it only at home":  {"\n#ifdef LOCAL\nmmap(0, 1, 1, 2, 0, 0);\n#endif\n" + opens + echoes, "", failed},
		"has a variable mmap":   {`int mmap[1] = {0}; n = mmap[0];` + opens + echoes, "", failed},
		"opens only at home":    {"\n#ifdef LOCAL\n" + opens + "\n#endif\n" + `printf("7");`, "", "answer 7"},
		"reads the inputFile":   {unused + `freopen("a.in", "r", stdin);` + echoes, "a.in", "answer 5"},
		"silent, by /dev/stdin": {`if (n) fopen("/dev/stdin", "r");` + opens, "", failed},
		"silent, by inputFile":  {opens, "a.in", failed},
	} {
		files := testkit.Files{"brute/main.c": fmt.Sprintf(main, c.body)}
		if got := answerOf(t, files, problem.Values{"inputFile": c.inputFile}); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestABruteForceThatFailsNamesTheOnePassedOver(t *testing.T) {
	for body, isNamed := range map[string]bool{`panic("not written yet")`: true, "undefined()": true, "": false} {
		got := answerOf(t, testkit.Files{"brute/main.go": "package main\nfunc main() {" + body + "}", "brute/main.py": ""}, nil)
		if strings.Contains(got, "brute/main.py beside it was not; delete one") != isNamed {
			t.Errorf("%q: got %s", body, got)
		}
	}
}

func TestACommaEndsAWord(t *testing.T) {
	dir := testkit.Folder(t, testkit.Files{"in": "[10,2] 3\n4"})
	if got := wordsOf(filepath.Join(dir, "in")); !slices.Equal(got, []string{"[10", "2]", "3", "4"}) {
		t.Errorf("got %q", got)
	}
}

func TestOnlyAChosenGeneratorGetsTheOfferOfNoBrute(t *testing.T) {
	h := scripted(t, "echo 1", "exec sleep 30")
	h.brute.grader.Command.Limits.Wall = 100 * time.Millisecond
	for _, h.Gen = range []string{"big.go", ""} {
		err := fmt.Sprint(h.attempt(context.Background(), 0).err)
		isOffered := strings.Contains(err, "--no-brute, which checks no answers")
		if !strings.Contains(err, "lower the generator's sizes") || isOffered != (h.Gen != "") {
			t.Errorf("--gen %q: got %s", h.Gen, err)
		}
	}
}
