// Package site is the one client for adventofcode.com. It keeps to the rules of
// the site's maintainer, and lets the token go nowhere but to the site.
package site

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/aoc/aoc/internal/settings"
	"github.com/aoc/aoc/internal/site/clock"
)

const module = "github.com/aoc/aoc"

// Options adjust a client. The zero value will do.
type Options struct {
	Version string        // of this program, for the User-Agent
	Clock   clock.Clock   // the system's by default
	Timeout time.Duration // for one request, 20 s by default
	Notify  func(string)  // is told of each retry, in a line for the user
}

// A Client makes requests for one user. It is safe for concurrent use.
type Client struct {
	site      settings.Site
	options   Options
	transport *http.Transport // used bare, since that never follows a redirect
	throttle  throttle
	skew      atomic.Pointer[time.Duration] // the site's clock less ours, by its last response
	answered  atomic.Bool
}

// New returns a client. It makes no request and touches no file.
func New(site settings.Site, options Options) *Client {
	options.Timeout = cmp.Or(options.Timeout, 20*time.Second)
	if options.Clock == nil {
		options.Clock = clock.System{}
	}
	if options.Notify == nil {
		options.Notify = func(string) {}
	}
	// On a connection that it has used before, net/http may repeat a request
	// unseen by the throttle and by whoever submits an answer.
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true}
	if site.StandIn {
		transport.Proxy = nil
		transport.DialContext = (&net.Dialer{Control: onlyLoopback}).DialContext
	}
	return &Client{site: site, options: options, transport: transport, throttle: throttle{site, options.Clock}}
}

// onlyLoopback holds "localhost" to its name, whatever it resolves to.
func onlyLoopback(_, address string, _ syscall.RawConn) error {
	if addr, err := netip.ParseAddrPort(address); err != nil || !addr.Addr().IsLoopback() {
		return fmt.Errorf("AOC_BASE_URL leads to %s, which is not a loopback address", address)
	}
	return nil
}

// Token returns the token that the client logs in with.
func (c *Client) Token() settings.Token { return c.site.Token }

// Clock returns the local clock that the client goes by.
func (c *Client) Clock() clock.Clock { return c.options.Clock }

// Answered reports whether the site has answered a request of this client.
func (c *Client) Answered() bool { return c.answered.Load() }

// Skew returns how far the site's clock was ahead of ours in its last response,
// and false if none has told. It can understate by a second or so, and never
// overstates.
func (c *Client) Skew() (time.Duration, bool) {
	if skew := c.skew.Load(); skew != nil {
		return *skew, true
	}
	return 0, false
}

func (c *Client) userAgent() string {
	agent := module + "/" + cmp.Or(strings.Trim(c.options.Version, "()"), "devel")
	if c.site.Contact != "" {
		agent += " (" + c.site.Contact + ")"
	}
	return agent
}

// statePath returns the place of a JSON file that all of the user's processes share.
func statePath(site settings.Site, name string) string {
	dir := site.StateDir
	if os.MkdirAll(dir, 0o700) != nil { // no home folder, as in some containers
		dir = filepath.Join(os.TempDir(), fmt.Sprint("aoc-", os.Getuid()))
	}
	if site.StandIn {
		name += "-stand-in"
	}
	return filepath.Join(dir, name+".json")
}
