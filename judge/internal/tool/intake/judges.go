package intake

import (
	"maps"
	"strings"

	"judgekit/judge/internal/problem"
)

// homeJudges holds what is known of each online judge, by its domain: how it compares,
// and its Go if that lags. The facts are from the judges' public pages, and were not tried there.
var homeJudges = map[string]problem.Values{
	"codeforces.com":  {"compare": "tokens", "go": "1.22"},
	"atcoder.jp":      {"compare": "tokens"},
	"kattis.com":      {"compare": "tokens"},
	"codechef.com":    {"compare": "tokens"},
	"cses.fi":         {"compare": "tokens"},
	"pintia.cn":       {"compare": "exact", "go": "1.20"}, // PTA
	"openjudge.cn":    {"compare": "exact"},
	"usaco.org":       {"compare": "exact"},
	"usaco.training":  {"compare": "exact"},
	"hdu.edu.cn":      {"compare": "exact"},
	"onlinejudge.org": {"compare": "exact"}, // UVa
	"u-aizu.ac.jp":    {"compare": "exact"},
}

// leetCodeGo is the Go of every problem with a function.
const leetCodeGo = "1.23"

// SettingsOn returns the settings for a problem on some host, such as "open.kattis.com".
// A judge that is not known is taken to compare line by line, as most do.
func SettingsOn(host string) problem.Values {
	for domain, values := range homeJudges {
		if IsOn(host, domain) {
			return maps.Clone(values)
		}
	}
	return problem.Values{"compare": "lines"}
}

// IsOn reports whether a host is a domain, or lies below it.
func IsOn(host, domain string) bool { return strings.HasSuffix("."+strings.ToLower(host), "."+domain) }
