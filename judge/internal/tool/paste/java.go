package paste

import (
	"strings"

	"judgekit/judge/internal/lang/compile"
	"judgekit/judge/internal/lang/source"
)

// noteJavaNames notes the names that work here, and not on a judge that has fixed ones.
func (j *job) noteJavaNames(s source.Submission) {
	const reason = "many judges save the text as Main.java and run Main"
	public, main := compile.JavaClasses(string(s.Text))
	dot := strings.LastIndex(main, ".")
	if dot >= 0 {
		j.Note("it has the line package %s, but %s; for those, delete that line", main[:dot], reason)
	}
	for _, class := range []string{public, main[dot+1:]} {
		if class != "Main" {
			j.Note("its class is %s, but %s; for those, Main must hold main, and no other class may be public", class, reason)
		}
	}
}
