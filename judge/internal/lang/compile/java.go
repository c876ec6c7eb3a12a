package compile

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"judgekit/judge/internal/lang/source"
)

var javaToolchain = toolchain{
	compilers: []string{"javac"},
	probe:     []string{"-J-XX:-UsePerfData", "-version"},
	control:   "class Main {}\n",
	compile:   compileJava,
	start:     startJava,
}

// compileJava copies the source under its public class's name, which javac insists on.
func compileJava(ctx context.Context, j job, probed []string) (product, error) {
	public, _ := JavaClasses(string(j.Text))
	j.path = filepath.Join(j.work, public+".java")
	if err := os.WriteFile(j.path, j.Text, 0o666); err != nil {
		return product{}, err
	}
	// A short run of javac gains nothing from an optimising JIT, and pays a third of its time for one.
	flags := strings.Fields("-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Duser.language=en -encoding UTF-8")
	warnings, err := j.invoke(ctx, slices.Concat(flags, []string{"-cp", j.work, "-d", j.out, j.path}, j.More), nil)
	built := product{Warnings: warnings, uncacheable: len(j.More) > 0}
	fmt.Sscanf(probed[0], "javac %d", &built.JavaRelease) // Java 8 prints that on stderr, and is left at 0
	return built, err
}

// javaHeaps returns sizes for the heap under a limit in MB, as flags, in the order in which
// to try them. Resident memory decides, as for any other program. But that includes garbage,
// so no one size suits every program that fits, and a case is MLE only if none does.
//
// At 256 MB, three heaps are fixed at 210, 157 and 105 MB. The first just fits beside the JVM,
// and the others leave room for a Scanner's code or a deep recursion. The fourth heap grows
// until old objects fill the whole limit, as one large array may.
func javaHeaps(release int, limit int64) []string {
	const flags = "-Xmn%dm -Xms%dm -Xmx%dm" // the young part, the heap at first, and the heap at most

	jvm := 44 + limit/128 // the JVM itself, and the collector's tables, which grow with the heap
	room := max(limit-jvm, 16)
	smallYoung := max(limit/32, 2) // an array must fit into the rest
	var fixed []string
	for _, size := range []int64{room, room * 3 / 4, room / 2} {
		fixed = append(fixed, fmt.Sprintf(flags, smallYoung, size, size))
	}

	young := min(max(limit/8, 4), 128) // it comes on top of the limit
	growing := fmt.Sprintf(flags, young, young+limit/4, young+limit)

	// Up to Java 22, the growing heap stays close to what is live, and so suits most programs.
	// From 23 on, garbage fills all of it before old objects are collected.
	if release < 23 {
		return slices.Insert(fixed, 0, growing)
	}
	return append(fixed, growing)
}

func startJava(j job, built product, program *Program) {
	public, main := JavaClasses(string(j.Text))
	limit := max(j.options.Memory>>20, 16)
	const mostStack = 1024
	args := []string{
		"-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:MinHeapFreeRatio=15",
		fmt.Sprintf("-Xss%dm", min(limit, mostStack)),
		// Without these, a thread that runs out of memory ends alone, and the program exits with 0.
		"-XX:+ExitOnOutOfMemoryError", "-XX:+DisplayVMOutputToStderr",
		"-Duser.language=en", "-Duser.country=US", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8",
		"-cp", j.out, main,
	}
	if slices.Contains(j.options.Macros, "-DONLINE_JUDGE") {
		args = slices.Insert(args, 0, "-DONLINE_JUDGE=true")
	}
	var tries [][]string
	for _, heap := range javaHeaps(built.JavaRelease, limit) {
		tries = append(tries, append(strings.Fields(heap), args...))
	}
	program.Command.Args = append([]string{javaBeside(j.compiler[0])}, tries[0]...)
	program.AfterMLE = tries[1:]
	program.Grace = 500 * time.Millisecond // its compiler and its collector have threads, whose CPU time counts too
	program.Command.ResidentOnly = true    // the JVM commits over 100 MB more than it uses
	program.Command.OutOfMemory = "java.lang.OutOfMemoryError"
	program.Sources.Files[public+".java"] = source.File{Name: j.Name, Text: j.Text}
}

// javaBeside returns the java that belongs to a javac. An older one, which cannot
// run its classes, may come first on the PATH.
func javaBeside(javac string) string {
	target, _ := filepath.EvalSymlinks(javac)
	for _, path := range []string{target, javac} { // a version manager's shim leads to no JDK
		if java, err := exec.LookPath(filepath.Join(filepath.Dir(path), "java")); err == nil {
			return java
		}
	}
	return "java"
}

// JavaClasses returns the public class and the full name of the class with
// main. Both are Main if the source has none.
func JavaClasses(code string) (public, main string) {
	landmarks := regexp.MustCompile(`\bpackage\s+([^;]+);|` +
		`\b(?:class|interface|enum|record)\s+([\pL\pN_$]+)|(\bvoid\s+main\s*\()|\bpublic\b|[{}]`)
	public = "Main"
	var pkg, declared string
	var open, mains []string // open holds, for each open brace, the class that it began
	isPublic := false
	for _, match := range landmarks.FindAllStringSubmatch(source.BareJava(code), -1) {
		landmark, pkgName, className, mainMethod := match[0], match[1], match[2], match[3]
		switch {
		case pkgName != "":
			pkg = strings.Join(strings.Fields(pkgName), "") + "."
		case className != "":
			declared = className
			if isPublic && len(open) == 0 {
				public = className
			}
		case mainMethod != "" && len(open) > 0 && !slices.Contains(open, ""):
			mains = append(mains, strings.Join(open, "$"))
		case landmark == "public":
			isPublic = len(open) == 0
		case landmark == "{":
			open = append(open, declared)
			declared, isPublic = "", false
		case landmark == "}" && len(open) > 0:
			open = open[:len(open)-1]
		}
	}
	if len(mains) == 0 || slices.Contains(mains, public) {
		return public, pkg + public
	}
	return public, pkg + mains[0]
}
