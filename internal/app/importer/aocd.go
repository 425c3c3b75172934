package importer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/inputs"
	"github.com/aoc/aoc/internal/settings"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/shipped/decode"
)

// Cache says what to take from the cache of aocd, the client for Python.
type Cache struct {
	Account string // a folder's name, or the name or ID within that; "" to be asked
	Year    int    // 0 for all

	// Choose returns the index of one of several accounts. It is nil if nobody can be asked.
	Choose func(accounts []string) (int, error)
}

// An account is a folder of the cache, called SOURCE.NAME.ID.
type account struct {
	folder, name, id string
	inputs           map[calendar.Date][]string
}

func (a account) String() string {
	return fmt.Sprintf("%s (%s)", human.Line(a.folder), human.Plural(len(a.inputs), "input"))
}

// Aocd copies an account's inputs, and pins the answers that the site accepted for them.
func Aocd(ctx context.Context, env *app.Env, o Cache) error {
	all, err := accounts(settings.AocdCache(os.Getenv), o.Year)
	if err != nil {
		return err
	}
	chosen, err := o.choose(all)
	if err != nil {
		return err
	}
	b := batch{env: env, accountID: chosen.id}
	for _, date := range inOrder(chosen.inputs) {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		input := b.takeInput(ctx, date, chosen.inputs[date])
		for i, letter := range []string{"a", "b"} {
			file := strings.TrimSuffix(chosen.inputs[date][0], "_input.txt") + letter + "_answer.txt"
			b.takeAnswer(date, i+1, input, file)
		}
	}
	return b.finish(human.Plural(b.inputs, "input") + " and " + human.Plural(b.answers, "answer"))
}

// accounts returns those with an input. Old versions of aocd named a folder after
// the token, so no other name is ever shown.
func accounts(dir string, year int) (all []account, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	shape := regexp.MustCompile(`^[^.]+\.(.*)\.(\d+)$`)
	for _, entry := range entries {
		if m := shape.FindStringSubmatch(entry.Name()); m != nil {
			found, err := startAt(filepath.Join(dir, entry.Name()), year).find("{year}_{day}_input.txt")
			if err != nil {
				return nil, err
			}
			if len(found) > 0 {
				all = append(all, account{entry.Name(), m[1], m[2], found})
			}
		}
	}
	if what := "inputs"; all == nil {
		if year != 0 {
			what = fmt.Sprint("inputs of ", year)
		}
		return nil, fmt.Errorf("aocd has no %s in %s; %w", what, dir, human.Remedy("if its cache is elsewhere, set AOCD_DIR to that folder"))
	}
	return all, nil
}

func (o Cache) choose(all []account) (account, error) {
	fitting := slices.DeleteFunc(slices.Clone(all), func(a account) bool {
		return !slices.Contains([]string{"", a.folder, a.name, a.id}, o.Account)
	})
	switch {
	case len(fitting) == 1:
		return fitting[0], nil
	case len(fitting) == 0:
		return account{}, listing(fmt.Sprintf("aocd has no inputs for the account %q, only for", o.Account), all)
	case o.Choose == nil:
		return account{}, listing("aocd has several accounts", fitting)
	}
	i, err := o.Choose(labels(fitting))
	return fitting[i], err
}

func labels(accounts []account) (all []string) {
	for _, a := range accounts {
		all = append(all, a.String())
	}
	return all
}

func listing(heading string, accounts []account) error {
	return fmt.Errorf("%s:\n%s%w", heading, human.Indent(strings.Join(labels(accounts), "\n"), 2),
		human.Remedy("choose one by its name or number, as in aoc import --aocd --account "+accounts[0].id))
}

// takeAnswer pins the answer in a file, if there is one. The input is that of aocd, or
// "" if the stored one is not.
func (b *batch) takeAnswer(date calendar.Date, part int, input, file string) {
	raw, readErr := os.ReadFile(file)
	answer, err := decode.Text(file, raw)
	switch answer = strings.TrimSpace(answer); {
	case errors.Is(readErr, fs.ErrNotExist), readErr == nil && err == nil && answer == "":
	case readErr != nil || err != nil:
		b.refuse("an answer: %v", cmp.Or(readErr, err))
	case answer != human.Line(answer):
		b.refuse("%s, as an answer is one line of text", file)
	case input == "":
		b.skip(b.env.Hintf, "%s, as its input was not taken", file)
	default:
		b.pin(date, part, input, answer)
	}
}

func (b *batch) pin(date calendar.Date, part int, input, answer string) {
	var before inputs.Record
	conflict := func() string {
		for _, known := range []string{before.Answer, before.Accepted} {
			if known != "" && strings.TrimSpace(known) != answer {
				return known + " is pinned, and stays"
			}
		}
		if why := before.RulesOut(answer); why != "" {
			return "it is " + why
		}
		return ""
	}
	err := b.env.Inputs().Day(date).UpdateEntry(input, func(entry *inputs.Entry) error {
		if before = *entry.Part(part); conflict() == "" {
			entry.Part(part).Accept(answer)
		}
		return nil
	})
	switch what := fmt.Sprintf("%s for %s part %d", answer, date, part); {
	case err != nil:
		b.refuse("%s: %v", what, err)
	case conflict() != "":
		b.skip(b.env.Warnf, "%s, as %s", what, conflict())
	case before.Accepted != "":
		b.skip(b.env.Hintf, "%s, as it is pinned already", what)
	default:
		b.answers++
		b.env.Did("pinned", what)
	}
}
