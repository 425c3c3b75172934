package example

import (
	"fmt"
	"io/fs"
	"regexp"
	"strconv"
	"strings"

	"github.com/aoc/aoc/internal/shipped/decode"
)

// An archive is in Go's txtar format: any comment, then each case's marker and
// text. A marker is a .want file on one line, as in "-- part2=6 steps=2 --".
const archiveExt = ".txtar"

var (
	marker = regexp.MustCompile(`^--\pZ(.*[^\s\pZ].*)\pZ--[\s\pZ]*$`)
	// Taken for text, a mistyped marker would quietly join two cases.
	mistypedMarker = regexp.MustCompile(`(?i)^[\s\pZ]*\p{Pd}.*part\s*[12][\s\pZ]*[=:]|^[\s\pZ]*\p{Pd}+[\s\pZ]*\pL[\w.]*[\s\pZ]*=`)
	nextKey        = regexp.MustCompile(`[\s\pZ]+([\pL\d_.-]+[\s\pZ]*=)`)
)

// readArchive returns the cases in the file of whole. If there are none to be had,
// it returns whole itself, blank or with the reason.
func readArchive(fsys fs.FS, whole Example) []Example {
	raw, err := fs.ReadFile(fsys, whole.Path)
	var text string
	if err == nil {
		text, err = decode.Text(whole.Path, raw)
	}
	var cases []Example
	if err == nil {
		cases, err = split(whole, text)
	}
	if whole.Err = err; len(cases) == 0 {
		return []Example{whole}
	}
	return cases
}

func split(whole Example, text string) ([]Example, error) {
	const form = "a marker such as -- part1=42 --"
	lines := strings.Split(text, "\n")
	var cases []Example
	for i, line := range lines {
		if m := marker.FindStringSubmatch(line); m != nil {
			e := Example{Name: fmt.Sprint(whole.Name, "/", len(cases)+1), Path: whole.Path, Marker: i + 1}
			e.Want, e.Err = e.parseMarker(m[1])
			cases = append(cases, e)
		} else if mistypedMarker.MatchString(line) {
			return nil, fmt.Errorf("%s:%d: want %s, spaced just so, got %q", whole.Path, i+1, form, line)
		}
	}
	if cases == nil && strings.TrimSpace(text) != "" {
		return nil, fmt.Errorf("%s:1: there is no example here; start each with %s", whole.Path, form)
	}
	for i, e := range cases {
		end := len(lines)
		if i+1 < len(cases) {
			end = cases[i+1].Marker - 1
		}
		cases[i].Text = decode.Normalize(strings.Join(lines[e.Marker:end], "\n"))
	}
	return cases, nil
}

// parseMarker cuts before each key, so that a value can hold spaces.
func (e Example) parseMarker(text string) (Want, error) {
	var settings []setting
	for pair := range strings.SplitSeq(nextKey.ReplaceAllString(withoutComment(text), "\n$1"), "\n") {
		settings = append(settings, setting{e.Marker, pair})
	}
	return wantOf(e.Path, settings)
}

// Place returns the name of a file, with the line of a marker unless that is 0.
func Place(file string, marker int) string {
	if marker == 0 {
		return file
	}
	return fmt.Sprint(file, ":", marker)
}

// Relocate mends a message about the text that follows a marker in a file. It
// makes "FILE:LINE:" count from the top of the file, and "FILE: " name the marker.
func Relocate(message, file string, marker int) string {
	if marker == 0 {
		return message
	}
	return regexp.MustCompile(regexp.QuoteMeta(file)+`:(\d+:| )`).ReplaceAllStringFunc(message, func(place string) string {
		line, err := strconv.Atoi(strings.Trim(place[len(file):], ":"))
		if err != nil {
			return Place(file, marker) + ": "
		}
		return Place(file, marker+line) + ":"
	})
}
