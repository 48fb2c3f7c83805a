package value

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
)

// Path selects part of a value. Each step is a field's name or an item's index.
type Path []Value

var pathStep = regexp.MustCompile(`^(?:\.([^.\[\]]+)|\[(\d{1,9})\])`)

// ParsePath reads a path such as "pose.x" or "points[0]". The empty path selects the whole.
func ParsePath(text string) (Path, error) {
	rest := text
	if rest != "" && rest[0] != '[' {
		rest = "." + rest
	}
	var path Path
	for rest != "" {
		match := pathStep.FindStringSubmatch(rest)
		if match == nil {
			return nil, fmt.Errorf("%q is not a path; write it like pose.x or points[0]", text)
		}
		step := String(match[1])
		if index, err := strconv.Atoi(match[2]); err == nil {
			step = Int(int64(index))
		}
		path, rest = append(path, step), rest[len(match[0]):]
	}
	return path, nil
}

// Part returns the field or item that step names, or an absent value.
func (v Value) Part(step Value) Value {
	if step.kind == KindString {
		return v.Fields()[step.box.text]
	}
	if index, ok := step.Whole(); ok && index >= 0 && index < int64(len(v.Items())) {
		return v.box.items[index]
	}
	return Value{}
}

// At returns the part of v at path, or an absent value.
func (v Value) At(path Path) Value {
	for _, step := range path {
		v = v.Part(step)
	}
	return v
}

// With returns a copy of v that has part at path. It adds fields, to an absent value too, but no items.
func (v Value) With(path Path, part Value) (Value, error) {
	if len(path) == 0 {
		return part, nil
	}
	step, old := path[0], v.Part(path[0])
	part, err := old.With(path[1:], part)
	switch {
	case err != nil:
		return Value{}, err
	case step.kind == KindString && (v.kind == KindObject || v.IsZero()):
		fields := make(map[string]Value, len(v.Fields())+1)
		maps.Copy(fields, v.Fields())
		fields[step.box.text] = part
		return Object(fields), nil
	case !old.IsZero():
		items := slices.Clone(v.box.items)
		index, _ := step.Whole()
		items[index] = part
		return List(items...), nil
	default:
		return Value{}, fmt.Errorf("%s has no part %s", v.Brief(), step.Brief())
	}
}
