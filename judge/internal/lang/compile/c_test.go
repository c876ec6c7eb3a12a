//go:build unix

package compile

import (
	"context"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"judgekit/judge/internal/lang/source"
	"judgekit/scripts/testkit"
)

// outputOf builds a source and runs it. It also reports whether a compiler had to run.
func outputOf(t *testing.T, s source.Submission, options Options) (output string, wasCompiled bool) {
	t.Helper()
	w, err := Open(func(string) {})
	testkit.Must(t, err)
	defer w.Close()
	program, err := w.Build(context.Background(), s, options)
	testkit.Must(t, err)
	run := exec.Command(program.Command.Args[0])
	run.Env = program.Command.Env
	printed, _ := run.CombinedOutput()
	return string(printed), w.BuildTime() > 0
}

func TestAValidatorWithNoFurtherSourceIsCached(t *testing.T) {
	testkit.Need(t, "g++")
	t.Setenv("JUDGE_CACHE", t.TempDir())
	const main = "#include <stdio.h>\n#include \"v.h\"\nint main() { printf(\"%d\", N + 0); }"
	dir := testkit.Folder(t, testkit.Files{"v.cpp": main, "v.h": "#define N 1"})
	for i, step := range []struct {
		saved    testkit.Files
		output   string
		compiles bool
	}{
		{nil, "1", true},
		{nil, "1", false},
		{testkit.Files{"v.h": "#define N 2"}, "2", true},
		{testkit.Files{"v.cpp": strings.Replace(main, "0", "1", 1)}, "3", true},
	} {
		testkit.Write(t, dir, step.saved)
		s, err := source.Read(filepath.Join(dir, "v.cpp"), source.Options{})
		testkit.Must(t, err)
		s.More = []string{} // as a package gives it
		if output, compiled := outputOf(t, s, Options{}); output != step.output || compiled != step.compiles {
			t.Errorf("step %d: got %q; compiled: %v", i, output, compiled)
		}
	}
}

func TestOnlyARealUseOfPBDSLightensTheChecks(t *testing.T) {
	probe := exec.Command(testkit.Need(t, "g++"), "-E", "-x", "c++", "-")
	probe.Stdin = strings.NewReader("#include <ext/pb_ds/assoc_container.hpp>")
	if probe.Run() != nil {
		t.Skip("only GCC's library has pb_ds")
	}
	t.Setenv("JUDGE_CACHE", t.TempDir())
	const template = `#include <cstdio>
#include <ext/pb_ds/assoc_container.hpp>
using namespace __gnu_pbds;
typedef tree<int, null_type, std::less_equal<int>, rb_tree_tag, tree_order_statistics_node_update> multiset;
struct Key { bool operator<(Key) const { return false; } };
int main() {
	BODY
#ifndef _GLIBCXX_DEBUG
	std::printf("light");
#endif
}`
	const (
		multiset    = `multiset s; s.insert(1); s.insert(1); std::printf("%zu ", s.order_of_key(2));`
		unprintable = `tree<Key, null_type> s; s.insert(Key());`
	)
	for name, c := range map[string]struct{ body, flags, want string }{
		"only an alias":        {`std::printf("full");`, "", "full"},
		"a multiset":           {multiset, "", "2 light"},
		"a key that has no <<": {unprintable, "", "light"},
		"after many warnings":  {strings.Repeat(`if (0) std::printf("%d", 1LL);`+"\n", 30) + unprintable, "", "light"},
		"a judge's flags":      {multiset + `std::printf("%ld ", __cplusplus);`, "-s -static -std=c++14", "2 201402 light"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("CXXFLAGS", c.flags)
			dir := testkit.Folder(t, testkit.Files{"a.cpp": strings.Replace(template, "BODY", c.body, 1)})
			s, err := source.Read(filepath.Join(dir, "a.cpp"), source.Options{})
			testkit.Must(t, err)
			if got, _ := outputOf(t, s, Options{Debug: true}); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
