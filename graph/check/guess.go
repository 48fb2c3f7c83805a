package check

import (
	"slices"

	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/graph/value"
)

// mostEvidence bounds each list that is kept about one key.
const mostEvidence = 32

// evidence is what the uses of a key show of the value that it should hold.
type evidence struct {
	// sample is the first value found that would suit.
	sample value.Value
	// choices are the strings that the key is compared with or given.
	choices []string
	// peers are the keys that it is compared with or given.
	peers   []*key
	divides bool
	// number tells one constant from another.
	number int
}

// observe notes values that would suit the part of the key at path.
func (e *evidence) observe(path value.Path, samples ...value.Value) {
	for _, sample := range samples {
		isChoice := len(path) == 0 && sample.Kind() == value.KindString && sample.Text() != ""
		if isChoice && len(e.choices) < mostEvidence && !slices.Contains(e.choices, sample.Text()) {
			e.choices = append(e.choices, sample.Text())
		}
		if !sample.IsZero() && e.sample.At(path).IsZero() && len(e.sample.Fields()) < mostEvidence {
			e.sample = graft(e.sample, path, sample)
		}
	}
}

// graft returns whole with part at path, making the lists and objects on the way.
func graft(whole value.Value, path value.Path, part value.Value) value.Value {
	if len(path) == 0 {
		return part
	}
	part = graft(whole.Part(path[0]), path[1:], part)
	if changed, err := whole.With(path[:1], part); err == nil {
		return changed
	}
	if index, ok := path[0].Whole(); ok && index >= 0 && index < mostEvidence {
		items := slices.Clone(whole.Items())
		return value.List(append(items, slices.Repeat([]value.Value{part}, int(index)+1-len(items))...)...)
	}
	return graft(value.Value{}, value.Path{value.String(path[0].Text())}, part)
}

func (f *keyFlow) observeAccess(k *key, scope *Scope, access script.Access) {
	var sample value.Value
	switch peer := access.Peer; {
	case access.Operator == "&&" || access.Operator == "||" || access.Operator == "..":
	case access.Operator == "len":
		sample = value.List()
	case peer == nil:
	case peer.Form == script.Name && len(access.Path) == 0:
		if !k.set && len(k.peers) < mostEvidence {
			k.peers = append(k.peers, f.key(scope, peer.Text))
		}
	case peer.Value.Kind() == value.KindString:
		sample = peer.Value
	case peer.Value.Kind() == value.KindBool:
		sample = value.Bool(false)
	default:
		sample = value.Int(0)
	}
	if sample.IsZero() && len(access.Path) > 0 {
		sample = value.Int(0)
	}
	k.divides = k.divides || access.Operator == "/" || access.Operator == "%"
	k.observe(access.Path, sample)
}

func (k *key) guess() value.Value {
	sample := k.sample
	for _, peer := range k.peers {
		switch {
		case !sample.IsZero():
		case peer.number > 0:
			sample = value.Int(int64(peer.number))
		case len(peer.choices) > 0:
			sample = value.String(peer.choices[0])
		}
	}
	switch {
	case k.constant && sample.Kind() == value.KindString:
		return value.String(k.name)
	case k.constant || k.number > 0 && (sample.IsZero() || sample.IsNumeric() && sample.Kind() != value.KindBool):
		return value.Int(int64(k.number))
	case len(k.choices) > 0:
		return value.String(k.choices[0])
	case k.divides && (sample.IsZero() || sample.IsNumeric()):
		return value.Int(1)
	case !sample.IsZero():
		return sample
	case len(k.peers) > 0:
		return value.Int(0)
	default:
		return value.Bool(false)
	}
}
