package problem

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// CheckName refuses a folder name that would leave the current folder, or that
// the judge, the go command or Windows could not work with.
func CheckName(name string) error {
	parent, reason := ".", ""
	if !filepath.IsLocal(name) {
		reason = "it is not inside the current folder"
	}
	for _, element := range strings.Split(filepath.ToSlash(filepath.Clean(name)), "/") {
		reason = cmp.Or(reason, objection(element))
		path := filepath.Join(parent, element)
		if twin := sameName(parent, element); twin != "" && twin != element {
			reason = cmp.Or(reason, "it differs from "+twin+" only in letter case")
		} else if info, err := os.Lstat(path); err == nil && !info.IsDir() {
			reason = cmp.Or(reason, path+" is a file or a link")
		}
		parent = path
	}
	if reason != "" {
		return fmt.Errorf("%q cannot name a problem: %s; %s would work", name, reason, FreeName(name))
	}
	return nil
}

func objection(element string) string {
	stem, _, _ := strings.Cut(strings.ToLower(element), ".")
	switch {
	case !regexp.MustCompile(`^[A-Za-z0-9]([\w.+-]{0,98}[\w+-])?$`).MatchString(element) || strings.HasSuffix(element, ".go"):
		return "the go command needs a short name of ASCII letters, digits, - and _"
	case regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`).MatchString(stem):
		return "Windows and the go command reserve it"
	case slices.Contains(caseFolders, strings.ToLower(element)),
		slices.Contains(strings.Fields("vendor judge help stress paste new add listen"), element):
		return "the judge or the go command gives it another meaning"
	}
	return ""
}

// FreeName makes an unused name, which CheckName accepts, out of any text.
func FreeName(title string) string {
	slug := strings.Trim(regexp.MustCompile(`[^a-z0-9]+`).ReplaceAllString(strings.ToLower(title), "-"), "-")
	slug = cmp.Or(strings.TrimRight(slug[:min(len(slug), 48)], "-"), "problem")
	name := slug
	for n := 2; objection(name) != "" || sameName(".", name) != ""; n++ {
		name = fmt.Sprint(slug, "-", n)
	}
	return name
}

// sameName returns the entry of dir that is name or, failing that, is name in
// another letter case.
func sameName(dir, name string) (found string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if found != name && strings.EqualFold(entry.Name(), name) {
			found = entry.Name()
		}
	}
	return found
}
