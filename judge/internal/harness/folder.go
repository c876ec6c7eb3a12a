package harness

import "os"

// EnterPrivateFolder has the program start in an empty folder, unless its command has a Dir.
func (t *Trial) EnterPrivateFolder() (err error) {
	if t.Command.Dir != "" {
		return nil
	}
	select {
	case t.private = <-t.spareFolders:
	default:
		t.private, err = os.MkdirTemp(t.Scratch, "")
	}
	t.Command.Dir = t.private
	return err
}

// leavePrivateFolder removes that folder, or passes it on to a later case if it is still
// empty. Making a new one for each would slow tiny cases by two fifths.
func (t *Trial) leavePrivateFolder() {
	if entries, err := os.ReadDir(t.private); err == nil && len(entries) == 0 {
		select {
		case t.spareFolders <- t.private:
			return
		default:
		}
	}
	os.RemoveAll(t.private)
}
