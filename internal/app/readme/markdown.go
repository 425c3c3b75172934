package readme

import (
	"cmp"
	"fmt"
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/aoc/aoc/internal/app/status"
	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/workspace"
)

// markdown returns what goes between the markers of a page, from whose folder root
// leads to the workspace.
func (p progress) markdown(root string) string {
	if len(p.years) == 0 {
		return "\nNo puzzle is solved yet.\n\n"
	}
	var page strings.Builder
	fmt.Fprintf(&page, "\n![A calendar of %s](%s)\n\n", human.Plural(stars(p.years...), "star"), calendarName)
	for _, year := range p.years {
		fmt.Fprintf(&page, "### %d\n\n%s\n\n| Day | Puzzle | Stars | Code | Time |\n|--:|---|---|---|--:|\n", year.Year, p.summary(year))
		for _, day := range year.Days {
			if begun(day) {
				page.WriteString(p.row(day, root))
			}
		}
		page.WriteString("\n")
	}
	return page.String()
}

func (p progress) summary(year status.Year) string {
	var timed int
	var total time.Duration
	for _, day := range year.Days {
		if took := p.times[day.Date()]; took > 0 {
			timed, total = timed+1, total+took
		}
	}
	summary := fmt.Sprintf("%d of %d stars.", stars(year), 2*len(year.Days))
	if timed > 1 {
		summary += fmt.Sprintf(" The %d timed days take %s together.", timed, human.Duration(total))
	}
	return summary
}

func (p progress) row(day status.Day, root string) string {
	var code, took string
	if dir := workspace.DayDir(day.Date()); day.Written {
		code = fmt.Sprintf("[%s](%s)", path.Base(dir), &url.URL{Path: path.Join(root, dir)})
	}
	if median := p.times[day.Date()]; median > 0 {
		took = human.Duration(median)
	}
	// Within a link, a title that looks like an address does not become a link itself.
	title := escape(cmp.Or(human.Line(day.Title), fmt.Sprint("Day ", day.Day)))
	return fmt.Sprintf("| %d | [%s](https://adventofcode.com/%d/day/%d) | %s | %s | %s |\n",
		day.Day, title, day.Year, day.Day, strings.Repeat("⭐", day.Stars), code, took)
}

// escape returns a line of text as Markdown that GitHub shows unchanged in a table.
func escape(line string) string {
	var escaped strings.Builder
	for _, r := range line {
		switch {
		case strings.ContainsRune(`\|<>&`, r): // a table has rules of its own for backslashes
			fmt.Fprintf(&escaped, "&#%d;", r)
		case strings.ContainsRune("`*_~[]$", r):
			escaped.WriteString(`\` + string(r))
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}
