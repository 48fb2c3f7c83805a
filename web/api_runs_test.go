package web_test

import (
	"strings"
	"testing"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/live/wire"
	"github.com/graft/graft/run"
)

const scriptTypo = `{"set_ports": [{"node": "count", "port": "code", "to": {"value": "starts +="}}]}`

func TestARunKeepsItsPlaceThroughEditsAndRollbacks(t *testing.T) {
	s := newServer(t)
	g := s.create(counter)
	verify.Equal(t, decode[wire.RunReply](s.ok("GET "+g+"/runs/main", "")).State, run.Stopped)
	first := s.act(g, "step")
	verify.Equal(t, first.Statuses["wait"], "RUNNING")
	verify.Equal(t, first.Results, map[string]string{"seq": "RUNNING", "count": "SUCCESS", "wait": "RUNNING"})

	s.edit(g, `{"add_nodes": {"new": {"type": "AlwaysSuccess"}}, "place": [{"node": "new", "parent": "seq"}]}`)
	edited := s.act(g, "step")
	verify.Equal(t, edited.Revision, 2)
	verify.Equal(t, edited.Statuses["new"], "IDLE")

	s.ok("POST "+g+"/rollback", `{"revision": 1}`)
	last := s.act(g, "step")
	verify.Equal(t, []int64{last.Revision, last.Step}, []int64{3, 3})
	verify.Equal(t, last.Statuses, first.Statuses)
	verify.Equal(t, last.Blackboard["starts"], value.Int(1))
}

func TestPutMatchesNodesToTheRunningOnes(t *testing.T) {
	s := newServer(t)
	g := s.create(patrolXML)
	verify.Equal(t, s.act(g, "step").Statuses["n3"], "RUNNING")
	edited := strings.Replace(patrolXML, "<AlwaysSuccess/>", "<AlwaysFailure/><AlwaysSuccess/>", 1)
	verify.Equal(t, decode[wire.Stored](s.ok("PUT "+g, edited)).Revision, 2)
	verify.Equal(t, s.act(g, "step").Statuses["n3"], "RUNNING")
	verify.Equal(t, s.ok("GET "+g+"/export?format=xml", "").body, edited)
}

func TestRunsStayOnTheLastRevisionWithoutErrors(t *testing.T) {
	s := newServer(t)
	g := s.create(counter)
	s.act(g, "step")
	e := s.connect(g, "")
	// Sent without a pause, so that lowering may well skip the good revision on its way to the newest.
	e.sendDiff("a", 1, rename("wait", "A"))
	e.sendDiff("b", 1, rename("wait", "B"))
	e.sendDiff("typo", 1, scriptTypo)
	e.sendDiff("c", 1, rename("wait", "C"))
	for next[wire.Ack](e, "ack").ID != "c" {
		continue
	}
	problem := s.graph(g).Problems[0]
	verify.Equal(t, []any{problem.Severity, problem.Node}, []any{graph.Error, "count"})
	verify.Equal(t, len(s.graph(g+"?revision=3").Problems), 0)
	verify.Equal(t, s.act(g, "step").Revision, 3)

	s.restart()
	verify.Equal(t, s.act(g, "step").Revision, 3)
	s.ok("POST "+g+"/rollback", `{"revision": 1}`)
	verify.Equal(t, s.act(g, "step").Revision, 6)
}

func TestRunsAreApartAndTheirSetupsAreStored(t *testing.T) {
	s := newServer(t)
	g := s.create(counter)
	const other = "/runs/robot%20%C3%A4%252"
	s.ok("PUT "+g+other+"/setup", `{"loop": true, "inputs": {"": {"starts": 40}}}`)
	verify.Equal(t, decode[wire.RunReply](s.ok("POST "+g+other, `{"action": "step", "rate_hz": 5}`)).Blackboard["starts"],
		value.Int(41))
	verify.Equal(t, s.act(g, "step").Blackboard["starts"], value.Int(1))

	s.restart()
	setup := run.Setup{RateHz: 5, Loop: true, Inputs: map[string]map[string]value.Value{"": {"starts": value.Int(40)}}}
	verify.Equal(t, decode[[]wire.RunInfo](s.ok("GET "+g+"/runs", "")), []wire.RunInfo{
		{Name: "main", State: run.Stopped},
		{Name: "robot ä%2", State: run.Stopped, Setup: setup},
	})

	s.ok("DELETE "+g+other, "")
	s.restart()
	s.do("GET "+g+other+"/setup", "").wantError(404, "not_found", "robot ä%2")
}

func TestWritesAndEventsReachTheRun(t *testing.T) {
	s := newServer(t)
	g := s.create(`{"main": "Main", "trees": {"Main": {"root": "sub"}, "Wait": {"root": "wait"}}, "nodes": {
		"sub": {"type": "SubTree", "tree": "Wait"},
		"wait": {"type": "WaitForEvent", "ports": {"event": {"value": "go"}, "payload": {"key": "got"}}}}}`)
	s.act(g, "step")
	s.ok("PATCH "+g+"/runs/main/blackboard", `{"big": 9007199254740993}`)
	s.ok("PATCH "+g+"/runs/main/blackboard?scope=sub", `{"inner": true}`)
	s.ok("POST "+g+"/runs/main/events", `{"name": "go", "payload": "north"}`)
	reply := s.act(g, "step")
	verify.Equal(t, reply.State, run.Done)
	verify.Equal(t, reply.Results["sub/wait"], "SUCCESS")
	verify.Equal(t, reply.Blackboard, map[string]value.Value{"big": value.Int(9007199254740993)})
	verify.Equal(t, reply.Scopes, map[string]map[string]value.Value{
		"sub": {"inner": value.Bool(true), "got": value.String("north")},
	})
}
