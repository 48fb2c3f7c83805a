package btxml_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/graft/graft/graph"
)

func TestEncodingsGiveTheSameGraphAndComeBack(t *testing.T) {
	plain := sampleFiles(t)[0]
	want := *mustImport(t, plain)
	want.Files = nil
	for _, c := range []struct {
		name, declared string
		codec          encoding.Encoding
	}{
		{"UTF-8", "utf-8", unicode.UTF8},
		{"UTF-8 with a BOM", "UTF-8", unicode.UTF8BOM},
		{"UTF-8 declared as UTF-16", "UTF-16", unicode.UTF8},
		{"UTF-8 declared as unicode", "unicode", unicode.UTF8},
		{"UTF-8 declared as ASCII", "ascii", unicode.UTF8},
		{"UTF-16LE", "UTF-16", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)},
		{"UTF-16BE", "UTF-8", unicode.UTF16(unicode.BigEndian, unicode.UseBOM)},
		{"UTF-16LE without a BOM", "UTF-16LE", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
		{"Latin-1", "iso-8859-1", charmap.ISO8859_1},
		{"Windows-1252", "windows-1252", charmap.Windows1252},
		{"Windows-1252 by another name", "cp1252", charmap.Windows1252},
		{"GB2312", "GB2312", simplifiedchinese.GBK},
	} {
		t.Run(c.name, func(t *testing.T) {
			file, err := c.codec.NewEncoder().String(withCRLF(strings.Replace(plain, "UTF-8", c.declared, 1)))
			if err != nil {
				t.Fatal(err)
			}
			g, err := graph.Decode([]byte(toJSON(t, mustImport(t, file))))
			if err != nil {
				t.Fatal(err)
			}
			wantSame(t, "the export", exportText(t, g), file)
			wantRoundTrip(t, edited(t, g, `{"set_nodes": {"n1": {"name": "é機🤖", "type": "機"}},
				"set_ports": [{"node": "n2", "port": "機", "to": {"key": "🤖"}}]}`))
			g.Files = nil
			wantSame(t, "the graph", toJSON(t, g), toJSON(t, want))
		})
	}
}
