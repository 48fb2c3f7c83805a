package eval_test

import (
	"strings"
	"testing"

	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp/blackboard"
	"github.com/graft/graft/interp/internal/eval"
)

// run returns a script's value as JSON, or its fault. Any other panic goes through.
func run(source string) (result string) {
	parsed, err := script.Parse(source)
	if err != nil {
		return "syntax: " + err.Error()
	}
	defer func() {
		if cause := recover(); cause != nil {
			result = "error: " + cause.(*eval.Error).Message
		}
	}()
	code := eval.Compile(parsed, eval.KeysMustExist)
	var board blackboard.Board
	pose, _ := value.Parse(`{"x": 1.5, "path": [10, 20]}`)
	board.Cell(blackboard.Slot{Key: "pose"}).Set(pose)
	var frame eval.Frame
	for _, name := range code.Names {
		frame = append(frame, board.Cell(blackboard.Slot{Key: name}))
	}
	return code.Run(frame).String()
}

func TestValues(t *testing.T) {
	for source, want := range map[string]string{
		"2 + 3": "5", "2 + 3.0": "5.0", "6 / 3": "2.0", "true + true": "2", "7 % 4": "3", "7.5 % 2": "1.5",
		"9007199254740993 == 9007199254740992": "false", "9007199254740993 > 9007199254740992": "true",
		"9223372036854775807 - 1": "9223372036854775806", "-3 * 4": "-12", "4.0 | 1": "5",
		"1..2": `"12"`, "'n' .. 4.0 .. true .. 2.5": `"n412.5"`, "'10' > 9": "true", "'10' > '9'": "false",
		"false && gone": "false", "true || gone": "true", "!'false'": "true", "!null": "true",
		"pose.path[1] + pose['x']": "21.5", "[1, pose.x]": "[1,1.5]", "{a: 1, 'b c': [-2]}": `{"a":1,"b c":[-2]}`,
		"[1, 2] == [1.0, 2]": "true", "pose == null": "false",
		"pose.path[0] += 1; pose.y := 2; pose": `{"path":[11,20],"x":1.5,"y":2}`,
		"old := pose; pose.x = 0; old.x":       "1.5", "n := 1; n = '2'; n": "2", "a := b := 3; a + b": "6",
		"[has(pose.x), has(pose.y), has(gone), has(pose.path[2])]": "[true,false,false,false]",
		"[len('tür'), len(pose), len([])]":                         "[3,2,0]",
		"[abs(-2), abs(-0.5), floor(-1.5), round(2.5), sqrt(9)]":   "[2,0.5,-2,3,3.0]",
		"[min(3, 1.5, 2), max(pose.path)]":                         "[1.5,20]", "SUCCESS": `"SUCCESS"`,
		"random() != random() && 0 <= random() < 1 && 5 <= random(5, 6) < 6 && 0 <= random(3) < 3": "true",
	} {
		if got := run(source); got != want {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
}

func TestFaults(t *testing.T) {
	for source, want := range map[string]string{
		"9223372036854775807 + 1": "does not fit", "-9223372036854775807 - 2": "does not fit",
		"4294967296 * 4294967296": "does not fit", "-(-9223372036854775807 - 1)": "does not fit",
		"1 / 0": "division by zero", "1 % 0": "division by zero", "1e308 * 10": "not a finite", "sqrt(-1)": "not a finite",
		"round(1e30)": "not a whole number", "gone": `"gone" is not set`, "gone = 1": "to create it, use :=",
		"'a' + 1": "use ..", "'a' < 1": "cannot be compared", "[1] < [2]": "have no order", "!'a'": "neither true nor",
		"pose.z": `no part "z"`, "pose.path[2] := 1": "no part 2", "len(1)": "no length", "max([])": "not a number",
		"s := 'x'" + strings.Repeat("; s += s", 30):     "past the limit",
		"l := [1]" + strings.Repeat("; l = [l, l]", 30): "past the limit",
	} {
		if got := run(source); !strings.HasPrefix(got, "error: ") || !strings.Contains(got, want) {
			t.Errorf("%.60s: got %.80s, want an error with %s", source, got, want)
		}
	}
}

func FuzzRun(f *testing.F) {
	f.Add("pose.path[0] += 1; a := min(pose.x, 2) % 3 < 4 ? [1, {k: 'v'}] : ~5 .. 'x'")
	f.Fuzz(func(t *testing.T, source string) {
		if got := run(source); !strings.HasPrefix(got, "error: ") && !strings.HasPrefix(got, "syntax: ") {
			if _, err := value.Parse(got); err != nil {
				t.Fatalf("%q gives %s, which is not JSON: %v", source, got, err)
			}
		}
	})
}
