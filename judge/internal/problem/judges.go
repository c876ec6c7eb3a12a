package problem

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// A HomeJudge lists what an online judge goes by in an address: its domains, and then its names on vjudge.
type HomeJudge string

// These are the judges that other code asks for.
const (
	Codeforces HomeJudge = "codeforces.com codeforces gym"
	Kattis     HomeJudge = "kattis.com kattis"
	PTA        HomeJudge = "pintia.cn"
)

// homeJudges holds what is known of each online judge: how it compares, and its Go if
// that lags. The facts are from the judges' public pages, and were not tried there.
var homeJudges = map[HomeJudge]Values{
	Codeforces:              {"compare": "tokens", "go": "1.22"},
	Kattis:                  {"compare": "tokens"},
	"atcoder.jp atcoder":    {"compare": "tokens"},
	"codechef.com codechef": {"compare": "tokens"},
	"cses.fi cses":          {"compare": "tokens"},

	PTA: {"compare": "exact", "go": "1.20"},
	"openjudge.cn openj_bailian openj_noi openj_poj": {"compare": "exact"},
	"usaco.org usaco.training usaco":                 {"compare": "exact"},
	"hdu.edu.cn hdu":                                 {"compare": "exact"},
	"poj.org poj":                                    {"compare": "exact"},
	"onlinejudge.org uva":                            {"compare": "exact"},
	"u-aizu.ac.jp aizu":                              {"compare": "exact"},
}

// Has reports whether a problem's address is on this judge. vjudge only passes a solution
// on, so https://vjudge.net/problem/HDU-3642 is on HDU.
func (judge HomeJudge) Has(link string) bool {
	// The first group is the name in an address on vjudge, and the second any other's host.
	address := regexp.MustCompile(`^(?:\w+://)?(?:(?:[\w-]+\.)*vjudge\.[^/]+/problem/(\w+)-|([^/:?#]*))`)
	match := address.FindStringSubmatch(strings.ToLower(link))
	site := "." + match[1] + match[2]
	return slices.ContainsFunc(strings.Fields(string(judge)), func(name string) bool { return strings.HasSuffix(site, "."+name) })
}

// ValuesOn returns the settings for a problem at some address. A judge that is not known
// is taken to compare line by line, as most do.
func ValuesOn(link string) Values {
	for judge, values := range homeJudges {
		if judge.Has(link) {
			return maps.Clone(values)
		}
	}
	return Values{"compare": "lines"}
}

// LacksOnlineJudge reports whether the home judge leaves ONLINE_JUDGE undefined. Kattis
// does, and so by default does DOMjudge, which is where a package with no url is from.
func (p Problem) LacksOnlineJudge() bool {
	if p.URL == "" {
		return p.pack != nil
	}
	return Kattis.Has(p.URL)
}
