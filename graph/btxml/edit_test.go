package btxml_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/internal/testfiles"
)

// TestEdits runs the cases in testdata/*.edits on the XML file of the same name. A case is a title, a diff, and the
// lines that the export loses ("-") and gains ("+"), with what it finds unsupported ("!").
func TestEdits(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.edits")
	if err != nil || len(paths) == 0 {
		t.Fatal("there are no cases: ", err)
	}
	for _, path := range paths {
		file := string(testfiles.Read(t, strings.TrimSuffix(path, ".edits")+".xml"))
		for testCase := range strings.SplitSeq(strings.TrimSpace(string(testfiles.Read(t, path))), "\n\n") {
			title, rest, _ := strings.Cut(testCase, "\n")
			edit, want, _ := strings.Cut(rest, "\n")
			t.Run(title, func(t *testing.T) {
				wantSame(t, "the change", effectOf(t, file, edit), want)
				crlf := exportText(t, edited(t, mustImport(t, withCRLF(file)), edit))
				wantSame(t, "the export with CRLF", crlf, withCRLF(exportText(t, edited(t, mustImport(t, file), edit))))
			})
		}
	}
}

func withCRLF(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }

func effectOf(t *testing.T, file, edit string) string {
	original := mustImport(t, file)
	g := edited(t, original, edit)
	wantSame(t, "the export after an undo", exportText(t, applied(t, g, diff.Between(g, original))), file)
	lines := lineDiff(strings.Split(file, "\n"), strings.Split(wantRoundTrip(t, g), "\n"))
	_, unsupported := mustExport(t, g)
	for _, sentence := range unsupported {
		lines = append(lines, "! "+sentence)
	}
	return strings.Join(lines, "\n")
}

// lineDiff returns a shortest list of removed and added lines. Each run of them starts with the line before it ("@").
func lineDiff(before, after []string) []string {
	common := make([][]int, len(before)+1)
	for i := len(before); i >= 0; i-- {
		common[i] = make([]int, len(after)+1)
		for j := len(after) - 1; j >= 0 && i < len(before); j-- {
			if common[i][j] = max(common[i+1][j], common[i][j+1]); before[i] == after[j] {
				common[i][j] = common[i+1][j+1] + 1
			}
		}
	}
	var lines []string
	context := ""
	for i, j := 0, 0; i < len(before) || j < len(after); {
		if i < len(before) && j < len(after) && before[i] == after[j] {
			context, i, j = strings.TrimSpace("@ "+strings.TrimSpace(before[i])), i+1, j+1
			continue
		}
		if context != "" {
			lines, context = append(lines, context), ""
		}
		if i < len(before) && (j == len(after) || common[i+1][j] >= common[i][j+1]) {
			lines, i = append(lines, "-"+before[i]), i+1
		} else {
			lines, j = append(lines, "+"+after[j]), j+1
		}
	}
	return lines
}
