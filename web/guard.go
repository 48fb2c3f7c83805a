package web

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/graft/graft/live/wire"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// Listen opens addr, which must be on loopback: whoever reaches the server can edit and run every graph.
func Listen(addr string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(addr)
	if err != nil {
		return nil, fmt.Errorf("%q is not an address; write it as in 127.0.0.1:7070", addr)
	}
	if !isLoopback(host) {
		return nil, fmt.Errorf("refusing to listen on %s: Graft has no sign-in, so anyone on the network could edit "+
			"and run your graphs; use 127.0.0.1:%s, and an SSH tunnel from other machines", addr, port)
	}
	if strings.EqualFold(host, "localhost") {
		host = "127.0.0.1" // Whatever the resolver would make of the name.
	}
	return net.Listen("tcp", net.JoinHostPort(host, port))
}

func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}

// guard keeps other sites in the user's browser away from the server, for every method and for upgrades.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		if err := checkSource(r); err != nil {
			sendError(w, r, err)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// checkSource refuses a foreign Host, which is how a site looks after pointing its own name at loopback, and a
// foreign Origin. The port in Host is free, since a tunnel may change it.
func checkSource(r *http.Request) error {
	if !isLoopback((&url.URL{Host: r.Host}).Hostname()) {
		return wire.Errorf(wire.CodeForbidden, "this server does not answer to %q; use localhost or 127.0.0.1", r.Host)
	}
	for _, origin := range r.Header.Values("Origin") {
		if !strings.EqualFold(origin, "http://"+r.Host) {
			return wire.Errorf(wire.CodeForbidden,
				"pages from %q may not use this server; open http://%s", origin, r.Host)
		}
	}
	return nil
}
