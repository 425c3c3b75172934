package workspace

import (
	"fmt"
	"testing"
	"testing/fstest"
)

func TestStrays(t *testing.T) {
	files := fstest.MapFS{"solutions/2023/day17/a.go": {Data: []byte(`import "advent/solutions/2023/day17_moves"`)}}
	for _, name := range []string{"day17_astar/a.go", "day7/a.go", "day17_moves/a.go", "day18_notes/a.txt", "daylight/a.go", "intcode/a.go"} {
		files["solutions/2023/"+name] = &fstest.MapFile{}
	}
	const want = "[{solutions/2023/day17_astar 2023/17} {solutions/2023/day7 2023/07}]"
	if got := fmt.Sprint(Workspace{Files: files}.Strays()); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
