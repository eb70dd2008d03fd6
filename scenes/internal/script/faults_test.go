package script_test

import (
	"regexp"
	"strings"
	"testing"

	"dtlab/scenes/internal/script"
	"dtlab/sim"
)

func wantError(t *testing.T, err error, pattern string) {
	t.Helper()
	if err == nil || !regexp.MustCompile("^"+pattern).MatchString(err.Error()) {
		t.Errorf("error = %v, want %s", err, pattern)
	}
}

func TestBadBallScripts(t *testing.T) {
	for name, c := range map[string]struct{ source, want string }{
		"endless loop":          {inFrame("while True: pass"), ":2: too much work"},
		"endless stepping":      {inFrame("while dt > 0: step(ball, dt)"), ":2: too much work"},
		"endless top level":     {"x = 0\nwhile True: x += 1", ":2: too much work"},
		"endless built-ins":     {"big = list(range(9000))\n" + inFrame("while True: sorted(big)"), ":3: too much work"},
		"endless growth":        {"def frame(ball, dt):\n x = 3\n while True: x *= x", ":3: too much work"},
		"endless recursion":     {inFrame("frame(ball, dt)"), `:\d: function frame called recursively`},
		"recursive closure":     {"def f():\n  def g(): g()\n  return g\nx = f()", ":2: a function cannot call itself"},
		"huge range":            {inFrame("for i in range(1 << 40): pass"), ":2: too much work"},
		"huge range in max":     {inFrame("max(range(1 << 62))"), ":2: too much work"},
		"huge range in list":    {inFrame("list(range(2000000000))"), ":2: too much work"},
		"huge range in sorted":  {"\nsorted(range(2000000000))", ":2: too much work"},
		"huge range in method":  {inFrame("[].extend(range(1 << 40))"), ":2: too much work"},
		"huge range spread":     {inFrame("min(*range(1 << 40))"), ":2: too much work"},
		"busy in every frame":   {inFrame("for i in range(2000): pass"), ":2: too much work"},
		"syntax error":          {inFrame("ball.y = = 1"), ":2: got '=', want primary expression"},
		"missing colon":         {inFrame("if dt > 0\n        pass"), ":2: got newline, want ':'"},
		"NUL":                   {inFrame("pass\x00"), ":2: unexpected NUL"},
		"deep nesting":          {"x = " + strings.Repeat("(", 100_000), ":1: "},
		"misspelt variable":     {inFrame("step(bal, dt)"), `:2: undefined: bal \(did you mean ball\?\)`},
		"misspelt constant":     {inFrame("if False: GRAVTY"), ":2: undefined: GRAVTY .*GRAVITY"},
		"misspelt field read":   {inFrame("ball.bounce"), `:2: ball has no .bounce.*did you mean .bounces\?`},
		"misspelt field set":    {inFrame("ball.drawnY = 1"), `:2: ball has no .drawnY.*did you mean .drawn_y\?`},
		"wrong type":            {inFrame(`ball.y = "high"`), ":2: ball.y must be a number, not string"},
		"wrong operand":         {inFrame(`ball.y += "1"`), `:2: unknown binary op: float \+ string`},
		"fractional bounces":    {inFrame("ball.bounces = 1.5"), ":2: ball.bounces must be an int"},
		"negative bounces":      {inFrame("ball.bounces -= 1"), ":2: ball.bounces must be an int from 0"},
		"replaced memory":       {inFrame("ball.memory = {}"), ":2: ball.memory cannot be assigned to"},
		"NaN":                   {inFrame(`ball.v = float("nan")`), ":2: ball.v must be finite, not NaN"},
		"infinity":              {inFrame("ball.time = 1e308 * 10"), `:2: ball.time must be finite, not \+Inf`},
		"runaway value":         {inFrame("ball.y *= 2"), `:2: ball.y must be from -1e\+12 to 1e\+12`},
		"negative step":         {inFrame("step(ball, -0.5)"), ":2: step: dt must be from 0 to 60, not -0.5"},
		"absurd step":           {inFrame("step(ball, 1e9)"), ":2: step: dt must be from 0 to 60"},
		"NaN step":              {inFrame("step(ball, math.sqrt(-1))"), ":2: step: dt must be finite"},
		"step without a ball":   {inFrame("step(dt, ball)"), ":2: step: the first argument must be the ball, not float"},
		"step without dt":       {inFrame("step(ball)"), ":2: step: missing argument for dt"},
		"step at the top level": {"step(None, 1)", ":1: step: the first argument must be the ball"},
		"no frame":              {"", `: the script must define frame\(ball, dt\)`},
		"frame is no function":  {"frame = 1", `: the script must define frame\(ball, dt\)`},
		"too few parameters":    {"\ndef frame(ball): pass", `:2: wrong parameters: this scene calls frame\(ball, dt\)`},
		"too many parameters":   {"def frame(player, keys, dt): pass", ":1: wrong parameters"},
		"load":                  {`load("other.star", "x")`, ":1: cannot load other.star: a script is a single file"},
		"files":                 {inFrame(`open("x")`), ":2: undefined: open"},
		"clock":                 {inFrame("time.now()"), ":2: undefined: time"},
		"unruly message":        {inFrame(`fail("\x1b[2J\n" + "x" * 999)`), `:2: fail: \x{fffd}\[2J\x{fffd}x{229}$`},
	} {
		t.Run(name, func(t *testing.T) {
			program, err := script.Compile("mine.star", c.source)
			if err == nil {
				err = drop(program, defaultBall)
			}
			wantError(t, err, "mine.star"+c.want)
		})
	}
}

func TestBadSteerScriptsLeaveThePlayerAlone(t *testing.T) {
	for body, want := range map[string]string{
		"while True: player.x += 1":    "too much work",
		"player.vx = keys.left":        "player.vx must be a number, not bool",
		"player.x = 1; keys.rigth":     `keys has no .rigth.*did you mean .right\?`,
		"keys.up = True":               "keys.up cannot be assigned to",
		"player.x = 1; seen.append(1)": ".*frozen list",
		"step(player, dt)":             "undefined: step",
		"player.vy += GRAVITY":         "undefined: GRAVITY",
	} {
		var player script.Player
		steer, err := compile(t, "seen = []\ndef frame(player, keys, dt):\n  "+body).NewSteer(steerConstants)
		if err == nil {
			err = steer.Frame(&player, script.Keys{}, 0.01)
		}
		wantError(t, err, "mine.star:3: "+want)
		if player != (script.Player{}) {
			t.Errorf("%s: the player is now %+v", body, player)
		}
	}
}

func TestSteerWorksAgainAfterRunningOutOfBudget(t *testing.T) {
	steer := newSteer(t, "def frame(player, keys, dt):\n  while keys.up: pass\n  player.x += 1")
	var player script.Player
	wantError(t, steer.Frame(&player, script.Keys{Up: true}, 0.01), "mine.star:2: too much work")
	if err := steer.Frame(&player, script.Keys{}, 0.01); err != nil || player.X != 1 {
		t.Errorf("x = %v, error = %v", player.X, err)
	}
}

func TestBouncesWithinAStepArePaidFor(t *testing.T) {
	elastic := sim.NewBall(sim.Drop{Height: 1, Gravity: 50, Restitution: 1}, sim.Verlet, sim.Swept)
	ball := newBall(t, inFrame("ball.y, ball.v = 0, 0.002; step(ball, 10)"), elastic, ballConstants)
	wantError(t, ball.Frame(0.01), "mine.star:2: too much work")
}

func TestAnHourLongFrameEarnsNoMoreThanTenSeconds(t *testing.T) {
	ball := newBall(t, inFrame("range(3000000)"), defaultBall, ballConstants)
	wantError(t, ball.Frame(3600), "mine.star:2: too much work")
}

// BenchmarkGreediestDrop spends nearly all that each frame earns.
func BenchmarkGreediestDrop(b *testing.B) {
	for name, body := range map[string]string{
		"arithmetic": "for i in range(int(dt * 24000)): ball.v = ball.v * 0.5 + dt",
		"steps":      "for i in range(int(dt * 26000)): step(ball, 1e-5)",
		"sorting":    "for i in range(int(dt * 90 + 0.5) - 1): sorted(shuffled)",
	} {
		program := compile(b, "shuffled = [i * 7919 % 1500 for i in range(1500)]\n"+inFrame(body))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				check(b, drop(program, defaultBall))
			}
		})
	}
}
