package check

import (
	"iter"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// mostComparisons bounds the search for suggestions in one graph, which would otherwise be quadratic.
const mostComparisons = 100_000

// didYouMean returns a question to end a message with, if name looks like a misspelling of a candidate, or else "".
// The longer the name, the more slips it may hold; a short one may differ only in case. Names that differ in their
// digits, as in pose_1 and pose_2, are meant to.
func (c *checker) didYouMean(name string, candidates iter.Seq[string]) string {
	return c.nearest(name, min(len(name)/6, 2), candidates)
}

// nearest is didYouMean for a given number of slips, where more than the name suggests that there is one.
func (c *checker) nearest(name string, allowed int, candidates iter.Seq[string]) string {
	best := ""
	for candidate := range candidates {
		if c.comparisons++; c.comparisons > mostComparisons {
			return ""
		}
		if max(len(name)-len(candidate), len(candidate)-len(name)) > allowed || len(name) > 100 ||
			digits(name) != digits(candidate) {
			continue
		}
		distance := slips(strings.ToLower(name), strings.ToLower(candidate))
		if distance < allowed || distance == allowed && (best == "" || candidate < best) {
			best, allowed = candidate, distance
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean " + best + "?"
}

// slips is the edit distance, except that a lone swap of two neighbouring letters counts as one.
func slips(a, b string) int {
	distance := levenshtein.ComputeDistance(a, b)
	for i := 0; distance == 2 && i+1 < len(a); i++ {
		if a[:i]+a[i+1:i+2]+a[i:i+1]+a[i+2:] == b {
			return 1
		}
	}
	return distance
}

func digits(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsDigit(r) }), " ")
}
