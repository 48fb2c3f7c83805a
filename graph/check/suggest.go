package check

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// nearest returns the candidate that name is most likely a misspelling of, or "". The longer the name, the more
// slips it may hold; a short one may differ only in case, as it would otherwise resemble too much.
func nearest(name string, candidates []string) string {
	best, allowed := "", min(len(name)/6, 2)
	for _, candidate := range candidates {
		if max(len(name), len(candidate))-min(len(name), len(candidate)) > allowed {
			continue
		}
		distance := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(candidate))
		if distance < allowed || distance == allowed && (best == "" || candidate < best) {
			best, allowed = candidate, distance
		}
	}
	return best
}

// didYouMean returns a question to end a message with, or "".
func didYouMean(name string, candidates []string) string {
	if meant := nearest(name, candidates); meant != "" {
		return "; did you mean " + meant + "?"
	}
	return ""
}
