// Package watch tells when a day, or anything that it is built from, has changed.
package watch

import (
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/aoc/aoc/internal/shipped/decode"
)

const (
	quiet      = 40 * time.Millisecond  // after which a save, in however many steps, is over
	impatience = 500 * time.Millisecond // for a folder that is never quiet
)

const overLimit = "close other programs that watch files, or raise the system's limit on them"

// A Survey lists the files that matter now, and the folders in which a change to
// that list or to those files would show.
type Survey func() (files, dirs []string)

// A Watcher takes events only as a cue to look at the files again. So it does
// not matter how an editor saves, or whether a folder exists yet.
type Watcher struct {
	events *fsnotify.Watcher
	cue    chan struct{} // full if there have been events
	survey Survey
	seed   maphash.Seed
	seen   uint64
}

// New starts watching. The Watcher must be closed.
func New(survey Survey) (*Watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch for changes (%w); %s", err, overLimit)
	}
	w := &Watcher{events: events, cue: make(chan struct{}, 1), survey: survey, seed: maphash.MakeSeed()}
	go w.drain()
	if w.seen, err = w.look(); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// drain takes events until Close. It needs a goroutine of its own: on Windows,
// adding a folder waits for the one that delivers them.
func (w *Watcher) drain() {
	for open := true; open; {
		select {
		case _, open = <-w.events.Events:
		case _, open = <-w.events.Errors: // events were lost, which is a cue like any other
		}
		select {
		case w.cue <- struct{}{}:
		default:
		}
	}
}

// Close stops watching.
func (w *Watcher) Close() { _ = w.events.Close() }

// Wait returns when the files differ from when it last did, or from New.
func (w *Watcher) Wait(ctx context.Context) error {
	var settled <-chan time.Time
	var first time.Time
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-w.cue:
		case <-settled:
			now, err := w.look()
			if err != nil || now != w.seen {
				w.seen = now
				return err
			}
			settled = nil
			continue
		}
		if settled == nil {
			first = time.Now()
		}
		if time.Since(first) < impatience {
			settled = time.After(quiet)
		}
	}
}

// add watches a folder or, until it exists, the nearest one above it.
func (w *Watcher) add(dir string) error {
	err := w.events.Add(dir)
	switch {
	case err == nil || errors.Is(err, fs.ErrPermission):
		return nil
	case !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) || dir == filepath.Dir(dir):
		return err
	}
	if err := w.add(filepath.Dir(dir)); err != nil {
		return err
	}
	_ = w.events.Add(dir) // in case it came before the one above was watched
	return nil
}

// look watches any new folders, and returns a hash of the files.
func (w *Watcher) look() (uint64, error) {
	_, dirs := w.survey()
	slices.Sort(dirs)
	for _, dir := range slices.Compact(dirs) {
		if err := w.add(dir); err != nil {
			return 0, fmt.Errorf("cannot watch %s (%w); %s", dir, err, overLimit)
		}
	}
	return w.hash(), nil // from a new survey, for any file that came before its folder was watched
}

// Outdated returns a test, for any goroutine, of whether the files differ from when
// Wait last returned, or from New.
func (w *Watcher) Outdated() func() bool {
	seen := w.seen
	return func() bool { return w.hash() != seen }
}

func (w *Watcher) hash() uint64 {
	files, _ := w.survey()
	var h maphash.Hash
	h.SetSeed(w.seed)
	for _, path := range files {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			fmt.Fprintln(&h, path, info.Size(), info.ModTime().UnixNano())
			if f, err := os.Open(path); err == nil {
				_, _ = io.CopyN(&h, f, decode.MaxSize) // times can be too coarse to tell two saves apart
				f.Close()
			}
		}
	}
	return h.Sum64()
}
