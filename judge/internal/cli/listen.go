package cli

import (
	"context"
	"errors"
	"flag"
	"strings"

	"judgekit/judge/internal/base/text"
	"judgekit/judge/internal/tool/listen"
)

func defineListen(flags *flag.FlagSet) action {
	port := flags.Int("port", 10043, "listen on port `N` (default 10043)")
	templateFile := defineTemplate(flags)

	return func(ctx context.Context, c *console, names []string) (status, error) {
		if len(names) > 0 {
			return broken, errors.New("listen takes no names; it makes its folders in the current one")
		}
		template, err := loadTemplate(ctx, *templateFile, "")
		if err != nil {
			return broken, err
		}
		listeners, err := listen.Listen(*port)
		if err != nil {
			return broken, err
		}
		var addresses []string
		for _, listener := range listeners {
			addresses = append(addresses, listener.Addr().String())
		}
		c.out.Say("Listening on %s.", strings.Join(addresses, " and "))
		c.out.Say("Click Competitive Companion on a problem or contest page. Ctrl-C stops.")
		take := func(task listen.Task) error {
			stored, err := task.Store(namer(), template)
			if err == nil {
				c.tellTask(task, stored)
			}
			return err
		}
		refused := func(err error) { c.err.Say("Refused a request: %v", err) }
		return passed, listen.Serve(ctx, listeners, take, refused)
	}
}

func (c *console) tellTask(task listen.Task, stored listen.Stored) {
	verb := "Kept"
	if stored.IsNew {
		verb = "Made"
	}
	title := text.Clip(text.Safe(task.Name), 60)
	c.out.Say("%s %s for %s; samples added: %d.", verb, text.Safe(stored.Dir), title, stored.Samples)
	c.out.SayAll(stored.Notes)
	if len(stored.NewLimits) > 0 {
		c.out.Say("Store the page's with: %s", rememberLine(stored.Dir, stored.NewLimits))
	}
	for _, warning := range stored.Warnings {
		c.err.Warn(stored.Dir + ": " + warning)
	}
}
