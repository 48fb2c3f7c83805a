package main

import (
	"bufio"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestRunExitsWithTheOutcome(t *testing.T) {
	s := newScratch(t, map[string]string{
		"ok.xml":     treeFile(`<Sequence><Sleep msec="1"/><Log message="one&#10;line"/></Sequence>`),
		"chatty.xml": treeFile(`<Sequence><Log message="first"/>`, strings.Repeat(`<Log/>`, 500), `</Sequence>`),
		"fails.xml":  treeFile(`<AlwaysFailure/>`),
		"errs.xml":   treeFile(`<Sequence>`, `<ScriptCondition code="level > 1"/>`, `</Sequence>`),
		"unfit.xml":  treeFile(`<Inverter/>`),
		"own.xml":    treeFile(`<WaitForEvent topic="go"/>`),
		"drive.xml":  treeFile(`<Drive/>`),
		"drive.json": "{\"main\": \"M\", \"trees\": {\"M\": {\"root\": \"r\"}}, \"nodes\": {\n\n\"r\": {\"type\": \"Drive\"}}}",
		"setup.json": `{"inputs": {"": {"level": 2}}, "types": {"Drive": {"result": "FAILURE", "duration_ms": 100}}}`,
		"typo.json":  `{"rate": 1}`,
	})
	s.expect("run ok.xml", 0, "step 2: one line\n", "SUCCESS after 2 steps", "a step")
	s.expect("run chatty.xml", 0, "step 1: first\n")
	s.expect("run fails.xml", 1, "FAILURE after 1 step ")
	s.expect("run fails.xml --loop --rate 0 --steps 1500", 1, "FAILURE after 1500 steps")
	s.expect("run errs.xml", 2, "ERROR after 1 step", `errs.xml:4: ScriptCondition: the key "level" is not set`)
	s.expect("run errs.xml --setup setup.json", 0)
	s.expect("run errs.xml --simulate", 1, "guessed: level = 0\n")
	s.expect("run unfit.xml", 2, "unfit.xml:3: Inverter takes 1 child")
	s.expect("run own.xml --simulate --rate 0 --steps 50", 0, "SUCCESS after 21 steps")
	s.expect("run gone.xml", 2, "gone.xml")
	s.expect("run drive.xml", 2, "drive.xml:3: the type Drive has no implementation", "--simulate")
	s.expect("run drive.json", 2, "drive.json:3: the type Drive has no implementation")
	s.expect("run drive.xml --simulate --rate 0", 0, "SUCCESS after 21 steps")
	s.expect("run drive.xml --simulate --rate 0 --steps 5", 0, "RUNNING after 5 steps")
	s.expect("run drive.xml --simulate --rate 0 --setup setup.json", 1, "FAILURE after 3 steps")
	s.expect("run ok.xml --setup typo.json", 2, `typo.json: line 1, column 2: unknown field "rate"`)
	s.expect("run ok.xml --rate=-1", 2, "use a rate from")
}

func TestRunHaltsTheTreeWhenItIsTerminated(t *testing.T) {
	s := newScratch(t, map[string]string{"t.xml": treeFile(`<TryCatch catch_on_halt="true">`,
		`<Sequence><Log message="started"/><AlwaysRunning/></Sequence><Log message="cleaned up"/></TryCatch>`)})
	command := s.command(os.Args[0], "run", "t.xml", "--rate", "0.01")
	pipe, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	output := bufio.NewReader(pipe)
	if line, _ := output.ReadString('\n'); line != "step 1: started\n" {
		t.Errorf("it began with %q", line)
	}
	_ = command.Process.Signal(syscall.SIGTERM)
	rest, _ := io.ReadAll(output)
	if err := command.Wait(); err != nil || !strings.HasPrefix(string(rest), "step 1: cleaned up\nRUNNING after 1 step") {
		t.Errorf("it ended with %v and %q", err, rest)
	}
}
