package diff

import (
	"errors"
	"reflect"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/internal/strictjson"
)

// Decode reads a diff from JSON. It refuses unknown and repeated fields at any depth.
func Decode(data []byte) (*Diff, error) {
	text, err := strictjson.FileText(data)
	if err != nil {
		return nil, err
	}
	var d *Diff
	if err := strictjson.Unmarshal(text, &d); err != nil {
		return nil, err
	}
	if d == nil {
		return nil, errNoDiff
	}
	return d, nil
}

var errNoDiff = errors.New("the diff is missing; it must be an object")

// MarshalJSON writes the new value, or null for the zero value.
func (f Field[T]) MarshalJSON() ([]byte, error) {
	if reflect.ValueOf(&f.Value).Elem().IsZero() {
		return []byte("null"), nil
	}
	return strictjson.Marshal(f.Value)
}

// UnmarshalJSON reads the new value.
func (f *Field[T]) UnmarshalJSON(data []byte) error { return strictjson.Unmarshal(data, f) }

// UnmarshalJSONFrom reads the new value from a stream, as strictly as the stream is read.
func (f *Field[T]) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	f.Set = true
	return json.UnmarshalDecode(decoder, &f.Value)
}

// UnmarshalJSONFrom requires "parent", so that forgetting it does not take a node out of its tree.
func (p *Placement) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	var read struct {
		Node   string         `json:"node"`
		Parent Field[*string] `json:"parent"`
		Before string         `json:"before"`
	}
	if err := json.UnmarshalDecode(decoder, &read); err != nil {
		return err
	}
	if !read.Parent.Set {
		return errors.New(`"parent" is missing; give a node's id, or null to make the node loose`)
	}
	*p = Placement{Node: read.Node, Parent: read.Parent.Value, Before: read.Before}
	return nil
}

// UnmarshalJSONFrom requires "to", so that forgetting it does not unset a port.
func (c *PortChange) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	var read struct {
		Node string                `json:"node"`
		Port string                `json:"port"`
		To   Field[*graph.Binding] `json:"to"`
	}
	if err := json.UnmarshalDecode(decoder, &read); err != nil {
		return err
	}
	if !read.To.Set {
		return errors.New(`"to" is missing; give a binding, or null to unset the port`)
	}
	*c = PortChange{Node: read.Node, Port: read.Port, To: read.To.Value}
	return nil
}

// UnmarshalJSONFrom refuses what other parts of a diff are for, and names those parts.
func (c *NodeChange) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	if decoder.PeekKind() == 'n' {
		return errors.New("a node cannot be set to null; use remove_nodes")
	}
	type fields NodeChange
	err := json.UnmarshalDecode(decoder, (*fields)(c))
	fault, ok := errors.AsType[*json.SemanticError](err)
	if ok && errors.Is(err, json.ErrUnknownName) && fault.JSONPointer.LastToken() == "children" {
		fault.Err = errors.New("children cannot be set here; use place")
	}
	return err
}
