package web_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/graft/graft/graph/btxml"
	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/internal/verify"
)

const fromXML, toXML = "POST /api/fragments/from-xml", "POST /api/fragments/to-xml"

func xmlRequest(t *testing.T, xml string, version int) string {
	body, err := strictjson.Marshal(map[string]any{"xml": xml, "version": version})
	verify.NoError(t, err)
	return string(body)
}

func TestPastedXMLComesBackAsBareElements(t *testing.T) {
	const branches = "<Sequence>\n  <Move name=\"é\" to=\"{dock}\"/>\n</Sequence>\n<SubTree ID=\"Visit\"/>\n"
	const trees = `<BehaviorTree ID="Visit"><Look/></BehaviorTree>` +
		`<BehaviorTree ID="Main"><SubTree ID="Visit"/></BehaviorTree>`
	const latin = `<?xml version="1.0" encoding="ISO-8859-1"?><!-- <A/> --><root><BehaviorTree><A name="é"/>` +
		`</BehaviorTree></root>`
	s := newServer(t)
	for name, c := range map[string]struct {
		text, want     string
		version, trees int
	}{
		"branches":         {branches, branches, 4, 0},
		"trees":            {trees, "<SubTree ID=\"Visit\"/>\n", 4, 1},
		"a file":           {"\uFEFF" + latin, "<A name=\"é\"/>\n", 4, 0},
		"version 3":        {"<SequenceStar><A/></SequenceStar>", "<SequenceStar>\n  <A/>\n</SequenceStar>\n", 3, 0},
		"version 4 into 3": {"<SequenceWithMemory/>", "<SequenceStar/>\n", 3, 0},
		"several roots":    {"<BehaviorTree><A/><B/></BehaviorTree>", "<A/>\n<B/>\n", 4, 0},
	} {
		t.Run(name, func(t *testing.T) {
			read := s.ok(fromXML, xmlRequest(t, c.text, c.version))
			fragment := decode[btxml.Fragment](read)
			verify.Equal(t, len(fragment.Graph.Trees), c.trees)
			data, err := strictjson.Marshal(fragment)
			verify.NoError(t, err)
			written := s.ok(toXML, fmt.Sprintf(`{"fragment": %s, "version": %d}`, data, c.version))
			verify.Equal(t, decode[map[string]string](written)["xml"], c.want)
		})
	}
}

func TestWhatIsNoFragmentIsRefusedWithAReason(t *testing.T) {
	s := newServer(t)
	for text, words := range map[string]string{
		"hello":                 "not XML",
		"<root/>":               "no nodes",
		"<A/>\n<B x='1' x=''/>": "line 2, column 10",
		"<B x='1' x=''/>":       "line 1, column 10",
	} {
		s.do(fromXML, xmlRequest(t, text, 4)).wantError(http.StatusBadRequest, "invalid", words)
	}
	for body, words := range map[string]string{
		`{}`:             "needs a graph",
		`{"version": 5}`: "use 3 or 4",
		`{"fragment": {"tops": ["a"], "graph": {"format": 1}}}`:                       `"a"`,
		`{"fragment": {"tops": ["a"], "graph": {"format": 1, "nodes": {"a": null}}}}`: `"a"`,
	} {
		s.do(toXML, body).wantError(http.StatusBadRequest, "invalid", words)
	}
}
