package sim

// Slack is the margin with which times are compared, so that rounding never
// adds or drops a step or a frame.
const Slack = 1e-9

// A Clock adds up durations. A plain sum of frame times drifts past [Slack]
// within minutes, so it carries each addition's rounding error along. The zero
// value reads 0.
type Clock struct {
	sum, carry float64
}

// Add moves the clock on by dt.
func (c *Clock) Add(dt float64) {
	sum := c.sum + dt
	added := sum - c.sum
	c.carry += (c.sum - (sum - added)) + (dt - added)
	c.sum = sum
}

// Now returns the sum so far.
func (c Clock) Now() float64 { return c.sum + c.carry }
