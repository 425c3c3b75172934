package readme

import (
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/aoc/aoc/internal/app/status"
	"github.com/aoc/aoc/internal/human"
)

// signature tells a calendar that may be replaced from a picture of the user's.
const signature = "<!-- Drawn by aoc readme. -->"

// The calendar has a row for each year and a column for each day, in pixels.
const (
	columns    = 25
	pitch      = 27 // from one day to the next
	rowHeight  = 31
	margin     = 24
	firstDay   = 88 // the middle of day 1
	firstRow   = 88
	width      = firstDay + (columns-1)*pitch + 94
	legendStep = 104
)

// The calendar brings its own night sky. A picture cannot tell which of GitHub's
// themes it is shown on, as that need not be the system's.
const head = `<style>
text { font: 12px ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace; fill: #9ba3c0 }
.name { font-size: 16px; font-weight: 700; fill: #5ddc7d }
.year { font-size: 14px; font-weight: 700; fill: #e6e9f5 }
.total { font-size: 16px; font-weight: 700; fill: #ffd75e }
.full { fill: #ffd75e }
</style>
<defs>
<path id="star" d="M0-8.4 2.5-2.7 8.6-2.1 4 2 5.3 8 0 4.9-5.3 8-4 2-8.6-2.1-2.5-2.7Z" stroke-linejoin="round"/>
<rect id="tile" x="-12" y="-12" width="24" height="24" rx="6"/>
<g id="two"><use href="#tile" fill="#37332f"/><use href="#star" fill="#ffd75e" stroke="#ffd75e"/></g>
<g id="one"><use href="#tile" fill="#232948"/><use href="#star" fill="none" stroke="#c3cbee" stroke-width="1.5"/></g>
<g id="begun"><use href="#tile" fill="#232948"/><circle r="3" fill="#5ddc7d"/></g>
<g id="none"><use href="#tile" fill="#1a1f39"/></g>
</defs>
`

// svg draws the calendar.
func (p progress) svg() string {
	legend := firstRow + len(p.years)*rowHeight + 10
	height, total := legend+margin+4, human.Plural(stars(p.years...), "star")
	var svg strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&svg, format+"\n", args...) }
	line(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img">`, width, height)
	line("%s\n<title>Advent of Code: %s</title>", signature, total)
	svg.WriteString(head)
	line(`<rect x=".5" y=".5" width="%d" height="%d" rx="12" fill="#11152b" stroke="#363d63"/>`, width-1, height-1)
	line(`<text class="name" x="%d" y="36">Advent of Code</text>`, margin)
	line(`<text class="total" x="%d" y="36" text-anchor="end">%s</text>`, width-margin, total)
	for day := 1; day <= columns; day++ {
		line(`<text x="%d" y="%d" text-anchor="middle">%d</text>`, firstDay+(day-1)*pitch, firstRow-22, day)
	}
	for row, year := range p.years {
		y := firstRow + row*rowHeight
		line(`<text class="year" x="%d" y="%d">%d</text>`, margin, y+5, year.Year)
		for _, day := range year.Days {
			line(`<use href="#%s" x="%d" y="%d">%s</use>`, tile(day), firstDay+(day.Day-1)*pitch, y, tooltip(day))
		}
		class := ""
		if stars(year) == 2*len(year.Days) {
			class = ` class="full"`
		}
		line(`<text%s x="%d" y="%d" text-anchor="end">%d/%d</text>`, class, width-margin, y+4, stars(year), 2*len(year.Days))
	}
	for i, key := range [][2]string{{"two", "two stars"}, {"one", "one star"}, {"begun", "started"}} {
		x := firstDay - 3 + i*legendStep
		line(`<use href="#%s" transform="translate(%d %d) scale(.75)"/><text x="%d" y="%d">%s</text>`, key[0], x, legend, x+16, legend+4, key[1])
	}
	line("</svg>")
	return svg.String()
}

func tile(day status.Day) string {
	if day.Stars == 0 && day.Written {
		return "begun"
	}
	return [...]string{"none", "one", "two"}[day.Stars]
}

func tooltip(day status.Day) string {
	if !begun(day) {
		return ""
	}
	var text strings.Builder
	_ = xml.EscapeText(&text, []byte(human.Line(day.Date().String()+" "+day.Title))) // a Builder takes every write
	return "<title>" + text.String() + "</title>"
}
