package player

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"dtlab/gfx"
	"dtlab/scenes"
)

// A Shot is where the camera is sent: a preset by name or, with no name, a pose.
type Shot struct {
	Name string
	Pose gfx.Pose
}

// ShotNames lists the presets, in the order that the camera key visits them.
var ShotNames = []string{"home", "front", "side", "top", "orbit"}

// Home is the shot that a scene opens with.
var Home = Shot{Name: "home"}

// farthestPan is how far the point looked at may stray, along each axis.
const farthestPan = 30

var poseNumbers = []scenes.Setting{
	{Name: "the camera's yaw", Unit: "°", Min: -360, Max: 360},
	{Name: "the camera's pitch", Unit: "°", Min: gfx.LowestPitch, Max: 90},
	{Name: "the camera's distance", Unit: "m", Min: 0.2, Max: 200},
	{Name: "the camera's pan", Min: -farthestPan, Max: farthestPan},
}

// ParseShot reads a preset's name, or YAW,PITCH,DISTANCE with an optional pan X,Y,Z.
func ParseShot(typed string) (Shot, error) {
	const usage = "camera takes home, front, side, top, orbit or YAW,PITCH,DISTANCE"
	fields := strings.Split(typed, ",")
	if len(fields) == 1 {
		i, err := scenes.Pick(typed, ShotNames)
		if err != nil {
			return Shot{}, fmt.Errorf("%s, but %w", usage, err)
		}
		return Shot{Name: ShotNames[i]}, nil
	}
	if len(fields) != 3 && len(fields) != 6 {
		return Shot{}, fmt.Errorf("%s, but %q has %d numbers: write decimals with a point, as in 40,20,12.5", usage, typed, len(fields))
	}
	var n [6]float64
	for i, field := range fields {
		value, err := poseNumbers[min(i, 3)].Parse(field)
		if err != nil {
			return Shot{}, err
		}
		n[i] = value.Number
	}
	return Shot{Pose: gfx.Pose{Yaw: n[0], Pitch: n[1], Distance: n[2], Pan: gfx.Vec3{n[3], n[4], n[5]}}}, nil
}

// ShotAt returns the shot nearest to a pose that is in range and that
// [Shot.String] writes exactly.
func ShotAt(pose gfx.Pose) Shot {
	fit := func(x float64, s *scenes.Setting) float64 { return math.Round(1000*max(s.Min, min(s.Max, x)))/1000 + 0 }
	pose.Yaw = fit(math.Remainder(pose.Yaw, 360), &poseNumbers[0])
	pose.Pitch, pose.Distance = fit(pose.Pitch, &poseNumbers[1]), fit(pose.Distance, &poseNumbers[2])
	for i, x := range pose.Pan {
		pose.Pan[i] = fit(x, &poseNumbers[3])
	}
	return Shot{Pose: pose}
}

// String returns what [ParseShot] reads.
func (s Shot) String() string {
	if s.Name != "" {
		return s.Name
	}
	numbers := []float64{s.Pose.Yaw, s.Pose.Pitch, s.Pose.Distance}
	if s.Pose.Pan != (gfx.Vec3{}) {
		numbers = append(numbers, s.Pose.Pan[:]...)
	}
	var fields []string
	for _, x := range numbers {
		fields = append(fields, strconv.FormatFloat(x, 'f', -1, 64))
	}
	return strings.Join(fields, ",")
}

// Move sends the camera to a shot, over that many seconds of the display's clock.
type Move struct {
	To   Shot
	Over float64
}

// How long the camera takes to follow the pointer, and to fly.
const (
	Glide  = 0.2
	Flight = 0.9
)

func (e Move) apply(p *Player) error {
	p.camera = cameraMove{from: p.Pose(), to: e.To, start: p.clock, over: e.Over}
	return nil
}

// A cameraMove is the camera's latest move.
type cameraMove struct {
	from        gfx.Pose
	to          Shot
	start, over float64
}

func (m *cameraMove) moving(clock float64) bool { return clock < m.start+m.over }

// Shot returns where the camera is, or is going.
func (p *Player) Shot() Shot { return p.camera.to }

// Pose returns where the camera is now.
func (p *Player) Pose() gfx.Pose {
	m := &p.camera
	if !m.moving(p.clock) {
		return p.Destination()
	}
	t := (p.clock - m.start) / m.over
	if m.over <= Glide {
		// A drag restarts its glide at every move, so a glide must not start slowly.
		return m.from.Mix(p.Destination(), 1-(1-t)*(1-t)*(1-t))
	}
	return m.from.Mix(p.Destination(), gfx.Ramp(t, 0, 1))
}

// Destination returns the pose of [Player.Shot].
func (p *Player) Destination() gfx.Pose {
	cameras := p.run.Cameras()
	if p.look.Focus {
		cameras.Home = cmp.Or(cameras.Focus, cameras.Home)
	}
	switch p.camera.to.Name {
	case "home":
		return cameras.Home
	case "front":
		return cameras.Front
	case "side":
		return cameras.Side
	case "top":
		return cameras.Top
	case "orbit":
		// One swing a loop ends where it began. A short loop swings less, to stay slow.
		period := p.run.Length()
		if p.Interactive() {
			period = 12
		}
		swing := cameras.Sway * min(1, period/9) * math.Sin(2*math.Pi*p.Time()/period)
		cameras.Home.Yaw += swing
		return cameras.Home
	}
	return p.camera.to.Pose
}
