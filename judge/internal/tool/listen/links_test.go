package listen

import (
	"testing"

	"judgekit/judge/internal/tool/intake"
)

func TestFolderNames(t *testing.T) {
	for _, c := range [][3]string{
		{"G. Castle Defense", "https://codeforces.com/contest/954/problem/G", "g-castle-defense"},
		{"G. Оборона замка", "https://codeforces.com/contest/954/problem/G?locale=ru", "954-g"},
		{"G. Оборона замка", "https://codeforc.es/problemset/problem/954/G", "954-g"},
		{"1. 两数之和", "https://leetcode.cn/problems/two-sum/", "two-sum"},
		{"P1001 超级玛丽", "https://judge.example/problem/P1001", "p1001"},
		{"7-1 大炮", "https://judge.example/problem.php?id=1000&lang=zh", "1000"},
		{"A. 和", "https://judge.example/contest/77/problem/A", "77-a"},
		{"7-1 大炮", "https://pintia.cn/problem-sets/15/exam/problems/type/7?problemSetProblemId=781&page=0", "781"},
		{"7-1 大炮", "https://pintia.cn/problem-sets/15/exam/problems/709", "709"},
		{"7-1 大炮", "https://judge.example/set/15/problems/type/7?problemSetProblemId=781", "15-7"},
		{"A+B 问题", "https://judge.example/1", "a-b"},
		{"B", "https://judge.example/1", "b"},
	} {
		if got := intake.Slug(Task{Name: c[0], URL: c[1]}.label()); got != c[2] {
			t.Errorf("%s: got %s, want %s", c[0], got, c[2])
		}
	}
}

func TestSettings(t *testing.T) {
	for link, want := range map[string]string{
		"https://pintia.cn/p/1": "exact1.20", "http://noi.openjudge.cn/ch/1/": "exact", "https://usaco.org/index.php?cpid=1": "exact",
		"https://acm.hdu.edu.cn/p": "exact", "https://onlinejudge.org/p": "exact", "https://onlinejudge.u-aizu.ac.jp/p": "exact",
		"https://m1.CodeForces.com/p": "tokens1.22", "https://atcoder.jp/p": "tokens", "https://open.kattis.com/p": "tokens",
		"https://codeforces.net/p": "tokens1.22", "https://codeforces.ml/p": "tokens1.22", "https://codeforc.es/p": "tokens1.22",
		"https://www.codechef.com/p": "tokens", "https://cses.fi/p": "tokens", "http://poj.org:80/problem?id=1": "exact",
		"https://vjudge.net/problem/HDU-3642": "exact", "https://vjudge.net.cn/problem/POJ-1000#author=a": "exact",
		"https://vjudge.net/problem/UVA-100": "exact", "https://vjudge.net/problem/Aizu-ALDS1_1_A": "exact",
		"https://vjudge.net/problem/CodeForces-1A": "tokens1.22", "https://vjudge.net/problem/Gym-100001A": "tokens1.22",
		"https://cn.vjudge.net/problem/AtCoder-abc100_a": "tokens", "https://vjudge.net/problem/Kattis-hello": "tokens",
		"https://vjudge.net/contest/1#problem/A": "lines", "https://vjudge.net/problem/SPOJ-TEST": "lines", "https://judge.example/problem/HDU-1": "lines",
		"https://www.luogu.com.cn/p": "lines", "https://dmoj.ca/p": "lines", "https://notpintia.cn/pintia.cn": "lines", "": "lines",
	} {
		if values, _ := (Task{URL: link}).settings(); values["compare"]+values["go"] != want {
			t.Errorf("%s: got %s", link, values)
		}
	}
	task := Task{TimeLimit: 1, MemoryLimit: 1, Input: Stream{"file", "../up"}, Output: Stream{"file", "paint.out"}}
	if values, warnings := task.settings(); values["inputFile"] != "" || values["outputFile"] != "paint.out" || len(warnings) != 1 {
		t.Errorf("got %v and %q", values, warnings)
	}
	task.Input = Stream{Type: "regex"}
	if values, warnings := task.settings(); values["inputFile"]+values["outputFile"] != "" || warnings != nil {
		t.Errorf("with a pattern for the input: got %v and %q", values, warnings)
	}
}
