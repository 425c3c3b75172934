package calendar

import (
	"testing"
	"time"
)

func TestTodayIsTheSameInEveryZone(t *testing.T) {
	for instant, want := range map[string]Date{
		"2024-12-01T04:59:59Z": {},
		"2024-12-01T05:00:00Z": {2024, 1},
		"2024-12-02T04:59:59Z": {2024, 1},
		"2024-12-26T04:59:59Z": {2024, 25},
		"2024-12-26T05:00:00Z": {},
		"2025-12-13T04:59:59Z": {2025, 12},
		"2025-12-13T05:00:00Z": {},
		"2014-12-05T12:00:00Z": {},
	} {
		now, err := time.Parse(time.RFC3339, instant)
		if err != nil {
			t.Fatal(err)
		}
		for hours := -12; hours <= 14; hours++ {
			got, ok := Today(now.In(time.FixedZone("", hours*3600)))
			if ok != (want != Date{}) || ok && got != want {
				t.Errorf("Today(%s at UTC%+d) = %v, %v; want %v", instant, hours, got, ok, want)
			}
		}
	}
}

func TestCheck(t *testing.T) {
	for date, want := range map[Date]bool{
		{2015, 1}: true, {2024, 25}: true, {2025, 12}: true,
		{2014, 1}: false, {2025, 13}: false, {2024, 26}: false, {2024, 0}: false, {23, 17}: false,
	} {
		if err := date.Check(); (err == nil) != want {
			t.Errorf("%v: got %v", date, err)
		}
	}
}

func TestFromPath(t *testing.T) {
	if got, ok := FromPath("m/solutions/2025/day07"); !ok || got != (Date{2025, 7}) {
		t.Errorf("got %v, %v", got, ok)
	}
	for _, path := range []string{"2025/day7", "2025/07", "day07", "2025/day07/examples", "+2025/day07", ""} {
		if got, ok := FromPath(path); ok {
			t.Errorf("%q is taken for %v", path, got)
		}
	}
}
