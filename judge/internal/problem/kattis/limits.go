package kattis

import (
	"errors"
	"io/fs"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"judgekit/judge/internal/base/text"
)

const usualMemory = 2048 << 20

func (r *reader) readLimits() {
	block, err := r.settings.get("limits")
	if err != nil {
		r.object(r.settings.path, "cannot understand limits: %v", err)
	}
	limits := document{r.settings.path, mapping(block)}

	r.Memory = usualMemory
	if mebibytes := r.positive(limits.path, "memory", r.words(limits, "memory")); mebibytes > 0 {
		r.Memory = int64(mebibytes * (1 << 20))
	}

	seconds := r.positive(limits.path, "time_limit", r.words(limits, "time_limit"))
	if seconds == 0 {
		path, content := r.readText(".timelimit")
		seconds = r.positive(path, "the time limit", strings.Fields(content))
	}
	if seconds == 0 {
		path, content := r.readText("domjudge-problem.ini")
		setting := regexp.MustCompile(`(?m)^[ \t]*timelimit[ \t]*=([^;\n]*)`).FindStringSubmatch(content)
		if setting != nil {
			seconds = r.positive(path, "timelimit", []string{strings.Trim(setting[1], " \t\r\"'")})
		}
	}
	r.Time = time.Duration(seconds * float64(time.Second)).Round(time.Microsecond)
}

// positive returns the one number in words, or 0 if there is none.
func (r *reader) positive(path, key string, words []string) float64 {
	if len(words) == 0 {
		return 0
	}
	const absurd = 1e6 // as seconds or as mebibytes
	value := strings.Join(words, " ")
	number, err := strconv.ParseFloat(value, 64)
	if err != nil || !(0 < number && number < absurd) {
		r.object(path, "cannot understand %s: %.40q is not a usable number", key, value)
		return 0
	}
	return number
}

// readText reads a file of the package. A missing one is empty.
func (r *reader) readText(name string) (path, content string) {
	path = filepath.Join(r.dir, name)
	data, err := text.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		r.Obstacles = append(r.Obstacles, err.Error())
	}
	return path, string(data)
}
