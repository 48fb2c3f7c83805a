package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const actAsGraft = "GRAFT_TEST_ACT_AS_GRAFT"

// TestMain lets the test binary stand in for graft, so that tests see real flags, output and exit statuses.
func TestMain(m *testing.M) {
	if os.Getenv(actAsGraft) != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

// scratch is a folder in which programs are run.
type scratch struct {
	*testing.T
	folder string
}

func newScratch(t *testing.T, files map[string]string) scratch {
	t.Parallel()
	s := scratch{t, t.TempDir()}
	for name, text := range files {
		s.write(name, text)
	}
	return s
}

func (s scratch) write(name, text string) {
	s.Helper()
	if err := os.WriteFile(filepath.Join(s.folder, name), []byte(text), 0o600); err != nil {
		s.Fatal(err)
	}
}

func (s scratch) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Dir, command.Env = s.folder, append(os.Environ(), actAsGraft+"=1", "GORACE=atexit_sleep_ms=0")
	return command
}

// expect runs graft, checks its exit status and that it prints each of the parts, and returns its standard output.
func (s scratch) expect(line string, status int, parts ...string) string {
	s.Helper()
	var stdout, stderr bytes.Buffer
	command := s.command(os.Args[0], strings.Fields(line)...)
	command.Stdout, command.Stderr = &stdout, &stderr
	_ = command.Run()
	printed := stdout.String() + stderr.String()
	if got := command.ProcessState.ExitCode(); got != status {
		s.Errorf("graft %s: exit status %d, want %d\n%s", line, got, status, printed)
	}
	for _, part := range parts {
		if !strings.Contains(printed, part) {
			s.Errorf("graft %s: no %q in\n%s", line, part, printed)
		}
	}
	return stdout.String()
}

// treeFile returns a file whose tree starts on line 3.
func treeFile(lines ...string) string {
	return "<root BTCPP_format=\"4\">\n<BehaviorTree ID=\"M\">\n" + strings.Join(lines, "\n") + "\n</BehaviorTree>\n</root>\n"
}
