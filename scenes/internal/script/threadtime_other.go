//go:build !(linux || darwin || freebsd || windows)

package script

import (
	"sync"
	"time"
)

// longestGap is the most that counts of the time between two readings.
const longestGap = 50 * time.Millisecond

var awake struct {
	sync.Mutex
	total  time.Duration
	readAt time.Time
}

// threadTime stands in for processor time, which a browser does not tell. A
// running script reads it often, so a long gap is taken for a suspension.
func threadTime() time.Duration {
	awake.Lock()
	defer awake.Unlock()
	now := time.Now()
	awake.total += min(now.Sub(awake.readAt), longestGap)
	awake.readAt = now
	return awake.total
}
