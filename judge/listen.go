package main

import (
	"context"
	"errors"
	"flag"
	"strings"

	"judgekit/judge/internal/companion"
	"judgekit/judge/internal/problem"
	"judgekit/judge/internal/text"
)

func defineListen(flags *flag.FlagSet) action {
	port := flags.Int("port", 10043, "listen on port `N` (default 10043)")
	templateFile := defineTemplate(flags)

	return func(ctx context.Context, c *console, names []string) (status, error) {
		if len(names) > 0 {
			return broken, errors.New("listen takes no names; it makes its folders in the current one")
		}
		template, err := problem.LoadTemplate(*templateFile)
		if err != nil {
			return broken, err
		}
		listeners, err := companion.Listen(*port)
		if err != nil {
			return broken, err
		}
		var addresses []string
		for _, listener := range listeners {
			addresses = append(addresses, listener.Addr().String())
		}
		c.out.Say("Listening on %s.\nClick Competitive Companion on a problem or contest page. Ctrl-C stops.", strings.Join(addresses, " and "))
		return passed, companion.Serve(ctx, listeners, func(task companion.Task) error {
			stored, err := task.Store(template)
			if err != nil {
				return err
			}
			verb := map[bool]string{true: "Made", false: "Kept"}[stored.IsNew]
			c.out.Say("%s %s for %s; samples added: %d.", verb, text.Safe(stored.Dir), text.Clip(text.Safe(task.Name), 60), stored.Samples)
			for _, warning := range stored.Warnings {
				c.err.Say("warning: %s: %s", stored.Dir, warning)
			}
			return nil
		}, func(err error) { c.err.Say("Refused a request: %v", err) })
	}
}
