package run

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"github.com/graft/graft/interp"
)

// Plan says how Drive steps a run.
type Plan struct {
	// Steps is the most steps to make. Zero is no limit.
	Steps int64
	// FlatOut makes steps without waiting between them. A real run's clock is still the wall clock, while a simulated
	// run's gains a period with each step.
	FlatOut bool
	// Log, if set, is given each line that a node logs, in the middle of its step. It must not call the run.
	Log func(LogLine)
}

// Account is what Drive did.
type Account struct {
	Steps int64
	// Answer is the root's last answer.
	Answer interp.Status
	// Error is what ended the run early, or the error in a hook as it stopped.
	Error *Fault
	// Elapsed is the time from the first step to the last, and Busy the part of it that was spent in steps.
	Elapsed, Busy time.Duration
	// Longest is the time of the slowest step. It is not measured flat out, where that would slow the steps down.
	Longest time.Duration
}

// Drive starts the run and steps it on the caller's goroutine, until it is done, meets an error, has made its steps,
// or ctx ends. It then stops the run, so that nothing is left running.
func (r *Run) Drive(ctx context.Context, plan Plan) (Account, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.isUnderWay() {
		return Account{}, stateError("the run is under way already")
	}
	if err := r.getUnderWay(); err != nil {
		return Account{}, err
	}
	d := &driver{Run: r, plan: plan, own: &loop{wake: make(chan struct{}, 1), origin: time.Now()}}
	r.loop, r.onLog = d.own, plan.Log
	defer func() { r.onLog = nil }()
	r.setState(Running)
	defer context.AfterFunc(ctx, func() { d.interrupted.Store(true); d.own.hurry() })()

	for d.goesOn() {
		if plan.FlatOut {
			d.stepFlatOut()
		} else {
			d.stepAtRate()
		}
	}
	d.account.Steps, d.account.Elapsed, d.account.Error = r.step, time.Since(d.own.origin), r.fault
	if plan.FlatOut {
		d.account.Busy = d.account.Elapsed
	}
	if d.account.Answer = interp.Running; len(r.in.Program().Paths()) > 0 {
		d.account.Answer = r.in.Marks()[0].Answer()
	}
	r.stop()
	d.account.Error = cmp.Or(d.account.Error, r.fault)
	return d.account, nil
}

// driver is the state of one Drive. Its methods are called with the run's lock held, and let go of it between steps.
type driver struct {
	*Run
	plan        Plan
	own         *loop
	account     Account
	wait        time.Duration
	interrupted atomic.Bool
}

func (d *driver) goesOn() bool {
	return d.loop == d.own && d.fault == nil && !d.interrupted.Load() && (d.plan.Steps == 0 || d.step < d.plan.Steps)
}

func (d *driver) stepFlatOut() {
	if d.setup.Real {
		d.advance(time.Since(d.own.origin))
	} else {
		d.advance(d.nextTime())
	}
	d.publishSoon()
	d.mu.Unlock()
	d.mu.Lock()
}

func (d *driver) stepAtRate() {
	d.mu.Unlock()
	defer d.mu.Lock()
	select {
	case <-time.After(d.wait):
	case <-d.own.wake:
	}
	if d.interrupted.Load() {
		return
	}
	start := time.Now()
	d.wait, _ = d.stepOnTime(d.own)
	took := time.Since(start)
	d.account.Busy, d.account.Longest = d.account.Busy+took, max(d.account.Longest, took)
}
