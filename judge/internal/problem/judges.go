package problem

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// HomeJudges lists online judges by what they are called in an address: a domain, or a name on vjudge.
type HomeJudges string

// These are the judges that other code asks for.
const (
	Codeforces HomeJudges = "codeforces.com codeforces.net codeforces.ml codeforc.es codeforces gym"
	AtCoder    HomeJudges = "atcoder.jp atcoder"
	Kattis     HomeJudges = "kattis.com kattis"
	PTA        HomeJudges = "pintia.cn"
)

// knownJudges holds what is known of the online judges: how they compare, and their Go if
// that lags. The facts are from the judges' public pages, and were not tried there.
var knownJudges = []struct {
	judges HomeJudges
	values Values
}{
	{Codeforces, Values{"compare": "tokens", "go": "1.22"}},
	{PTA, Values{"compare": "exact", "go": "1.20"}},
	{Kattis, byTokens},
	{AtCoder, byTokens},
	{"codechef.com codechef", byTokens},
	{"cses.fi cses", byTokens},
	{"openjudge.cn openj_bailian openj_noi openj_poj", exactly},
	{"usaco.org usaco.training usaco", exactly},
	{"hdu.edu.cn hdu", exactly},
	{"poj.org poj", exactly},
	{"onlinejudge.org uva", exactly},
	{"u-aizu.ac.jp aizu", exactly},
}

var byTokens, exactly = Values{"compare": "tokens"}, Values{"compare": "exact"}

// Has reports whether a problem's address is on one of these judges. vjudge only passes a solution
// on, so https://vjudge.net/problem/HDU-3642 is on HDU.
func (judges HomeJudges) Has(link string) bool {
	// The first group is the name in an address on vjudge, and the second any other's host.
	address := regexp.MustCompile(`^(?:\w+://)?(?:(?:[\w-]+\.)*vjudge\.[^/]+/problem/(\w+)-|([^/:?#]*))`)
	match := address.FindStringSubmatch(strings.ToLower(link))
	site := "." + match[1] + match[2]
	return slices.ContainsFunc(strings.Fields(string(judges)), func(name string) bool { return strings.HasSuffix(site, "."+name) })
}

// ValuesOn returns the settings for a problem at some address. A judge that is not known
// is taken to compare line by line, as most do.
func ValuesOn(link string) Values {
	for _, row := range knownJudges {
		if row.judges.Has(link) {
			return maps.Clone(row.values)
		}
	}
	return Values{"compare": "lines"}
}

// OnlineJudge is the flag with which most judges build C and C++.
const OnlineJudge = "-DONLINE_JUDGE"

// Macros returns the flags with which the home judge defines its macros in C and C++.
func (p Problem) Macros() []string {
	switch {
	case p.LacksOnlineJudge():
		return nil
	case AtCoder.Has(p.URL):
		return []string{OnlineJudge, "-DATCODER"}
	}
	return []string{OnlineJudge}
}

// LacksOnlineJudge reports whether the home judge leaves ONLINE_JUDGE undefined. Kattis
// does, and so by default does DOMjudge, which is where a package with no url is from.
func (p Problem) LacksOnlineJudge() bool {
	if p.URL == "" {
		return p.pack != nil
	}
	return Kattis.Has(p.URL)
}

// HasKnownBuild reports whether the home judge is known to define ONLINE_JUDGE, and to build a file
// that includes itself. By their published commands, Hydro lacks the macro, and CSES does neither.
func (p Problem) HasKnownBuild() bool { return Codeforces.Has(p.URL) || AtCoder.Has(p.URL) }
