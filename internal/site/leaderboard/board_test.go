package leaderboard_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/site/leaderboard"
	"github.com/aoc/aoc/internal/testkit/corpus"
)

// Day 1 of 2023 unlocked at 1701406800.
const sample = `{"event": "2023", "members": {
	"1": {"name": null, "local_score": 0, "stars": 0, "completion_day_level": {}, "last_star_ts": "0"},
	"2": {"name": "雪\u001b[2J\n\u202eB", "local_score": 5, "stars": 1,
		"completion_day_level": {"1": {"1": {"get_star_ts": "1701406830", "star_index": null}}}},
	"3": {"name": "C", "local_score": 5, "stars": 2,
		"completion_day_level": {"1": {"1": {"get_star_ts": 1701406860}, "2": {"get_star_ts": 1701406920}}}},
	"4": {"name": "C", "local_score": 9, "stars": 2,
		"completion_day_level": {"1": {"1": {"get_star_ts": 1701406840}, "2": {"get_star_ts": 1701496800}}}}
}}`

func rows(members []leaderboard.Member) (rows []string) {
	for _, m := range members {
		rows = append(rows, fmt.Sprintf("%d #%d %s %v", m.Rank, m.ID, m.Name, m.Times[1]))
	}
	return rows
}

func TestRanks(t *testing.T) {
	b, err := leaderboard.Parse([]byte(sample))
	if err != nil {
		t.Fatal(err)
	}
	day := []string{"1 #3 C [1m0s 2m0s]", "2 #4 C [40s 25h0m0s]", "3 #2 雪[2J B [30s]", "0 #1 (anonymous user #1) []"}
	if got := rows(b.OnDay(1)); !slices.Equal(got, day) {
		t.Errorf("day 1: got %q, want %q", got, day)
	}
	year := []string{"1 #4 C [40s 25h0m0s]", "2 #3 C [1m0s 2m0s]", "2 #2 雪[2J B [30s]", "4 #1 (anonymous user #1) []"}
	if got := rows(b.Members); !slices.Equal(got, year) {
		t.Errorf("got %q, want %q", got, year)
	}
}

func TestLengthOfTheEvent(t *testing.T) {
	for fields, want := range map[string]int{
		`"event": "2024"`: 25, `"event": 2025`: 12, `"event": "2030", "num_days": 14`: 14, `"event": "2030", "num_days": 99999`: 25,
	} {
		if b, err := leaderboard.Parse([]byte(`{"members": {}, ` + fields + `}`)); err != nil || b.Days != want {
			t.Errorf("%s: got %d days, %v; want %d", fields, b.Days, err, want)
		}
	}
}

func TestMalformedBoards(t *testing.T) {
	for _, data := range []string{
		"", "null", "{}", "<html>", sample[:90], `{"event": "2023"}`, `{"event": "soon", "members": {}}`,
		`{"event": "2023", "members": {"\u001b": {}}}`,
	} {
		if _, err := leaderboard.Parse([]byte(data)); err == nil || err.Error() != human.Line(err.Error()) {
			t.Errorf("%s: got the error %q", data, err)
		}
	}
}

func TestSavedBoards(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(corpus.Dir(t), "site-pages", "leaderboard", "*.json"))
	if len(paths) == 0 {
		t.Fatal("no saved boards")
	}
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		b, err := leaderboard.Parse(data)
		var raw struct{ Members map[string]json.RawMessage }
		if err != nil || json.Unmarshal(data, &raw) != nil || len(b.Members) != len(raw.Members) ||
			strconv.Itoa(b.Year)+".json" != filepath.Base(path) {
			t.Errorf("%s: %d members in %d, %v", path, len(b.Members), b.Year, err)
		}
		for i, m := range b.Members {
			stars := 0
			for _, times := range m.Times {
				if stars += len(times); !slices.IsSorted(times) || times[0] <= 0 {
					t.Errorf("%s: %s has the times %v", path, m.Name, times)
				}
			}
			if stars != m.Stars || i > 0 && m.Score > b.Members[i-1].Score {
				t.Errorf("%s: %s is in row %d, with %d of %d stars", path, m.Name, i, stars, m.Stars)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(func(t *testing.T, data []byte) {
		b, _ := leaderboard.Parse(data)
		for _, m := range (leaderboard.Result{Board: b}).Report(1, 1).Members {
			if m.Name == "" || m.Name != human.Line(m.Name) {
				t.Errorf("the name %q is not safe to print", m.Name)
			}
		}
	})
}
