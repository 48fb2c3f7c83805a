package check

import (
	"errors"
	"strings"

	"github.com/graft/graft/graph/script"
)

type parsed struct {
	script   *script.Script
	accesses []script.Access
	fault    *script.Error
}

// checkScript parses each source once, and returns the names that it uses.
func (c *checker) checkScript(source string, at site) []script.Access {
	p := c.scripts[source]
	if p == nil && c.previous != nil {
		p = c.previous.scripts[source]
	}
	if p == nil {
		p = &parsed{}
		var err error
		if p.script, err = script.Parse(source); !errors.As(err, &p.fault) {
			p.accesses = p.script.Accesses()
		}
	}
	c.scripts[source] = p
	if p.fault != nil {
		at.position = p.fault.Position
		c.fail("script-syntax", at, "%s, %v", at.field, p.fault)
	}
	return p.accesses
}

// IsBlank reports whether a condition or a halt script has nothing in it, and so counts as not set.
func IsBlank(source string) bool { return strings.TrimSpace(source) == "" }
