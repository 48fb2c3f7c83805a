package main

import (
	"encoding/xml"
	"os"
	"slices"
	"strings"
	"testing"
)

var (
	oldTree = treeFile(`<Sequence><Drive speed="1"/><Beep/><Fallback><A/><B/></Fallback><Dock/></Sequence>`)
	newTree = treeFile(`<Sequence><Drive speed="2"/><Fallback><A/><B/></Fallback><Dock/><Say name="&lt;b&gt;"/></Sequence>`)
)

func TestDiffInWordsAndAsAPicture(t *testing.T) {
	s := newScratch(t, map[string]string{"a.xml": oldTree, "b.xml": newTree, "c.xml": oldTree + "<!-- x -->", "d.xml": "<root>"})
	s.expect("diff a.xml b.xml", 0, `Removed "Beep"`, `Added "<b>"`, `speed of "Drive" from "1" to "2"`)
	s.expect("diff a.xml a.xml", 0, "No changes\n")
	s.expect("diff a.xml c.xml", 0, "the files differ in layout, comments")
	s.expect("diff /dev/null a.xml", 0, `Added tree "M"`)
	s.expect("diff a.xml d.xml", 1, "d.xml:1:")

	var picture struct {
		Cards []struct {
			Class string   `xml:"class,attr"`
			Texts []string `xml:"text"`
		} `xml:"g"`
	}
	if err := xml.Unmarshal([]byte(s.expect("diff --svg a.xml b.xml", 0)), &picture); err != nil {
		t.Fatal(err)
	}
	var cards []string
	for _, card := range picture.Cards {
		cards = append(cards, card.Class+":"+strings.Join(card.Texts, " "))
	}
	want := []string{"changed:~ Drive", "removed:− Beep", ":3 nodes, unchanged Fallback", ":Dock", "added:+ Say <b>", ":Sequence"}
	if !slices.Equal(cards, want) {
		t.Errorf("got  %q\nwant %q", cards, want)
	}
}

func TestDiffAsAGitDifftool(t *testing.T) {
	s := newScratch(t, map[string]string{"tree.xml": oldTree})
	git := func(args ...string) string {
		output, err := s.command("git", args...).CombinedOutput()
		if err != nil {
			t.Fatalf("git %v: %v\n%s", args, err, output)
		}
		return string(output)
	}
	git("init", "-q")
	git("add", ".")
	s.write("tree.xml", newTree)
	if printed := git("difftool", "-y", "-x", "'"+os.Args[0]+"' diff"); !strings.Contains(printed, `Removed "Beep"`) {
		t.Errorf("it printed %q", printed)
	}
}
