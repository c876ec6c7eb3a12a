package kattis

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"judgekit/judge/internal/base/text"
)

// These are the format's defaults.
const usualMemory, usualOutput, usualCode = 2048 << 20, 8 << 20, 128 << 10

func (p *Package) readLimits() {
	block, err := p.settings.get("limits")
	if err != nil {
		p.addObstacle(p.settings.path, "cannot understand limits: %v", err)
	}
	limits := document{p.settings.path, mapping(block)}

	size := func(key string, unit float64) int64 {
		return int64(unit * p.positive(limits.path, key, p.words(limits, key)))
	}
	p.Memory = cmp.Or(size("memory", 1<<20), usualMemory)
	p.Code = cmp.Or(size("code", 1<<10), usualCode)
	output := size("output", 1<<20)
	p.Output, p.StatesOutput = cmp.Or(output, usualOutput), output > 0

	seconds := p.positive(limits.path, "time_limit", p.words(limits, "time_limit"))
	if seconds == 0 {
		path, content := p.readText(".timelimit")
		seconds = p.positive(path, "the time limit", strings.Fields(content))
	}
	if seconds == 0 {
		path, content := p.readText("domjudge-problem.ini")
		setting := regexp.MustCompile(`(?m)^[ \t]*timelimit[ \t]*=([^;\n]*)`).FindStringSubmatch(content)
		if setting != nil {
			seconds = p.positive(path, "timelimit", []string{strings.Trim(setting[1], " \t\r\"'")})
		}
	}
	p.Time = time.Duration(seconds * float64(time.Second)).Round(time.Microsecond)
}

// positive returns the one number in words, or 0 if there is none.
func (p *Package) positive(path, key string, words []string) float64 {
	if len(words) == 0 {
		return 0
	}
	const absurd = 1e6 // as seconds or as mebibytes
	value := strings.Join(words, " ")
	number, err := strconv.ParseFloat(value, 64)
	if err != nil || !(0 < number && number < absurd) {
		p.addObstacle(path, "cannot understand %s: %.40q is not a usable number", key, value)
		return 0
	}
	return number
}

// readText reads a file of the package. A missing one is empty.
func (p *Package) readText(name string) (path, content string) {
	path = filepath.Join(p.dir, name)
	data, err := text.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		p.Obstacles = append(p.Obstacles, err.Error())
	}
	return path, string(data)
}
