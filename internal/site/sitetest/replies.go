package sitetest

import (
	"fmt"
	"net/http"
)

// Reply answers with a status, a body, and headers as name, value, name, value.
func Reply(status int, body string, header ...string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i+1 < len(header); i += 2 {
			w.Header().Set(header[i], header[i+1])
		}
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	})
}

// Verdict answers with a page whose article is the given HTML.
func Verdict(article string) http.Handler {
	return htmlPage(true, "<article><p>"+article+"</p></article>")
}

// Cut sends less of a body than it promises.
func Cut() http.Handler { return Reply(http.StatusOK, "half of it", "Content-Length", "1000") }

// Drop closes the connection without a word.
func Drop() http.Handler {
	return http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
}

// Hang sends the start of a body, and no more until the client leaves.
func Hang() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, "the start")
		_ = http.NewResponseController(w).Flush() // fails only if the client has left
		<-r.Context().Done()
	})
}

func htmlPage(loggedIn bool, main string) http.Handler {
	header := `<nav><a href="/auth/login">[Log In]</a></nav>`
	if loggedIn {
		header = `<div class="user">Test User</div>`
	}
	return Reply(http.StatusOK, "<!DOCTYPE html>\n<html><head><title>Stand-in</title></head><body>\n<header>"+header+
		"</header>\n<main>\n"+main+"\n</main>\n</body></html>\n", "Content-Type", "text/html")
}

func redirect(to string) http.Handler { return Reply(http.StatusFound, "", "Location", to) }

func notFound() http.Handler { return Reply(http.StatusNotFound, "404 Not Found\n") }
