package graph

import (
	"fmt"
	"slices"
	"strings"

	"github.com/graft/graft/graph/value"
)

// Answers names what a tick can answer.
var Answers = []string{"SUCCESS", "FAILURE", "RUNNING", "SKIPPED"}

// Convert returns v as a value of the given port type, reading text where need be. An opaque type changes nothing.
func Convert(v value.Value, portType string) (value.Value, error) {
	switch portType {
	case TypeBool:
		if i, ok := v.Scalar().Whole(); ok && (i == 0 || i == 1) {
			return value.Bool(i == 1), nil
		}
		return mismatch(v, "true or false")
	case TypeInt:
		if i, ok := v.Scalar().Whole(); ok {
			return value.Int(i), nil
		}
		return mismatch(v, "a whole number")
	case TypeNumber:
		if number := v.Scalar(); number.IsNumeric() {
			return number, nil
		}
		return mismatch(v, "a number")
	case TypeString, TypeScript, TypeKey:
		if v.Kind() == value.KindString {
			return v, nil
		}
		return value.String(v.Text()), nil
	case TypeStatus:
		if slices.Contains(Answers, v.Text()) {
			return v, nil
		}
		return mismatch(v, "one of "+strings.Join(Answers, ", "))
	case TypeList:
		return toList(v)
	case TypeObject:
		if object := readJSON(v); object.Kind() == value.KindObject {
			return object, nil
		}
		return mismatch(v, "an object")
	default:
		return v, nil
	}
}

// First returns a variable's initial value in its type. It is absent if the variable has none.
func (v *Variable) First() (value.Value, error) {
	if v.Initial.IsZero() {
		return value.Value{}, nil
	}
	return Convert(v.Initial, v.Type)
}

func mismatch(v value.Value, wanted string) (value.Value, error) {
	return value.Value{}, fmt.Errorf("%s is not %s", v.Brief(), wanted)
}

// toList reads text as a JSON list, or else splits it at ";".
func toList(v value.Value) (value.Value, error) {
	if list := readJSON(v); list.Kind() == value.KindList {
		return list, nil
	}
	if v.Kind() != value.KindString {
		return mismatch(v, "a list")
	}
	var items []value.Value
	if text := strings.TrimSuffix(v.Text(), ";"); text != "" {
		for item := range strings.SplitSeq(text, ";") {
			items = append(items, value.String(item))
		}
	}
	return value.List(items...), nil
}

func readJSON(v value.Value) value.Value {
	if v.Kind() == value.KindString {
		if parsed, err := value.Parse(v.Text()); err == nil {
			return parsed
		}
	}
	return v
}

// Resolve returns what the port with the given name is bound to on a node: its own binding, else its default, else
// the zero Binding. A literal is converted to the port's type, and the name in a port of type key becomes the Key.
func (p Port) Resolve(node *Node, name string) (Binding, error) {
	binding, bound := node.Ports[name]
	// Groot2 saves a port that was left blank as "", which no type but text can mean.
	blank := binding.Value.Kind() == value.KindString && binding.Value.Text() == "" &&
		slices.Contains([]string{TypeBool, TypeInt, TypeNumber, TypeStatus, TypeKey, TypeObject}, p.Type)
	if !bound || blank {
		binding = Binding{Value: p.Default, Key: p.DefaultKey}
	}
	switch {
	case binding.Key == SameKey:
		binding.Key = name
	case binding.Value.IsZero():
	case p.Type == TypeKey:
		binding = Binding{Key: strings.Trim(binding.Value.Text(), "{} ")}
	default:
		var err error
		if binding.Value, err = Convert(binding.Value, p.Type); err != nil {
			return Binding{}, err
		}
		if len(p.Choices) > 0 && !slices.Contains(p.Choices, binding.Value.Text()) {
			_, err = mismatch(binding.Value, "one of "+strings.Join(p.Choices, ", "))
			return Binding{}, err
		}
	}
	return binding, nil
}
