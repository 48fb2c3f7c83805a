package graphfile_test

import (
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml"
	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/internal/verify"
)

var declaration = regexp.MustCompile(`^\s*<\?xml[^>]*>`)

func TestCorpusReadsTheSameHoweverItIsSaved(t *testing.T) {
	t.Parallel()
	forEachCorpusFile(t, func(t *testing.T, _ corpusFile, opened *graph.Graph) {
		text := declaration.ReplaceAllString(opened.Files[opened.TopFile()].Text, "")
		text = strings.ReplaceAll(text, "\r\n", "\n")
		utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		verify.NoError(t, err)
		latin1, err := encoding.HTMLEscapeUnsupported(charmap.ISO8859_1.NewEncoder()).String(text)
		verify.NoError(t, err)
		var want string
		for i, file := range []string{
			text, strings.ReplaceAll(text, "\n", "\r\n"), "\uFEFF" + text, utf16,
			`<?xml version="1.0" encoding="ISO-8859-1"?>` + latin1,
		} {
			graphs, err := graphfile.Decode("t.xml", []byte(file), catalog)
			verify.NoError(t, err)
			g := graphs[0].Graph
			lines := append(keys(g.Types), g.Main)
			for _, name := range g.TreeNames() {
				lines = append(lines, outline(t, g, name)...)
			}
			if i == 0 {
				want = strings.Join(lines, "\n")
			}
			verify.Equal(t, strings.Join(lines, "\n"), want)
			exported, err := btxml.Export(g, catalog)
			verify.NoError(t, err)
			verify.Equal(t, string(exported.Files[0].Data), file)
		}
	})
}
