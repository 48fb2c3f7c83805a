package run

import "fmt"

// Start runs the newest revision from the beginning, with a new blackboard. A run that is under way just goes on.
func (r *Run) Start() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.getUnderWay(); err != nil {
		return err
	}
	r.play()
	return nil
}

// Pause stops the clock. A real run also suspends its outside actions.
func (r *Run) Pause() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.isUnderWay() {
		return r.mustStart("paused")
	}
	r.pause()
	r.publish()
	return nil
}

// Resume goes on after a pause.
func (r *Run) Resume() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.isUnderWay() {
		return r.mustStart("resumed")
	}
	r.play()
	return nil
}

// Step makes one step, a period after the last, and leaves the run paused. It starts a run that is not under way.
func (r *Run) Step() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.getUnderWay(); err != nil {
		return err
	}
	r.stopLoop()
	r.setState(Paused)
	r.advance(r.nextTime())
	if r.state == Paused {
		r.pause()
	}
	r.publish()
	return nil
}

// Stop halts everything that is running. The last results and the blackboard stay in view until the next start.
func (r *Run) Stop() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stop()
	return nil
}

// Close stops the run for good, and closes the channels of those who watch it.
func (r *Run) Close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.audience.onState = nil
	r.stop()
	r.closed = true
	r.audience.dismiss()
}

func (r *Run) mustStart(action string) error {
	return stateError(fmt.Sprintf("a run that is %s cannot be %s; start it first", r.state, action))
}

func (r *Run) getUnderWay() error {
	switch {
	case r.closed:
		return stateError("the run has been removed")
	case r.isUnderWay():
		return nil
	case r.newest.program == nil:
		return stateError("no revision can run yet; fix the errors in the list of problems")
	}
	if r.setup.Real {
		if err := r.newest.program.Unimplemented(); err != nil {
			return stateError(err.Error())
		}
	}
	r.prepare()
	r.inbox.early = nil
	return nil
}

func (r *Run) play() {
	if r.state != Running {
		r.setState(Running)
		r.startLoop()
	}
}

func (r *Run) pause() {
	r.stopLoop()
	r.setState(Paused)
	if r.revision != r.taken.revision {
		r.begin() // No step is coming that would let it take over.
	}
	if r.setup.Real {
		r.noteError(r.in.Suspend())
	}
}

func (r *Run) stop() {
	r.stopLoop()
	r.setState(Stopped)
	r.fault = nil
	r.noteError(r.in.Reset())
	_ = r.follow() // A revision that cannot run is refused again, with its reason, at the next start.
	r.publish()
}
