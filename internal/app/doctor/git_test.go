package doctor_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/aoc/aoc/internal/app/doctor"
	"github.com/aoc/aoc/internal/app/fetch"
	"github.com/aoc/aoc/internal/app/start"
	"github.com/aoc/aoc/internal/site/sitetest"
	"github.com/aoc/aoc/internal/testkit/apptest"
)

// A repository is a new workspace under git.
type repository struct {
	*apptest.World
	t *testing.T
}

func newRepository(t *testing.T) repository {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip(err)
	}
	r := repository{apptest.New(t), t}
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	t.Setenv("GOTOOLCHAIN", "local")
	r.Told(start.Workspace(r.Env, "."), "ok$")
	r.git("init")
	return r
}

func (r repository) git(args ...string) string {
	r.t.Helper()
	config := []string{"-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "protocol.file.allow=always", "-c", "gc.auto=0"}
	out, err := exec.Command("git", append(config, args...)...).CombinedOutput()
	if err != nil {
		r.t.Fatalf("git %s: %v\n%s", args, err, out)
	}
	return string(out)
}

// finds checks the findings about git, which end with whether doctor passed.
func (r repository) finds(pattern string) {
	r.t.Helper()
	r.Environ = os.Environ()
	r.Told(doctor.Examine(r.t.Context(), r.Env, true, func(f doctor.Finding) {
		if strings.Contains(f.Text+f.Remedy, sitetest.Token) {
			r.t.Errorf("the token is shown: %v", f)
		}
		if f.Topic == "git" {
			r.Logf("%d %s | %s", f.Level, f.Text, f.Remedy)
		}
	}), pattern)
}

func (r repository) fetch() {
	r.t.Helper()
	_, err := fetch.Day(r.t.Context(), r.Env, apptest.Day, fetch.Options{})
	r.Told(err, "ok$")
}

// takesOnlyWhatTravels checks what a repository of inputs would add.
func (r repository) takesOnlyWhatTravels() {
	r.t.Helper()
	r.Write("inputs/2023/day07.bench.json", "{}")
	got := r.git("-C", "inputs", "ls-files", "--others", "--exclude-standard")
	if !strings.Contains(got, "2023/day07.answers.json\n2023/day07.txt\n") || strings.Contains(got, ".lock") || strings.Contains(got, ".bench") {
		r.t.Errorf("git would add %q", got)
	}
}

const allIsWell = `^0 .env is ignored \| \n0 inputs/ is ignored \| \nok$`

func TestCopiesOfDotenvAreIgnored(t *testing.T) {
	r := newRepository(t)
	for _, name := range []string{".env", ".env~", ".env.bak", ".env.txt", ".env.swp", "#.env#", ".env copy", "old/.env"} {
		r.Write(name, "AOC_SESSION="+sitetest.Token)
	}
	r.finds(allIsWell)
	if files := r.git("ls-files", "--others", "--exclude-standard"); !strings.Contains(files, ".env.example") {
		t.Errorf("git would add only %s", files)
	}
}

func TestATokenIsFoundInAnyFile(t *testing.T) {
	r := newRepository(t)
	for name, text := range map[string]string{
		"notes é.md":   "curl -b session=" + sitetest.Token,
		"wide.txt":     strings.Join(strings.Split(sitetest.Token, ""), "\x00"),
		"old/fetch.sh": "53616c7465645f5f" + strings.Repeat("ab", 56),
		".env.example": "AOC_SESSION=" + sitetest.ExpiredToken,
	} {
		r.Write(name, text)
		r.finds("2 git would add " + name + ", which holds a session token.*failed$")
		r.Write(name, "")
	}
	r.Write("inputsAOC_SESSION="+sitetest.Token+"/a", "")
	r.finds(`2 git would add inputsAOC_SESSION=\.\.\./a`)
	r.Check(os.RemoveAll("inputsAOC_SESSION=" + sitetest.Token))

	r.Write("staged.txt", sitetest.Token)
	r.git("add", "staged.txt")
	r.Write("staged.txt", "")
	r.finds("2 git tracks staged.txt, which holds.*log out")
	r.git("add", "staged.txt")
	r.finds(allIsWell)
}

func TestInputsInASubmodule(t *testing.T) {
	r := newRepository(t)
	private := filepath.Join(t.TempDir(), "private")
	r.git("init", private)
	r.git("-C", private, "commit", "--allow-empty", "-m", "Start")
	r.git("submodule", "add", private, "inputs")
	r.fetch()
	r.takesOnlyWhatTravels()
	r.finds(`^0 .env is ignored \| \nok$`)
	r.git("submodule", "deinit", "--force", "inputs")
	r.finds("1 inputs/ is a submodule that is not checked out")
}

func TestAnInputsRepositoryKeepsItsOwnGitignore(t *testing.T) {
	r := newRepository(t)
	r.git("init", "inputs")
	r.Write("inputs/.gitignore", "mine")
	r.fetch()
	r.takesOnlyWhatTravels()
	if got := r.Read("inputs/.gitignore"); !strings.HasPrefix(got, "mine\n") || strings.Count(got, ".lock") != 1 {
		t.Errorf(".gitignore is %q", got)
	}
}

// The filter stands in for git-crypt's, whose output starts with the same word.
func TestInputsUnderGitCrypt(t *testing.T) {
	r := newRepository(t)
	r.Write(".gitignore", ".env")
	r.fetch()
	r.git("add", "inputs")
	r.Write(".gitattributes", "/inputs/** filter=git-crypt diff=git-crypt")
	r.git("config", "filter.git-crypt.clean", "cat >/dev/null; echo GITCRYPT")
	r.finds("2 git tracks inputs/2023/day07.txt and 1 more unencrypted . run git-crypt status --fix")
	r.git("add", "--renormalize", "inputs")
	r.Write("inputs/2023/day08.txt", "new")
	r.finds(`0 inputs/ is encrypted by git-crypt \| \nok$`)
	r.git("config", "--remove-section", "filter.git-crypt")
	r.finds("2 inputs/ is under git-crypt, which is locked.*run git-crypt unlock")
}
