package compare

import (
	"fmt"
	"io"
	"math/rand"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"
)

var lineEnd = regexp.MustCompile(`[ \t\v\f\r]+\n`)

// inMemory is the plain way to the verdict and, for a PE, to its place.
func inMemory(expected, actual string, mode Mode) (verdict string, line, column int) {
	if mode != Bytes {
		expected, actual = strings.ReplaceAll(expected, "\r\n", "\n"), strings.ReplaceAll(actual, "\r\n", "\n")
	}
	words := func(s string) []string {
		return strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(" \t\n\v\f\r", r) })
	}
	trimmed := func(s string) string { return strings.TrimRight(lineEnd.ReplaceAllString(s+"\n", "\n"), "\n") }
	switch {
	case !slices.Equal(words(expected), words(actual)):
		return "WA", 0, 0
	case mode == Lines && trimmed(expected) == trimmed(actual):
		return "AC", 0, 0
	case mode == Tokens, expected == actual, mode == Exact && strings.TrimRight(expected, "\n") == strings.TrimRight(actual, "\n"):
		return "AC", 0, 0
	}
	i := 0
	for i < min(len(expected), len(actual)) && expected[i] == actual[i] {
		i++
	}
	lines := strings.Split(actual[:i], "\n")
	return "PE", len(lines), 1 + utf8.RuneCountInString(lines[len(lines)-1])
}

func verdictOf(d *Difference) string {
	if d == nil {
		return "AC"
	} else if d.OnlySpace {
		return "PE"
	}
	return "WA"
}

func split(s string, at int) io.Reader {
	at = min(at, len(s))
	return io.MultiReader(strings.NewReader(s[:at]), strings.NewReader(s[at:]))
}

func check(t *testing.T, expected, actual string, cuts ...int) {
	t.Helper()
	for _, mode := range []Mode{Exact, Lines, Spaces, Tokens, Bytes} {
		want, line, column := inMemory(expected, actual, mode)
		whole, _ := Streams(iotest.OneByteReader(strings.NewReader(expected)), iotest.DataErrReader(strings.NewReader(actual)), Rule{Mode: mode})
		if byLines, _, _ := inMemory(expected, actual, Lines); verdictOf(whole) == "PE" && (whole.Remedy.Mode == Lines) != (byLines == "AC") {
			t.Fatalf("%s, %.99q against %.99q: the remedy is %q, and by lines it is %s", mode, expected, actual, whole.Remedy.Mode, byLines)
		}
		isFirstDifference := mode != Lines && utf8.ValidString(actual)
		if verdictOf(whole) != want || want == "PE" && isFirstDifference && (whole.Actual.Line != line || whole.Actual.Column != column) {
			t.Fatalf("%s, %.99q against %.99q: got %v, want %s at %d:%d", mode, expected, actual, whole, want, line, column)
		}
		for _, i := range cuts {
			for _, j := range cuts {
				if got, err := Streams(split(expected, i), split(actual, j), Rule{Mode: mode}); err != nil || fmt.Sprint(got) != fmt.Sprint(whole) {
					t.Fatalf("%s, %.99q split at %d against %.99q split at %d: got %v, %v; want %v", mode, expected, i, actual, j, got, err, whole)
				}
			}
		}
	}
}

var pieces = []string{"1", "1", "2", " ", "\n", "\n", "\r", "\r\n", "\t", "\x00", "围", "围"}

func randomPair(random *rand.Rand) (expected, actual string) {
	for range random.Intn(7) {
		piece := pieces[random.Intn(len(pieces))]
		if expected += piece; random.Intn(5) == 0 {
			piece = []string{"", piece}[random.Intn(2)] + pieces[random.Intn(len(pieces))][:random.Intn(2)]
		}
		actual += piece
	}
	return expected, actual
}

func TestEverySplitAgreesWithTheComparisonInMemory(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for range 300 {
		expected, actual := randomPair(random)
		cuts := make([]int, max(len(expected), len(actual))+1)
		for i := range cuts {
			cuts[i] = i
		}
		check(t, expected, actual, cuts...)
	}
}

func TestDifferencesAroundTheEndOfTheBuffer(t *testing.T) {
	random := rand.New(rand.NewSource(2))
	for _, filler := range []string{"x", "围\n", " ", "\r\n"} {
		for offset := -4; offset <= 4; offset++ {
			lead := strings.Repeat(filler, (len(buffer{})+offset)/len(filler))
			expected, actual := randomPair(random)
			check(t, lead+expected, lead+actual, len(lead))
		}
	}
}

func TestLines(t *testing.T) {
	wide := strings.Repeat(" ", 200_000)
	for _, c := range [][3]string{
		{"1\n2\n", "1 \t\r\n2" + wide + "\n \n", "<nil>"},
		{"1" + wide + "\n2", "1\n2\n", "<nil>"},
		{"1\n2\n", "1 2\n", "line 1, column 2: expected a newline, got a space"},
		{"1\n2\n", "1 \n 2\n", `line 2, column 1: expected "2", got a space`},
		{"1\n2\n", "1 \n\n2\n", `line 2, column 1: expected "2", got a newline that makes a blank line`},
		{"1\n2\n", "1 \n3\n", `line 2, column 1: expected "2", got "3"`},
		{"1 2", "1" + wide + "2", `expected "2", got a space`},
	} {
		if got, _ := Streams(strings.NewReader(c[0]), strings.NewReader(c[1]), Rule{Mode: Lines}); !strings.HasSuffix(fmt.Sprint(got), c[2]) {
			t.Errorf("%.20q against %.20q: got %v, want %s", c[0], c[1], got, c[2])
		}
	}
}

func FuzzStreams(f *testing.F) {
	f.Add("1 2\n", "1 2\r\n", 4)
	f.Add("1\n\n", "1 \n", 1)
	f.Add("围棋", "围\xe6", 3)
	f.Fuzz(func(t *testing.T, expected, actual string, cut int) { check(t, expected, actual, cut&0xff) })
}

func TestTolerance(t *testing.T) {
	for _, c := range []struct {
		expected, actual string
		tolerance        float64
		want             string
	}{
		{"1", "1.1", 0.1, "AC"}, {"1", "1.11", 0.1, "WA"}, {"0", "-0.0000001", 1e-6, "AC"},
		{"1e9", "1000000999", 1e-6, "AC"}, {"1e9", "1000001001", 1e-6, "WA"},
		{"0.5 yes\n", "0.50\nyes", 0, "AC"}, {"0.5 yes", "0.50 Yes", 1, "WA"}, {"1 2", "1.0", 1, "WA"}, {"x1", "x1.0", 1, "WA"},
		{"1", "nan", 1e300, "WA"}, {"1", "inf", 1e300, "WA"}, {"1e308", "1e999", 1e300, "WA"}, {"inf", "1", 1, "WA"},
		{"nan", "nan", 0, "AC"}, {"16", "0x1p4", 1, "WA"}, {"10", "1_0", 1, "WA"},
		{"x" + strings.Repeat("0", 3000) + "1", "x" + strings.Repeat("0", 3000) + "1.0", 1, "WA"},
		{strings.Repeat("0.33333 ", 50_000), strings.Repeat("0.333333\n", 50_000), 1e-5, "AC"},
	} {
		got, _ := Streams(strings.NewReader(c.expected), iotest.OneByteReader(strings.NewReader(c.actual)), Rule{Mode: Tokens, Tolerance: Within(c.tolerance)})
		if verdictOf(got) != c.want {
			t.Errorf("%.20q against %.20q within %g: got %v, want %s", c.expected, c.actual, c.tolerance, got, c.want)
		}
	}
}

func TestMessages(t *testing.T) {
	for _, c := range [][3]string{
		{"0\n2\n", "0\n1\n", `line 2, column 1: expected "2", got "1"`},
		{"围棋", "围棊", `line 1, column 2: expected "围棋", got "围棊"`},
		{"1\n2\n", "1\n", `line 2, column 1: expected "2", got the end of the output`},
		{"1\n", "1\n2\n", `line 2, column 1: expected the end of the output, got "2"`},
		{"1 2", "1  2", `line 1, column 3: expected "2", got a space`},
		{"1\n2\n", "1 \n3\n", `line 1, column 2: expected a newline, got a space at the end of the line; then line 2, column 1: expected "2", got "3"`},
	} {
		if got, _ := Streams(strings.NewReader(c[0]), strings.NewReader(c[1]), Rule{Mode: Exact}); got.String() != c[2] {
			t.Errorf("got %v, want %s", got, c[2])
		}
	}
}

func TestLooserRules(t *testing.T) {
	anyCase := Rule{Mode: Tokens, IgnoreCase: true}
	for _, c := range []struct {
		expected, actual string
		rule             Rule
		want             string
	}{
		{"YES no", "yes\nNO", anyCase, "AC"},
		{"YES", "yess", anyCase, "WA"},
		{"É", "é", anyCase, "WA"},
		{"[", "{", anyCase, "WA"},
		{"nan 1", "NaN 1.0", Rule{Tokens, true, Within(0)}, "AC"},
		{"YES 1", "yes  1", Rule{Mode: Spaces, IgnoreCase: true}, "PE"},
		{"1000", "1001", Rule{Mode: Tokens, Tolerance: &Tolerance{Absolute: 0.01}}, "WA"},
		{"1000", "1001", Rule{Mode: Tokens, Tolerance: &Tolerance{Relative: 0.01}}, "AC"},
		{"0", "0.001", Rule{Mode: Tokens, Tolerance: &Tolerance{Relative: 0.01}}, "WA"},
	} {
		if got, _ := Streams(strings.NewReader(c.expected), strings.NewReader(c.actual), c.rule); verdictOf(got) != c.want {
			t.Errorf("%q against %q under %v: got %v, want %s", c.expected, c.actual, c.rule, got, c.want)
		}
	}
}

func TestRemedies(t *testing.T) {
	long := strings.Repeat("7 ", 100_000)
	for _, c := range []struct {
		expected, actual string
		want             Remedy
	}{
		{"1 2\n", "1 2 \n", Remedy{Mode: Lines}},
		{"1\n2\n3", "1 \n2 3", Remedy{Mode: Tokens}},
		{"YES\n" + long, "Yes \n" + long, Remedy{IgnoreCase: true}},
		{"0.333333 0.5", "0.3333333 0.50", Remedy{Tolerance: true}},
		{"0.5 YES 2.001", "0.50 yes 2", Remedy{IgnoreCase: true, Tolerance: true}},
		{"1000000000000000000", "1e+18", Remedy{Tolerance: true, NonInteger: "1e+18"}},
		{"0.5 -4 5", "0.50 -4.0 5.0", Remedy{Tolerance: true, NonInteger: "-4.0"}},
		{"4 5", "4.0 6", Remedy{}},
		{"1", "1.002", Remedy{}},
		{"1 2 3 " + long, "1 3 2 " + long, Remedy{Reordered: true}},
		{"12 13", "13 12", Remedy{Reordered: true}},
		{"1 4", "2 3", Remedy{}},
		{"0.5", "0.51", Remedy{}},
		{"1000000007", "1000000008", Remedy{}},
		{"YES " + long + "1", "yes " + long + "2", Remedy{}},
		{"1.0", "1.0 1.00", Remedy{}},
		{"YES", "yes yes", Remedy{}},
	} {
		got, _ := Streams(strings.NewReader(c.expected), strings.NewReader(c.actual), Rule{Mode: Exact})
		if got.Remedy != c.want {
			t.Errorf("%.20q against %.20q: got %+v, want %+v", c.expected, c.actual, got.Remedy, c.want)
		}
	}
}
