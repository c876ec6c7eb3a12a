package intake

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"judgekit/judge/internal/problem"
)

// A Namer checks and makes the names of new problems.
type Namer struct {
	Commands []string // a folder with such a name could not be judged by its name alone
}

// Check refuses a folder name that would leave the current folder, or that
// the judge, the go command or Windows could not work with.
func (n Namer) Check(name string) error {
	parent, reason := ".", ""
	if !filepath.IsLocal(name) {
		reason = "it is not inside the current folder"
	}
	for _, element := range strings.Split(filepath.ToSlash(filepath.Clean(name)), "/") {
		reason = cmp.Or(reason, n.objection(element))
		path := filepath.Join(parent, element)
		if twin := sameName(parent, element); twin != "" && twin != element {
			reason = cmp.Or(reason, "it differs from "+twin+" only in letter case")
		} else if info, err := os.Lstat(path); err == nil && !info.IsDir() {
			reason = cmp.Or(reason, path+" is a file or a link")
		}
		parent = path
	}
	if reason != "" {
		return fmt.Errorf("%q cannot name a problem: %s; %s would work", name, reason, n.Free(name))
	}
	return nil
}

func (n Namer) objection(element string) string {
	stem, _, _ := strings.Cut(strings.ToLower(element), ".")
	isPortable := regexp.MustCompile(`^\w([\w.+-]{0,98}[\w+-])?$`).MatchString(element)
	switch {
	case !isPortable || strings.HasSuffix(element, ".go"):
		return "the go command needs a short name of ASCII letters, digits, - and _"
	case regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`).MatchString(stem):
		return "Windows and the go command reserve it"
	case problem.IsCaseFolder(element), element == "vendor", element == "judge", slices.Contains(n.Commands, element):
		return "the judge or the go command gives it another meaning"
	}
	return ""
}

// Free makes an unused name, which Check accepts, out of any text.
func (n Namer) Free(title string) string {
	stem := cmp.Or(Slug(title), "problem")
	name := stem
	for i := 2; n.objection(name) != "" || sameName(".", name) != ""; i++ {
		name = fmt.Sprint(stem, "-", i)
	}
	return name
}

// Slug keeps the ASCII letters and digits at the start of a title, with dashes between its words.
func Slug(title string) string {
	const longest = 48
	slug := strings.Trim(regexp.MustCompile(`[^a-z0-9]+`).ReplaceAllString(strings.ToLower(title), "-"), "-")
	return strings.TrimRight(slug[:min(len(slug), longest)], "-")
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
