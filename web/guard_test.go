package web_test

import (
	"strings"
	"testing"

	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/web"
)

func TestListenTakesOnlyLoopback(t *testing.T) {
	for _, addr := range []string{":0", "0.0.0.0:0", "[::]:0"} {
		if listener, err := web.Listen(addr); err == nil {
			listener.Close()
			t.Errorf("listened on %s", addr)
		} else if !strings.Contains(err.Error(), "no sign-in") {
			t.Errorf("%s: %v", addr, err)
		}
	}
	for _, addr := range []string{"127.0.0.1:0", "localhost:0"} {
		listener, err := web.Listen(addr)
		verify.NoError(t, err)
		verify.Equal(t, strings.HasPrefix(listener.Addr().String(), "127.0.0.1:"), true)
		verify.NoError(t, listener.Close())
	}
}

func TestForeignHostsAndOriginsAreRefused(t *testing.T) {
	s := newServer(t)
	g := s.create(counter)
	upgrade := []string{
		"Connection", "Upgrade", "Upgrade", "websocket",
		"Sec-WebSocket-Version", "13", "Sec-WebSocket-Key", "AAAAAAAAAAAAAAAAAAAAAA==",
	}
	for _, foreign := range [][]string{
		{"Host", "other.test"},
		{"Host", "other.test", "Origin", "http://other.test"},
		{"Host", "localhost.other.test"},
		{"Host", "127.0.0.1.other.test"},
		{"Origin", "http://other.test"},
		{"Origin", "null"},
		{"Origin", "http://127.0.0.1"},
		{"Origin", s.url + ".other.test"},
	} {
		for _, request := range []string{"GET /", "GET " + g, "DELETE " + g, "POST /graphs", "GET /static/pages.js"} {
			s.do(request, "", foreign...).wantError(403, "forbidden", "")
		}
		s.do("GET "+g+"/live", "", append(foreign, upgrade...)...).wantError(403, "forbidden", "")
	}
	verify.Equal(t, s.graphNames(), []string{"Main"})

	for _, own := range [][]string{
		{"Origin", s.url},
		{"Host", "localhost:9000", "Origin", "http://localhost:9000"},
		{"Host", "[::1]:7070"},
	} {
		policy := s.ok("GET /", "", own...).header.Get("Content-Security-Policy")
		verify.Equal(t, strings.HasPrefix(policy, "default-src 'none'") && !strings.Contains(policy, "unsafe"), true)
	}
}

func TestAssetsAreCompressedAndRevalidated(t *testing.T) {
	s := newServer(t)
	script := s.ok("GET /static/pages.js", "", "Accept-Encoding", "gzip").header
	verify.Equal(t, script.Get("Content-Encoding"), "gzip")
	verify.Equal(t, script.Get("Cache-Control"), "no-cache")
	verify.Equal(t, s.do("GET /static/pages.js", "", "If-None-Match", script.Get("ETag")).status, 304)
	verify.Equal(t, s.do("GET /static/pages.css", "", "If-None-Match", script.Get("ETag")).status, 200)
	verify.Equal(t, s.do("GET /static/", "").status, 404)
}
