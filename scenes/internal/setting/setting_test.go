package setting

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var (
	gravity     = Setting{Name: "gravity", Unit: "m/s²", Min: 0.1, Max: 50, Step: 0.1, Default: "9.8"}
	restitution = Setting{Name: "restitution", Max: 1, Step: 0.01, Default: "0.8"}
	rate        = Setting{Name: "sim-rate", Unit: "Hz", Min: 5, Max: 2000, Default: "240"}
	jitter      = Setting{Name: "jitter", Kind: Percent, Max: 100, Default: "35%"}
	maxDT       = Setting{Name: "max-dt", Kind: Duration, Min: 0.001, Max: 1, Step: 0.001, Default: "50ms"}
	maxFrame    = Setting{Name: "max-frame", Kind: Duration, Min: 0.01, Max: 10, Step: 0.01, CanBeOff: true, Default: "1s"}
	runs        = Setting{Name: "runs", Kind: Count, Min: 1, Max: 100000, SliderMax: 50, Default: "1"}
	smooth      = Setting{Name: "interpolation", Kind: Switch, Default: "on"}
	rule        = Setting{Name: "integrator", Kind: Choice, Choices: []string{"semi-implicit", "verlet"}, Default: "verlet"}
	seed        = Setting{Name: "seed", Kind: Seed, Default: "1"}
	hitch       = Setting{Name: "hitch", Kind: Hitches, Default: "none"}
	sliders     = []Setting{gravity, restitution, rate, jitter, maxDT, maxFrame, runs}
)

func TestValuesAreReadAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct {
		setting Setting
		want    string
		typed   []string
	}{
		{gravity, "9.8", []string{"9.8", "9,8", " +9.80 ", "9.8 m/s²", "9.8m/s^2", "98e-1"}},
		{gravity, "9.807", []string{"9,807"}},
		{rate, "1000", []string{"1000", "1,000", "1000 hz"}},
		{jitter, "35%", []string{"35", "35%", "35 %", "35,0"}},
		{jitter, "0.35%", []string{"0.35%"}},
		{jitter, "0%", []string{"0", "-0", "0.0"}},
		{maxDT, "50ms", []string{"50ms", "50 MS", "0.05s", "0.05", ",05", "0,050", "50000µs"}},
		{maxFrame, "off", []string{"off", "OFF", "false"}},
		{runs, "20", []string{"20", "20.0", "2e1"}},
		{smooth, "on", []string{"on", "True", "YES", "1"}},
		{rule, "semi-implicit", []string{"Semi-Implicit", "semi_implicit", "semi implicit"}},
		{seed, "18446744073709551615", []string{"18446744073709551615"}},
		{hitch, "200ms@0.88s", []string{"200ms@0.88s", "0,2@0,88", "200 ms @ 880 ms"}},
		{hitch, "100ms@1s,1.5s@2s", []string{"1.5s@2s,100ms@1s", "100ms@1s, 1,5@2", "0.1@1;1.5@2", "0.1@1 1.5@2", "none;0.1@1;1.5@2"}},
	} {
		for _, typed := range c.typed {
			if got, err := c.setting.Parse(typed); err != nil || got.Text != c.want {
				t.Errorf("%s %q = %q, %v; want %q", c.setting.Name, typed, got.Text, err, c.want)
			}
		}
	}
}

func TestRefusalsNameTheSettingItsRangeAndTheIntent(t *testing.T) {
	for _, c := range []struct {
		setting     Setting
		typed, hint string
	}{
		{jitter, "0.35", "write 35% or 0.35%"},
		{jitter, "1.0", "write 100% or 1%"},
		{maxDT, "50", "did you mean 50ms?"},
		{maxDT, "0.05ms", "did you mean 50ms?"},
		{maxDT, "5 frames", "unknown unit"},
		{maxFrame, "0", "did you mean off?"},
		{gravity, "-9.8", "did you mean 9.8?"},
		{gravity, "NaN", "not a finite number"},
		{gravity, "inf", "not a finite number"},
		{gravity, "1e999", "not a finite number"},
		{gravity, "", "not a finite number"},
		{restitution, "80", "did you mean 0.8?"},
		{restitution, "80%", "did you mean 0.8?"},
		{rate, "0.02", "did you mean 50?"},
		{runs, "1,000", "write 1 or 1000"},
		{runs, "1.000", "write 1 or 1000"},
		{runs, "2.5", "not a whole number"},
		{rule, "verlett", "did you mean verlet?"},
		{smooth, "maybe", "unknown"},
		{seed, "-1", "whole number"},
		{hitch, "200@1", "did you mean 200ms?"},
		{hitch, "200ms", "like 200ms@1.5s"},
		{hitch, "200ms@-1", "out of range"},
	} {
		_, err := c.setting.Parse(c.typed)
		for _, part := range []string{c.setting.Name, c.setting.Range(), c.hint} {
			if err == nil || !strings.Contains(err.Error(), part) {
				t.Errorf("%s %q: %v; want it to say %q", c.setting.Name, c.typed, err, part)
			}
		}
	}
}

func TestAnyValueRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := rapid.SampledFrom(sliders[:6]).Draw(t, "setting")
		value := s.Of(rapid.Float64Range(s.Min, s.Max).Draw(t, "value"))
		if back, err := s.Parse(value.Text); err != nil || back != value {
			t.Fatalf("%+v came back as %+v, %v", value, back, err)
		}
	})
}

func TestSlidersReachBothEndsAndTheDefault(t *testing.T) {
	for _, s := range sliders {
		value, metDefault := s.At(0), false
		for {
			metDefault = metDefault || value == s.usual()
			if _, err := s.Parse(value.Text); err != nil {
				t.Fatal(err)
			}
			next := s.Nudge(value, 1)
			if next == value {
				break
			}
			value = next
		}
		if s.At(-1).Number != s.Min || value != s.At(2) || !metDefault {
			t.Errorf("%s runs from %s to %s; met its default: %v", s.Name, s.At(-1).Text, value.Text, metDefault)
		}
	}
}
