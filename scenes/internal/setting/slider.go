package setting

import (
	"cmp"
	"math"
)

// Slides reports whether a slider can set the setting.
func (s *Setting) Slides() bool { return s.Kind <= Duration }

// Position returns where a value stands on the slider, from 0 to 1.
func (s *Setting) Position(v Value) float64 {
	low, high := s.warp(s.Min), s.warp(s.sliderMax())
	if s.CanBeOff && v.Number == 0 {
		return 1
	}
	return max(0, min(1, (s.warp(v.Number)-low)/(high-low))) * s.travel()
}

// At returns the value at a position on the slider. The default has a notch,
// or a pointer would seldom find it again.
func (s *Setting) At(position float64) Value {
	if usual := s.usual(); math.Abs(position-s.Position(usual)) < 0.008 {
		return usual
	}
	if s.CanBeOff && position > (1+s.travel())/2 {
		return plain("off", 0)
	}
	t := max(0, min(1, position/s.travel()))
	if s.logarithmic() {
		return s.rounded(s.Min * math.Pow(s.sliderMax()/s.Min, t))
	}
	return s.rounded(s.Min + t*(s.sliderMax()-s.Min))
}

// Nudge returns the next value that an arrow key reaches, up (1) or down (-1).
func (s *Setting) Nudge(v Value, direction float64) Value {
	for position := s.Position(v); position >= 0 && position <= 1; {
		position += direction / 100
		if next := s.At(position); next.Text != v.Text {
			return next
		}
	}
	return v
}

func (s *Setting) rounded(x float64) Value {
	step := cmp.Or(s.Step, 1)
	return s.Of(max(s.Min, min(s.sliderMax(), tidy(math.Round(x/step)*step))))
}

func (s *Setting) sliderMax() float64 { return cmp.Or(s.SliderMax, s.Max) }

func (s *Setting) logarithmic() bool { return s.Min > 0 && s.sliderMax() > 40*s.Min && s.Kind != Count }

func (s *Setting) warp(x float64) float64 {
	if s.logarithmic() {
		return math.Log(x)
	}
	return x
}

// travel is the share of the slider that holds numbers. "Off" has the rest.
func (s *Setting) travel() float64 {
	if s.CanBeOff {
		return 0.92
	}
	return 1
}

func (s *Setting) usual() Value {
	value, err := s.Parse(s.Default)
	if err != nil {
		panic("bad default: " + err.Error())
	}
	return value
}
