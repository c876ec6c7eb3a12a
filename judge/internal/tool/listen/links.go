package listen

import (
	"cmp"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/tool/intake"
)

// parse parses a link. A faulty one gives an empty URL.
func parse(link string) *url.URL {
	parsed, _ := url.Parse(link)
	return cmp.Or(parsed, new(url.URL))
}

// codeforcesID returns "954-g" for each address of that problem, and "" for
// another judge's.
func codeforcesID(link string) string {
	if !problem.Codeforces.Has(link) {
		return ""
	}
	const inProblemset, inContest = `/problemset/(?:problem|gymProblem)/(\d+)`, `/(?:contest|gym)/(\d+)/problem`
	match := regexp.MustCompile(`(?:` + inProblemset + `|` + inContest + `)/(\w+)/?$`).FindStringSubmatch(parse(link).Path)
	if match == nil {
		return ""
	}
	return match[1] + match[2] + "-" + strings.ToLower(match[3])
}

// label is what to name the folder after: the title, unless all that a name
// could keep of it is a serial number, as of "G. Крепость" or "1. 两数之和".
func (t Task) label() string {
	isForeign := func(r rune) bool { return unicode.IsLetter(r) && r > unicode.MaxASCII }
	slug := intake.Slug(t.Name)
	isSerial := regexp.MustCompile(`^([a-z]\d?|\d*)(-\d+)*$`).MatchString(slug)
	hasNoWord := strings.ContainsFunc(t.Name, isForeign) || !strings.ContainsFunc(t.Name, unicode.IsLetter)
	if isSerial && hasNoWord {
		return cmp.Or(codeforcesID(t.URL), intake.Slug(idIn(parse(t.URL))), slug)
	}
	return t.Name
}

// idIn returns what tells a problem from the others of its judge: the numbers in
// the query, else the end of the path, with the contest if the end is only a letter.
func idIn(link *url.URL) string {
	// On PTA, the path ends in the kind of problem, which a whole set shares.
	if id := link.Query().Get("problemSetProblemId"); id != "" && problem.PTA.Has(link.Host) {
		return id
	}
	var numbered []string
	for _, pair := range strings.Split(link.RawQuery, "&") {
		if _, value, _ := strings.Cut(pair, "="); strings.ContainsAny(value, "0123456789") {
			numbered = append(numbered, value)
		}
	}
	steps := strings.FieldsFunc(link.Path+"/"+link.Fragment, func(r rune) bool { return r == '/' })
	hasNumber := func(step string) bool { return strings.ContainsAny(step, "0123456789") }
	if len(steps) == 0 || numbered != nil && !hasNumber(steps[len(steps)-1]) {
		return strings.Join(numbered, "-")
	}
	slices.Reverse(steps)
	id := strings.TrimSuffix(steps[0], path.Ext(steps[0]))
	if contest := slices.IndexFunc(steps[1:], hasNumber); len(id) <= 2 && contest >= 0 {
		id = steps[1+contest] + "-" + id
	}
	return id
}
