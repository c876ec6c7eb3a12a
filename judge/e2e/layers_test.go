package e2e

import (
	"os/exec"
	"strings"
	"testing"
)

// A newcomer can follow the path from folder to verdict only if it never leads
// into an extra.
func TestThePathImportsNoExtra(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", "../internal/report").Output() // its last step
	if err != nil || !strings.Contains(string(out), "internal/grade\n") {
		t.Fatalf("%v\n%s", err, out)
	}
	for _, extra := range strings.Fields("tool cli") {
		if strings.Contains(string(out), "judge/internal/"+extra) {
			t.Errorf("the path imports %s", extra)
		}
	}
}
