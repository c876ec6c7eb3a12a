package compile

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"judgekit/judge/internal/base/text"
	"judgekit/scripts/testkit"
)

func TestOnlyBuildsWithKnownInputsAreCached(t *testing.T) {
	for _, flags := range []string{"-O3 -Wall -std=c++17 -DLOCAL -I lib -include a.h", "-fsanitize=address -g -march=native", "-C opt-level=3"} {
		if !namesNoFile(strings.Fields(flags)) {
			t.Errorf("%s is not cached", flags)
		}
	}
	for _, flags := range strings.Fields("f.o @args -lmine -Llib -Wl,f.o -fplugin=a.so -fprofile-use -specs=a --extern -Clink-arg=f.o") {
		if namesNoFile([]string{"-O2", flags}) {
			t.Errorf("%s is cached", flags)
		}
	}
}

func TestOnlyCommentsMayPrecedeAPrecompiledHeader(t *testing.T) {
	const include = "#include <bits/stdc++.h>\n"
	for before, want := range map[string]bool{
		"": true, "\r\n// a\n/* b **/ ": true,
		"#pragma GCC optimize(\"O3\")\n": false, "/* a */ int x; /* b */\n": false, "// joined \\\n": false, "/*\n": false, "//": false,
	} {
		if got := regexp.MustCompile(BeginsWithHeader).MatchString(before + include); got != want {
			t.Errorf("%q: got %v", before, got)
		}
	}
}

func TestJavaClasses(t *testing.T) {
	const main = "public static void main(String[] a) {}"
	for source, want := range map[string]string{
		"class A {}": "Main Main",
		"package a . b;\n// public class Decoy {\nclass H { char c = '{'; }\npublic final class S {" + main + "}":                   "S a.b.S",
		"public class Data { String s = \"class X {\"; }\nclass Outer { Object o = Data.class; static class Inner {" + main + "} }": "Data Outer$Inner",
	} {
		if public, start := JavaClasses(source); public+" "+start != want {
			t.Errorf("%s: got %s and %s", source, public, start)
		}
	}
}

func TestTheCacheKeepsTheNewestEntriesThatFitItsSize(t *testing.T) {
	t.Setenv("JUDGE_CACHE", t.TempDir())
	for age, key := range []string{"new", "older", "oldest", "used"} {
		written := time.Now().Add(-time.Duration(age) * time.Hour)
		testkit.Must(t, os.WriteFile(entryPath(key), nil, 0o666))
		testkit.Must(t, os.Truncate(entryPath(key), 100<<20)) // which takes no room on most file systems
		testkit.Must(t, os.Chtimes(entryPath(key), written, written))
	}
	w := &Workspace{used: []string{filepath.Base(entryPath("used"))}, hasStored: true}
	w.TrimCache()
	for key, stays := range map[string]bool{"new": true, "older": true, "oldest": false, "used": true} {
		if text.IsFile(entryPath(key)) != stays {
			t.Errorf("the entry %s: want it to stay: %v", key, stays)
		}
	}
}
