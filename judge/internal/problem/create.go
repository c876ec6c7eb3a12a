package problem

import (
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
)

var (
	//go:embed main.go.txt
	mainTemplate []byte
	//go:embed gen.go.txt
	genTemplate []byte
	//go:embed brute.go.txt
	bruteTemplate []byte
)

// A Template is the solution that a new problem starts with.
type Template struct {
	Name   string
	Source []byte
}

// LoadTemplate reads a file, or returns the built-in template for "".
func LoadTemplate(file string) (Template, error) {
	if file == "" {
		return Template{"main.go", mainTemplate}, nil
	}
	source, err := os.ReadFile(file)
	return Template{"main" + strings.ToLower(filepath.Ext(file)), source}, err
}

// Create makes a problem in dir, which must be missing or empty. The values
// are added to the default limits and comparison.
func Create(dir string, values Values, template Template) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		return fmt.Errorf("%s already exists; nothing was changed", dir)
	}
	all := maps.Clone(defaults)
	maps.Copy(all, values)
	if err := os.MkdirAll(filepath.Join(dir, "testdata"), 0o777); err != nil {
		return err
	}
	if err := create(filepath.Join(dir, SettingsFile), all.encode()); err != nil {
		return err
	}
	return create(filepath.Join(dir, template.Name), template.Source)
}

// AddHelpers gives the problem in dir a generator and a brute force, unless it
// has files there already. It returns the files that it made.
func AddHelpers(dir string) (made []string, err error) {
	for _, helper := range []Template{{"gen", genTemplate}, {"brute", bruteTemplate}} {
		folder := filepath.Join(dir, helper.Name)
		if entries, _ := list(folder); len(entries) > 0 {
			continue
		}
		path := filepath.Join(folder, "main.go")
		if err := errors.Join(os.MkdirAll(folder, 0o777), create(path, helper.Source)); err != nil {
			return made, err
		}
		made = append(made, path)
	}
	return made, nil
}
