package grade

import (
	"fmt"
	"go/version"
	"regexp"
	"slices"
	"strings"

	"judgekit/judge/internal/base/compare"
	"judgekit/judge/internal/harness"
	"judgekit/judge/internal/kind/files"
	"judgekit/judge/internal/kind/interactive"
	"judgekit/judge/internal/lang"
	"judgekit/judge/internal/lang/source"
	"judgekit/judge/internal/lang/trace"
	"judgekit/judge/internal/problem"
)

// This file chooses and words the hints. Each must be true of everyone who can see it,
// and none is given if following it could let a wrong solution pass. So package compare
// offers no tolerance for two integers, and package leetcode no order for a linked list.

// chooseHint returns the first hint that fits a failure, or "". crash is what its runtime
// has reported, and isDeep says that it ran out of stack or memory in a recursion.
func (g *Grader) chooseHint(r Result, crash trace.Trace, isDeep bool) string {
	remedy, _ := r.Detail.(compare.Remedy)
	if difference, ok := r.Detail.(*compare.Difference); ok {
		remedy = difference.Remedy
	}
	dialogue, _ := r.Detail.(interactive.Dialogue)

	// Mixed printing moves words as a looser comparison would allow, and is then the likelier cause.
	hasMovedWords := remedy.Reordered || remedy.Mode == compare.Tokens
	isMixed := hasMovedWords && mixesPrinting(g.Program.Submission)
	const mixed = "the solution prints both through a buffer and directly, which can change the order; print everything in one way"

	// A page's sample may itself be at fault, and a looser comparison would then let a wrong solution pass.
	isSamplesSpace := isSample(r.Case) && r.Verdict == harness.PE && g.Problem.URL != ""
	const sample = "print just as the sample does, or compare the sample with the page: Competitive Companion may have trimmed its spaces"

	const together = "LeetCode runs all cases in one process; either reset each global variable at the start of a call, " +
		"or look for an answer that varies by chance, as in a range over a map"

	looser, folder := g.remedyHint(remedy), g.FolderHint(r.Result)
	switch {
	case r.Verdict == harness.TLE && crash.StoppedInCrash:
		return "the program had crashed, and Python was still printing the trace; sys.tracebacklimit = 1000 may show where"
	case isMixed && isSamplesSpace:
		return mixed + "\n" + sample
	case isMixed:
		return mixed
	case isSamplesSpace:
		return sample
	case looser != "":
		return looser
	case r.Together && g.Problem.Checker.File == "":
		return together + "\n" + g.severalHint()
	case r.Together:
		return together
	case folder != "":
		return folder
	case g.mayNeedChecker(r.Case, remedy):
		return g.severalHint()
	case isDeep:
		return "this line recurses deeply; is a base case missing?"
	case dialogue.Wait == interactive.BothWait:
		return "flush the output after each line that the interactor must answer"
	case !g.plan.Debug: // the rest are about its checks
	case r.Verdict == harness.TLE && g.hasChecks():
		return "the checks of --debug slow a program, at times by a lot; time it without them"
	case g.Program.Submission.Language.IsC() && (r.Verdict == harness.WA || loadsUnsetValue(crash.Headline)):
		return "--debug fills unset variables with a pattern if it can; if this passes without it, look for one"
	}
	return ""
}

func isSample(c harness.Case) bool { return strings.HasPrefix(c.Name, "sample-") }

// mayNeedChecker reports whether a function's wrong answer to a case may well be another right one.
//
// A find of stress is judged by the brute force's choice, such as one peak among several.
// A class that draws random numbers mostly returns them. A function mostly does not: a
// quickselect has one answer.
func (g *Grader) mayNeedChecker(c harness.Case, remedy compare.Remedy) bool {
	s := g.Program.Submission
	switch {
	case !remedy.MayHaveSeveral:
		return false
	case strings.HasPrefix(c.Name, "stress"): // a find, saved or not
		return true
	case isSample(c) && remedy.OftenHasSeveral:
		return true
	}
	return s.Function != nil && s.Function.Class != "" && g.importsRand()
}

func (g *Grader) severalHint() string {
	return "only if the page allows several answers, run: " + g.newChecker()
}

// FilesCause says why a line that opens these files cannot work. Nothing has shown that it runs.
// The words fit a file that the program cannot find, and one that it finds by an absolute path.
func (g *Grader) FilesCause(names []string) string {
	cause := "the source has a line that opens " + strings.Join(names, " and ") +
		", but the judge uses no such file for a case, and the home judge has none of your files; if that line runs, change or remove it"
	language := g.Program.Submission.Language
	if g.Problem.LacksOnlineJudge() && (language.IsC() || language == lang.Java) {
		cause += "\nKattis and DOMjudge do not define ONLINE_JUDGE, so a line under #ifndef ONLINE_JUDGE or the like runs, there and here"
	}
	return cause
}

// FolderHint returns a hint for a run that may have failed for want of the user's files, or "".
func (g *Grader) FolderHint(r harness.Result) string {
	if r.Verdict == harness.RE && g.crashHint != "" {
		return g.crashHint
	}

	// The hint needs a sign in the run and a name in the source. Many a template has a freopen
	// that never runs, and a program that maps its input, or opens /dev/stdin, seems to leave it unread.
	printedNothing := r.Run.Clean() && len(r.Output) == 0
	hasFailed := r.Verdict.Failed() && r.Verdict != harness.Error
	if !hasFailed || !r.Unread && !printedNothing {
		return ""
	}
	names := g.FileUse().Opened

	// A template opens its input and its output under one guard. If stdin was read, that guard holds.
	p := g.Problem
	hasReadStdin := !r.Unread && len(r.Input) > 0 && !p.UsesFiles()
	if names == nil || hasReadStdin && slices.ContainsFunc(names, files.IsInput) {
		return ""
	}
	hint := g.FilesCause(names)

	// listen has already set the files of a problem with a url. With any others, the
	// solution would pass here and still fail on the home judge.
	if values := files.Suggest(names, p.Settings); len(values) > 0 && p.URL == "" {
		hint += "\nonly if the statement names those files, run: " + g.plan.Advice(p.Dir, values)
	}
	return hint
}

// loadsUnsetValue reports whether a sanitizer complains of a bool or an enum that holds
// the pattern of an unset variable, as in "load of value 254, which is not a valid value".
func loadsUnsetValue(headline string) bool {
	// A bool has one byte, and an enum four.
	patterns := []uint32{
		0xFE, 0xFEFEFEFE, // GCC's
		0xAA, 0xAAAAAAAA, // Clang's
		0xBE, 0xBEBEBEBE, // the heap's
	}
	return slices.ContainsFunc(patterns, func(pattern uint32) bool {
		return strings.Contains(headline, fmt.Sprintf("load of value %d,", pattern))
	})
}

// Hints returns advice for a solution that has failed, in case the judge did not do
// what the user meant: it may have taken the wrong file, too old a Go, or a bare
// function for a whole program. err is the compiler's, if s did not build.
func (plan Plan) Hints(p problem.Problem, s source.Submission, err error) []string {
	hints := append(plan.NewerGoHints(p, fmt.Sprint(err)), plan.PassedOver(p)...)
	switch {
	case s.Language != lang.Go:
	case !s.Go.HasMain && p.Function == "":
		hints = append(hints, s.Name+" has no func main; if the home judge calls a function, run: "+
			plan.Advice(p.Dir, problem.Values{"function": "NAME"}))
	case s.Go.HasMain && p.Function != "":
		hints = append(hints, fmt.Sprintf("%s has a func main, so it is taken for a whole program; "+
			"delete main to have the judge call %s", s.Name, p.Function))
	}
	return hints
}

// PassedOver names the other sources called main beside the solution, unless the user has chosen what to judge.
func (plan Plan) PassedOver(p problem.Problem) (hints []string) {
	if plan.File+plan.Command != "" {
		return nil
	}
	own, _ := p.Solution()
	for _, other := range p.PassedOver(own) {
		hints = append(hints, fmt.Sprintf("%s was judged, and %s beside it was not; delete one, or use --solution", own, other))
	}
	return hints
}

// NewerGoHints returns a hint if the compiler or paste complains of code that is too
// new for the go setting. The hint has the first version that allows all of it.
func (plan Plan) NewerGoHints(p problem.Problem, complaints string) []string {
	needsNewerGo := regexp.MustCompile(`requires go(1\.\d+).*(-lang was set|the home judge has)`)
	var needed string
	for _, match := range needsNewerGo.FindAllStringSubmatch(complaints, -1) {
		if version.Compare("go"+match[1], "go"+needed) > 0 {
			needed = match[1]
		}
	}
	if needed == "" || p.Go == "" {
		return nil
	}
	advice := plan.Advice(p.Dir, problem.Values{"go": needed})
	return []string{fmt.Sprintf("if the home judge has Go %s or later, and not %s, run: %s", needed, p.Go, advice)}
}

// mixedPrinting holds, for each language, the signs of a source that prints both through
// a buffer and past it. Its words and line breaks then come out in another order.
var mixedPrinting = map[lang.Language][]string{
	lang.Go:   {`bufio\.NewWriter`, `fmt\.Print`},
	lang.CPP:  {`sync_with_stdio`, `\bcout\s*<<`, `\b(printf|puts|putchar)\(`},
	lang.Java: {`new (Print|Buffered)Writer`, `System\.out\.print`},
}

func mixesPrinting(s source.Submission) bool {
	code := source.WithoutComments(s.Language, s.Text)
	isMissing := func(sign string) bool { return !regexp.MustCompile(sign).MatchString(code) }
	signs := mixedPrinting[s.Language]
	return signs != nil && !slices.ContainsFunc(signs, isMissing)
}

// newChecker returns the command that gives the problem a checker to fill in.
func (g *Grader) newChecker() string {
	return g.plan.Bare().CommandLine("new", g.Problem.Dir, "--checker")
}

// remedyHint names the settings under which a wrong output would pass, if any.
// Only the statement can tell whether they are right, so the condition comes first.
func (g *Grader) remedyHint(remedy compare.Remedy) string {
	if remedy.Reordered {
		return "if the statement allows several answers, such as these same words in another order, start a checker: " + g.newChecker()
	}
	if remedy.Order != compare.SameOrder {
		// Where the page says "any array that satisfies this condition", --order would let "return nums" pass.
		every := "only if every order is right"
		if remedy.Order == compare.AnyNestedOrder {
			every += ", also inside the inner lists"
		}
		advice := g.plan.Advice(g.Problem.Dir, problem.Values{"order": string(remedy.Order)})
		return every + ", run: " + advice + "\nif only some orders are right, run: " + g.newChecker()
	}
	values := problem.Values{}
	var allowances []string
	offer := func(applies bool, key, value, allowance string) {
		if applies {
			values[key] = value
			allowances = append(allowances, allowance)
		}
	}
	offer(remedy.Mode == compare.Lines, "compare", "lines", "white space at the end of a line")
	offer(remedy.Mode == compare.Tokens, "compare", "tokens", "any white space")
	offer(remedy.IgnoreCase, "ignoreCase", "true", "any letter case")
	offer(remedy.Tolerance, "tolerance", "ERROR", "an error in numbers")
	if allowances == nil {
		return ""
	}
	condition := "if the statement allows " + strings.Join(allowances, " and ")
	advice := g.plan.Advice(g.Problem.Dir, values)
	if !remedy.Tolerance {
		return condition + ", run: " + advice
	}

	// The hint names no value. One that fits this case may fail a right solution on the next.
	hint := "only " + condition + ", put its value for ERROR and run: " + advice
	if remedy.NonInteger == "" {
		return hint
	}
	// The hint does not advise rounding. That passes this case, but a float loses digits in a larger one.
	const integer = "the expected output has an integer where the output has %.40s; " +
		"if the answer is always an integer, compute it with integers only\n"
	return fmt.Sprintf(integer, remedy.NonInteger) + hint
}
