package run

import (
	"time"

	"github.com/graft/graft/interp"
)

// mostLag is how far a run may fall behind its rate and still make up the steps that it missed.
const mostLag = 50 * time.Millisecond

// loop is the goroutine that steps a running run. It ends once it is no longer the run's loop.
type loop struct {
	wake chan struct{}
	// origin is the moment at which the run's clock would have read zero, had it never been paused.
	origin time.Time
	// due is when, on the run's clock, the rate calls for the next step.
	due time.Duration
}

// hurry brings the next step forward. A nil loop has none.
func (l *loop) hurry() {
	if l == nil {
		return
	}
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// nextTime is the clock's reading for a step that follows a pause.
func (r *Run) nextTime() time.Duration {
	if r.step == 0 {
		return 0
	}
	return r.now + r.setup.period()
}

// startLoop makes the first step before it returns, so that whoever starts a run finds it ticking.
func (r *Run) startLoop() {
	now := r.now
	if r.step > 0 {
		now++
	}
	l := &loop{wake: make(chan struct{}, 1), origin: time.Now().Add(-now), due: now + r.setup.period()}
	r.loop = l
	r.advance(now)
	r.publish()
	go r.keepStepping(l, r.setup.period())
}

func (r *Run) stopLoop() {
	r.loop.hurry()
	r.loop = nil
}

func (r *Run) keepStepping(l *loop, wait time.Duration) {
	timer := time.NewTimer(wait)
	defer timer.Stop()
	for {
		select {
		case <-timer.C:
		case <-l.wake:
		}
		wait, ours := r.stepOnTime(l)
		if !ours {
			return
		}
		timer.Reset(wait)
	}
}

// stepOnTime makes one of a loop's steps, and returns how long to wait for the next. Deadlines are absolute, so that
// a late step does not make the later ones late.
func (r *Run) stepOnTime(l *loop) (wait time.Duration, ours bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.loop != l {
		return 0, false
	}
	now, period := time.Since(l.origin), r.setup.period()
	if now >= l.due {
		l.due = max(l.due+period, now-mostLag)
	}
	l.due = min(l.due, now+period)
	if edited := r.advance(now); edited || r.state != Running {
		r.publish()
	} else {
		r.publishSoon()
	}
	return l.due - time.Since(l.origin), true
}

// advance makes one step at the given time, and reports whether a new revision took over.
func (r *Run) advance(now time.Duration) (edited bool) {
	if r.audience.seenMarks {
		r.audience.seenMarks = false
		r.in.ClearMarks()
	}
	r.step++
	r.now = now
	edited = r.begin()
	if len(r.inbox.events) > 0 && r.inbox.deliver(r.in) {
		r.loop.hurry()
	}
	answer, err := r.in.Tick()
	switch {
	case err != nil || answer == interp.Running:
	case r.setup.Loop:
		err = r.in.Reset()
	default:
		r.stopLoop()
		r.setState(Done)
	}
	if err == nil {
		r.fault = nil
	}
	r.noteError(err)
	return edited
}

// noteError shows an error, and logs it unless it is the one shown already.
func (r *Run) noteError(err error) {
	if err == nil {
		return
	}
	if fault := faultOf(err); r.fault == nil || *r.fault != *fault {
		r.fault = fault
		r.addLog(fault.Node, fault.Message, true)
	}
}
