package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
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

func TestServeGivesTheEditorOfASingleFileAndRefusesABrokenOne(t *testing.T) {
	file := filepath.Join(t.TempDir(), "patrol.xml")
	command := serveCommand{Addr: "127.0.0.1:0", DB: filepath.Join(t.TempDir(), "graft.db"), Files: []string{file}}
	// It serves until it has printed its addresses.
	serveText := func(text string) (string, error) {
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		ctx, interrupt := context.WithCancel(t.Context())
		defer interrupt()
		out := &interruptingWriter{interrupt: interrupt}
		err := command.Run(ctx, out)
		return out.text, err
	}
	_, err := serveText("<root>\n<BehaviorTree></root>")
	if err == nil || !strings.Contains(err.Error(), "patrol.xml:2:") {
		t.Errorf("a broken file gave %v", err)
	}
	printed, err := serveText(`<root><BehaviorTree ID="M"><Go/></BehaviorTree></root>`)
	if err != nil || !strings.Contains(printed, "/graphs/") {
		t.Errorf("it printed %q, and ended with %v", printed, err)
	}
}

type interruptingWriter struct {
	text      string
	interrupt func()
}

func (w *interruptingWriter) Write(data []byte) (int, error) {
	w.text += string(data)
	w.interrupt()
	return len(data), nil
}
