package practice

import (
	"strings"
	"testing"
)

// press types keys, in which \n is Enter and \b is Backspace.
func press(s *Session, keys string) *Session {
	for _, key := range keys {
		switch key {
		case '\n':
			s.Enter()
		case '\b':
			s.Backspace()
		default:
			s.Type(key)
		}
	}
	return s
}

func TestLinesThatMatch(t *testing.T) {
	for _, c := range []struct{ wanted, typed string }{
		{"def frame(ball, dt):", "def  frame ( ball,dt ) :"},
		{"    while acc >= h - 1e-9:", "while acc>=h-1e-9:"},
		{"    acc -= h", "\tacc\u00a0−= h"},
		{`mem["old"] = ball.y`, `mem['old']=ball . y`},
		{`mem["old"] = -0.4`, `mem[“old”] = –0.4`},
		{`mem['old']`, `mem[‘old’]`},
		{"step(ball, h)", "\bstepé\b(ball,\x1b h)"},
	} {
		if s := press(New([]string{c.wanted}), c.typed); !s.Done() || s.Mistakes != 0 {
			t.Errorf("%q for %q: %+v", c.typed, c.wanted, s)
		}
	}
}

func TestEnterShowsWhereALineDiffers(t *testing.T) {
	for _, c := range []struct {
		wanted, typed string
		want          Mismatch
	}{
		{"def frame(ball, dt):", "defframe(ball, dt):", Mismatch{3, 3}},
		{"    step(ball, dt)", "step(ball,d t)", Mismatch{11, 16}},
		{"    step(ball, dt)", "step(ball", Mismatch{9, 13}},
		{"    step(ball, dt)", "Step(ball, dt)", Mismatch{0, 4}},
		{"acc -= h", "acc - = h", Mismatch{5, 5}},
		{"h - 1e-9:", "h - 1e - 9:", Mismatch{5, 5}},
		{"v *= -0.4", "v *= -0. 4", Mismatch{8, 8}},
		{`m["old"]`, `m[" old"]`, Mismatch{3, 3}},
		{`f("é", x)`, `f("é",y)`, Mismatch{6, 7}},
	} {
		s := press(New([]string{c.wanted}), c.typed+"\n")
		if s.Done() || s.Mistakes != 1 || s.Mismatch == nil || *s.Mismatch != c.want {
			t.Errorf("%q for %q: %+v, differing at %v, want %v", c.typed, c.wanted, s, s.Mismatch, c.want)
		}
	}
}

func TestASession(t *testing.T) {
	s := New([]string{"a = 1", "", "b = 2", "c = 3"})
	for _, c := range []struct {
		keys, typed    string
		line, mistakes int
		mismatch       bool
	}{
		{"\n", "", 0, 0, false},
		{"a=1\n", "", 2, 0, false},
		{" \n\b\b", "", 2, 0, false},
		{"x\n", "x", 2, 1, true},
		{"\n", "x", 2, 1, true},
		{"y", "xy", 2, 1, false},
		{"\b\n", "x", 2, 1, true},
		{"z\n", "xz", 2, 2, true},
		{"\b\bb=2", "", 3, 2, false},
		{"xz\n", "xz", 3, 3, true},
		{"\b\bc=3", "", 4, 3, false},
		{"more\n\b", "", 4, 3, false},
	} {
		press(s, c.keys)
		if s.Typed != c.typed || s.Line != c.line || s.Mistakes != c.mistakes || (s.Mismatch != nil) != c.mismatch || s.Done() != (c.line == 4) {
			t.Fatalf("after %q: %+v", c.keys, s)
		}
	}
}

func TestAHeldKeyStops(t *testing.T) {
	if s := press(New([]string{"a"}), strings.Repeat("x", 2*maxTyped)); len(s.Typed) != maxTyped {
		t.Errorf("%d characters were kept", len(s.Typed))
	}
}

func TestALineThatMeansTheSameMatches(t *testing.T) {
	for _, c := range []struct {
		wanted, typed string
		same          bool
	}{
		{"h = 1 / SIM_RATE", "h = 1.0 / SIM_RATE", true},
		{"v *= -0.4", "v *= -.40", true},
		{"while acc >= h - 1e-9:", "while h - 0.000000001 <= acc:", true},
		{"acc -= h", "acc = acc - h", true},
		{"x = player.x + vx * dt", "x = (dt * vx) + player.x", true},
		{"dt = min(dt, MAX_DT)", "dt = min(MAX_DT, dt)", true},
		{"return to, v", "return (to, v)", true},
		{"t = acc / h if INTERPOLATION else 1", "t = acc / h if INTERPOLATION else 1.00", true},
		{"acc -= h", "acc = h - acc", false},
		{"h = 1 / SIM_RATE", "h = SIM_RATE / 1", false},
		{"h = 1 / SIM_RATE", "h = 10 / SIM_RATE", false},
		{"step(ball, h)", "step(h, ball)", false},
		{"while acc >= h:", "while acc > h:", false},
		{"while acc >= h:", "if acc >= h:", false},
		{"x = (a + b) * c", "x = a + b * c", false},
		{`m["1"] = 2`, `m[1] = 2`, false},
	} {
		s := press(New([]string{c.wanted, "pass"}), c.typed)
		if matched := s.Line == 1 && s.Typed == ""; matched != c.same {
			t.Errorf("%q for %q: %+v", c.typed, c.wanted, s)
		}
	}
}
