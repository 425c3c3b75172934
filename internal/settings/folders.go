package settings

import (
	"path/filepath"
	"runtime"
)

// folders are the user's own; any of them is "" if it is unknown.
type folders struct{ home, config, cache string }

// userFolders follows os.UserConfigDir and its kin, which can read only the
// environment of the process.
func userFolders(getenv func(string) string) folders {
	if runtime.GOOS == "windows" {
		return folders{getenv("USERPROFILE"), getenv("AppData"), getenv("LocalAppData")}
	}
	home := getenv("HOME")
	if runtime.GOOS == "darwin" {
		return folders{home, under(home, "Library/Application Support"), under(home, "Library/Caches")}
	}
	xdg := func(name, fallback string) string {
		if dir := getenv(name); filepath.IsAbs(dir) {
			return dir
		}
		return under(home, fallback)
	}
	return folders{home, xdg("XDG_CONFIG_HOME", ".config"), xdg("XDG_CACHE_HOME", ".cache")}
}

// under joins dir and a slash-separated name, unless dir is unknown.
func under(dir, name string) string {
	if dir == "" {
		return ""
	}
	return filepath.Join(dir, filepath.FromSlash(name))
}
