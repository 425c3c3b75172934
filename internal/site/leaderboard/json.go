package leaderboard

import "time"

// A Report is a board as --json prints it.
type Report struct {
	Year    int            `json:"year"`
	ID      uint64         `json:"id"`
	Day     int            `json:"day,omitempty"`
	Fetched time.Time      `json:"fetched"`
	Members []reportMember `json:"members"`
}

type reportMember struct {
	Rank  int         `json:"rank,omitempty"`
	ID    int64       `json:"id"`
	Name  string      `json:"name"`
	Score int         `json:"score"`
	Stars int         `json:"stars"`
	Days  []reportDay `json:"days"`
}

type reportDay struct {
	Day   int    `json:"day"`
	Part1 int64  `json:"part1_seconds"`
	Part2 *int64 `json:"part2_seconds,omitempty"`
}

// Report returns board id in full, or ranked by one day and with its times
// only if day is not 0.
func (r Result) Report(id uint64, day int) Report {
	report := Report{r.Year, id, day, r.Fetched.Truncate(time.Second), []reportMember{}}
	members, first, last := r.Members, 1, r.Days
	if day != 0 {
		members, first, last = r.OnDay(day), day, day
	}
	for _, m := range members {
		row := reportMember{m.Rank, m.ID, m.Name, m.Score, m.Stars, []reportDay{}}
		for day := first; day <= last; day++ {
			if times := m.Times[day]; len(times) > 0 {
				row.Days = append(row.Days, times.report(day))
			}
		}
		report.Members = append(report.Members, row)
	}
	return report
}

func (t Times) report(day int) reportDay {
	d := reportDay{Day: day, Part1: int64(t[0] / time.Second)}
	if len(t) == 2 {
		d.Part2 = new(int64(t[1] / time.Second))
	}
	return d
}
