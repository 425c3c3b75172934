package leaderboard

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/shipped/calendar"
)

// document is the site's JSON, as far as it is the same in every year.
type document struct {
	Event   integer          `json:"event"`
	NumDays int              `json:"num_days"`
	Members map[int64]member `json:"members"`
}

type member struct {
	Name       string               `json:"name"`
	Score      integer              `json:"local_score"`
	Stars      integer              `json:"stars"`
	Completion map[int]map[int]star `json:"completion_day_level"` // by day and part
}

type star struct {
	At integer `json:"get_star_ts"`
}

// An integer is a JSON number or, in older boards, a string of digits.
type integer int64

func (n *integer) UnmarshalJSON(data []byte) error {
	text := strings.Trim(string(data), `"`)
	if text == "null" {
		return nil
	}
	value, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return fmt.Errorf("want a whole number, got %.20q", text)
	}
	*n = integer(value)
	return nil
}

// Parse reads the site's JSON.
func Parse(data []byte) (Board, error) {
	var doc document
	if err := json.Unmarshal(data, &doc); err != nil {
		return Board{}, errors.New(human.Line(err.Error())) // it can quote a key
	}
	b := Board{Year: int(doc.Event)}
	if doc.Members == nil || calendar.CheckYear(b.Year) != nil {
		return Board{}, errors.New("it lacks its members or its year")
	}
	const longestEvent = 25
	b.Days = cmp.Or(min(max(doc.NumDays, 0), longestEvent), calendar.Days(b.Year))
	for id, m := range doc.Members {
		row := Member{
			ID: id, Score: int(m.Score), Stars: int(m.Stars), Times: map[int]Times{},
			Name: cmp.Or(human.Line(m.Name), fmt.Sprintf("(anonymous user #%d)", id)),
		}
		for day := 1; day <= b.Days; day++ {
			row.addStars(calendar.Date{Year: b.Year, Day: day}, m.Completion[day])
		}
		b.Members = append(b.Members, row)
	}
	rank(b.Members, byScore, byStars)
	return b, nil
}

func (m *Member) addStars(date calendar.Date, stars map[int]star) {
	for part := 1; part <= 2; part++ {
		star, ok := stars[part]
		if !ok {
			return
		}
		at := time.Unix(int64(star.At), 0)
		m.Times[date.Day] = append(m.Times[date.Day], max(at.Sub(date.Unlock()), 0))
		if at.After(m.lastStar) {
			m.lastStar = at
		}
	}
}
