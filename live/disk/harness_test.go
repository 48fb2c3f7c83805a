package disk_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/graphstore"
	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/interp/nodes"
	"github.com/graft/graft/live"
	"github.com/graft/graft/live/disk"
	"github.com/graft/graft/live/wire"
)

// patrol counts its starts, and then waits at "rest" for an hour.
const patrol = `<?xml version="1.0"?>
<!-- The night patrol. -->
<root BTCPP_format='4'>
  <BehaviorTree ID="Patrol">
    <Sequence>
      <Script name="count" code="starts += 1"/>
      <Sleep name="rest"   msec="3600000" _onHalted="halted := true" />

      <!-- Only when the door is shut. -->
      <Fallback name="door">
        <IsOpen/>  <!-- cheap -->
        <Open name="open" force='0.20'/>
      </Fallback>
    </Sequence>
  </BehaviorTree>
</root>
`

func patrolWith(old, replacement string) string { return strings.Replace(patrol, old, replacement, 1) }

// project is a git checkout that is being served.
type project struct {
	*testing.T
	folder, database string
	// serves and palettes are relative to folder.
	serves, palettes []string
	hub              *live.Hub
	stop             func()
	versions         int
}

// newProject commits files, and serves the folder or else the files named.
func newProject(t *testing.T, files map[string]string, serves ...string) *project {
	t.Parallel()
	folder, err := filepath.EvalSymlinks(t.TempDir())
	verify.NoError(t, err)
	if serves == nil {
		serves = []string{"."}
	}
	p := &project{T: t, folder: folder, database: filepath.Join(t.TempDir(), "graft.db"), serves: serves}
	for name, text := range files {
		p.put(name, text)
	}
	p.git("init")
	p.git("add", ".")
	p.git("commit", "-m", "Start")
	p.start()
	t.Cleanup(func() { p.stop() })
	return p
}

func newPatrol(t *testing.T) (*project, *served) {
	p := newProject(t, map[string]string{"trees/patrol.xml": patrol}, "trees/patrol.xml")
	return p, p.graph("trees/patrol.xml")
}

func (p *project) path(name string) string { return filepath.Join(p.folder, name) }

func (p *project) paths(names []string) (paths []string) {
	for _, name := range names {
		paths = append(paths, p.path(name))
	}
	return paths
}

func (p *project) start() {
	store, err := graphstore.Open(p.Context(), p.database, time.Now)
	verify.NoError(p, err)
	p.hub = live.NewHub(store, nodes.Library())
	options := graphfile.Options{Catalog: p.hub.Catalog(), Palettes: p.paths(p.palettes), Neighbours: true}
	files, err := disk.Serve(p.Context(), p.hub, store, p.paths(p.serves), options)
	verify.NoError(p, err)
	p.stop = func() {
		verify.NoError(p, files.Close())
		p.hub.Close()
		verify.NoError(p, store.Close())
	}
}

func (p *project) restart() {
	p.stop()
	p.start()
}

func (p *project) git(args ...string) string {
	p.Helper()
	author := []string{"-c", "user.name=Test", "-c", "user.email=test@localhost"}
	command := exec.Command("git", append(author, args...)...)
	command.Dir, command.Env = p.folder, []string{"GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=" + os.DevNull}
	out, err := command.CombinedOutput()
	if err != nil {
		p.Fatalf("git %v: %v\n%s", args, err, out)
	}
	return string(out)
}

func (p *project) put(name, text string) {
	verify.NoError(p, os.MkdirAll(filepath.Dir(p.path(name)), 0o700))
	verify.NoError(p, os.WriteFile(p.path(name), []byte(text), 0o600))
}

func (p *project) list() []wire.GraphInfo {
	list, err := p.hub.List(p.Context())
	verify.NoError(p, err)
	return list
}

// until waits for what the watcher is to bring about.
func (p *project) until(what string, holds func() bool) {
	p.Helper()
	for deadline := time.Now().Add(20 * time.Second); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Fatalf("it never came true that %s", what)
		}
	}
}

// served is the graph of one file, across restarts.
type served struct {
	*project
	id, file string
}

func (p *project) graph(file string) *served {
	p.Helper()
	s := &served{project: p, file: file}
	p.until(file+" has a graph", func() bool {
		for _, info := range p.list() {
			if info.Files.Path == p.path(file) {
				s.id = info.ID
			}
		}
		return s.id != ""
	})
	return s
}

func (s *served) open() *live.Graph {
	g, err := s.hub.Open(s.Context(), s.id)
	verify.NoError(s, err)
	return g
}

func (s *served) onDisk() string {
	data, err := os.ReadFile(s.path(s.file))
	verify.NoError(s, err)
	return string(data)
}

// textAt renders the top-level file at a revision, or at the newest for 0.
func (s *served) textAt(revision int64) string {
	content, err := s.open().At(s.Context(), revision)
	verify.NoError(s, err)
	files, _, err := graphfile.Render(content, s.path(s.file), s.hub.Catalog())
	verify.NoError(s, err)
	return string(files[s.path(s.file)])
}

// info does not look at the files, so it shows what the watcher has found.
func (s *served) info() wire.GraphInfo {
	info, err := s.open().Info(s.Context())
	verify.NoError(s, err)
	return info
}

func (s *served) check() *wire.Files {
	files, err := s.open().Files(s.Context())
	verify.NoError(s, err)
	return files
}

func (s *served) wantInStep() {
	s.Helper()
	verify.Equal(s, *s.check(), wire.Files{Type: "files", Path: s.path(s.file), Name: s.path(s.file), Served: true})
	verify.Equal(s, s.textAt(0), s.onDisk())
}

func (s *served) node(name string) string {
	_, head := s.open().Newest()
	for id, node := range head.Nodes {
		if node.Name == name {
			return id
		}
	}
	return ""
}

func (s *served) request(format string, args ...any) wire.DiffRequest {
	d, err := diff.Decode(fmt.Appendf(nil, format, args...))
	verify.NoError(s, err)
	return wire.DiffRequest{Diff: d}
}

func (s *served) edit(format string, args ...any) {
	s.Helper()
	_, err := s.open().Submit(s.Context(), s.request(format, args...))
	verify.NoError(s, err)
}

func (s *served) setPort(node, port, text string) {
	s.Helper()
	s.edit(`{"set_ports": [{"node": %q, "port": %q, "to": {"value": %q}}]}`, s.node(node), port, text)
}

func (s *served) save() error {
	s.versions++
	_, err := s.open().SaveVersion(s.Context(), wire.Version{Name: fmt.Sprint("v", s.versions)})
	return err
}

func (s *served) rollBack(revision int64) error {
	_, err := s.open().RollBack(s.Context(), wire.Rollback{Revision: revision})
	return err
}

func (s *served) command(command wire.FilesCommand) error {
	_, err := s.open().CommandFiles(s.Context(), command)
	return err
}

func (s *served) wantNotWritten(err error, words string) {
	s.Helper()
	if err == nil || live.Explain(err).Code != wire.CodeNotWritten || !strings.Contains(err.Error(), words) {
		s.Fatalf("got %v, want a refusal to write with %q", err, words)
	}
}
