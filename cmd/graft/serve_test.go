package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
)

func TestServeSaysWhereItIsAndStopsWhenAsked(t *testing.T) {
	command := serveCommand{Addr: "127.0.0.1:0", DB: filepath.Join(t.TempDir(), "new folder", "graft.db")}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	output, out := io.Pipe()
	ended := make(chan error, 1)
	go func() {
		defer out.Close()
		ended <- command.Run(ctx, out)
	}()

	lines := bufio.NewScanner(output)
	if !lines.Scan() || lines.Text() != "Database: "+command.DB || !lines.Scan() {
		t.Fatalf("it printed %q", lines.Text())
	}
	_, addr, _ := strings.Cut(lines.Text(), "http://")
	reply, err := http.Get("http://" + addr + "/healthz")
	if err != nil {
		t.Fatal(err)
	}
	reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		t.Errorf("/healthz answered %s", reply.Status)
	}

	for advice, second := range map[string]serveCommand{"--addr": {Addr: addr, DB: command.DB}, "--db": command} {
		if err := second.Run(ctx, io.Discard); err == nil || !strings.Contains(err.Error(), advice) {
			t.Errorf("a second server that needs another %s gave %v", advice, err)
		}
	}

	interrupt()
	if err := <-ended; err != nil {
		t.Error(err)
	}
}
