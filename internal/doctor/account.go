package doctor

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/aoc/aoc/internal/clock"
	"github.com/aoc/aoc/internal/settings"
	"github.com/aoc/aoc/internal/site"
)

// tolerance allows for a Date header's whole seconds and its time in transit.
const tolerance = 5 * time.Second

// account checks the token and, from the same response, the clock.
func (e exam) account(ctx context.Context, all settings.Settings) {
	config, err := all.Site()
	if err != nil {
		e.found(Problem, "settings", err)
		return
	}
	client := site.New(config, e.Client)
	switch {
	case !all.HasToken():
		e.report(Finding{Warning, "token", "there is no session token, so inputs must be pasted and answers given on the site", site.TokenHelp})
	case e.Offline:
		e.report(Finding{Warning, "token", "from " + config.Token.Source + "; not checked", "run aoc doctor without --offline"})
	default:
		if err = client.CheckToken(ctx); err != nil {
			e.found(Problem, "token", fmt.Errorf("%s%w", uncheckedPrefix(config.Token, err), err))
		} else {
			e.ok("token", "from "+config.Token.Source+"; the site accepts it")
		}
	}
	if err == nil { // the error names them itself
		for _, other := range config.Others {
			e.report(Finding{Warning, "token", other.Source + " holds a different token, which is not used", "remove whichever of the two is old"})
		}
	}
	e.clock(client.Skew())
}

func uncheckedPrefix(token settings.Token, err error) string {
	if errors.Is(err, site.ErrRejected) {
		return ""
	}
	return "cannot check " + token.String() + ": "
}

func (e exam) clock(skew time.Duration, known bool) {
	const remedy = "turn on automatic time in the system's settings"
	off := clock.Span(skew.Abs().Round(time.Second))
	switch {
	case !known:
		e.report(Finding{Warning, "clock", "not checked, as the site has not told its time", "run aoc doctor online, with a token"})
	case skew < -tolerance:
		e.report(Finding{Problem, "clock", off + " fast by the site's, so days seem to unlock early", remedy})
	case skew > tolerance:
		e.report(Finding{Problem, "clock", off + " slow by the site's, so days seem to unlock late", remedy})
	default:
		e.ok("clock", "agrees with the site's")
	}
}
