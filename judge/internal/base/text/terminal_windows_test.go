package text

import "testing"

func TestCommandForCmdAndPowerShell(t *testing.T) {
	t.Setenv("MSYSTEM", "")
	t.Setenv("JUDGE_SCRIPT", "")
	got := Command(`C:\My Go\judge.exe`, "test", `a\b.go`, `my dir\`, "a&b,c", "%PATH%$(x)\"\n")
	if want := `C:\My" Go\judge.exe" test a\b.go "my dir\\" "a&b,c" "?PATH??(x)??"`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
