package run

import (
	"time"

	"github.com/graft/graft/graph/script"
)

const (
	// pictureInterval is the least time between two pictures, unless an edit or a change of state calls for one.
	pictureInterval = time.Second / 60
	// pictureBacklog is how many pictures may wait for a slow watcher.
	pictureBacklog = 8
)

// audience is those who watch a run.
type audience struct {
	watchers map[chan *Picture]struct{}
	serial   int64
	last     time.Time
	// pending is the timer of a picture that has been put off.
	pending *time.Timer
	// seenMarks says that a picture has shown the recent answers, so that the next step starts a new record of them.
	seenMarks bool
	onState   func(State)
	// told is closed once onState has been given every state so far.
	told chan struct{}
}

// Picture returns the run as it stands.
func (r *Run) Picture() *Picture {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.picture()
}

// Watch sends the current picture and then the later ones, until cancel or Close. A reader that falls behind misses
// some, but always gets the newest.
func (r *Run) Watch() (pictures <-chan *Picture, cancel func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	a, watcher := &r.audience, make(chan *Picture, pictureBacklog)
	if r.closed {
		close(watcher)
		return watcher, func() {}
	}
	if len(a.watchers) == 0 {
		a.watchers = map[chan *Picture]struct{}{}
		r.in.ClearMarks()
	}
	a.watchers[watcher] = struct{}{}
	r.publish()
	return watcher, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(a.watchers, watcher)
	}
}

// OnState has each later change of state told to listener, in order, on a goroutine that no step waits for.
func (r *Run) OnState(listener func(State)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.audience.onState = listener
}

func (r *Run) setState(state State) {
	a, changed := &r.audience, state != r.state
	if r.state = state; !changed || a.onState == nil {
		return
	}
	listener, earlier, told := a.onState, a.told, make(chan struct{})
	a.told = told
	go func() {
		defer close(told)
		if earlier != nil {
			<-earlier
		}
		listener(state)
	}()
}

func (r *Run) publish() {
	a := &r.audience
	if a.pending != nil {
		a.pending.Stop()
		a.pending = nil
	}
	if len(a.watchers) == 0 {
		return
	}
	a.serial++
	a.last, a.seenMarks = time.Now(), true
	picture := r.picture()
	for watcher := range a.watchers {
		if len(watcher) == cap(watcher) {
			select {
			case <-watcher:
			default:
			}
		}
		watcher <- picture
	}
}

// publishSoon publishes now or, if the last picture is too recent, when it no longer is.
func (r *Run) publishSoon() {
	a := &r.audience
	if len(a.watchers) == 0 || a.pending != nil {
		return
	}
	wait := pictureInterval - time.Since(a.last)
	if wait <= 0 {
		r.publish()
		return
	}
	serial := a.serial
	a.pending = time.AfterFunc(wait, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if a.serial == serial {
			r.publish()
		}
	})
}

func (a *audience) dismiss() {
	for watcher := range a.watchers {
		close(watcher)
	}
	a.watchers = nil
}

func (r *Run) picture() *Picture {
	program := r.in.Program()
	p := &Picture{
		Serial: r.audience.serial, State: r.state, Step: r.step, Time: r.now, Revision: r.revision,
		Paths: program.Paths(), Marks: r.in.Marks(), Progress: r.in.Progress(), Error: r.fault, Log: r.log,
	}
	for slot, v := range r.in.Blackboard().All() {
		if !script.IsReserved(slot.Key) && program.HasScope(slot.Scope) {
			p.Entries = append(p.Entries, Entry{Scope: slot.Scope, Key: slot.Key, Value: v})
		}
	}
	return p
}
