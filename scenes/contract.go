package scenes

import (
	"slices"

	"dtlab/scenes/internal/listing"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// What a scene is, and what it does. Each is described where it is declared.
type (
	// A Scene is one demonstration: its settings, and how to run and measure it.
	Scene = scene.Scene
	// A Preset is a set of changes to a scene's defaults.
	Preset = scene.Preset
	// An Action is one of a scene's buttons.
	Action = scene.Action
	// A Run is a scene at work, which can be drawn at any time.
	Run = scene.Run
	// A Playable is a run that takes input.
	Playable = scene.Playable
	// A Comparison is a run of several game loops side by side.
	Comparison = scene.Comparison
	// A Preview is what a slow scene offers to show while its run is computed.
	Preview = scene.Preview
	// A Follow says which loop the camera keeps in the middle.
	Follow = scene.Follow
	// An Input is a key of a game, or a move of the pointer.
	Input = scene.Input
	// Cameras are the preset views of a scene.
	Cameras = scene.Cameras
	// A View says what to draw, and where.
	View = scene.View
	// A Fade makes a part of the picture faint.
	Fade = scene.Fade
	// A Place is where a part of the picture was drawn.
	Place = scene.Place
	// A Spot is a part of the picture that answers the pointer.
	Spot = scene.Spot
	// A Report holds the results of measuring a scene.
	Report = scene.Report
	// A Result is one number about one lane.
	Result = scene.Result
	// A Lesson is a short page on a scene.
	Lesson = scene.Lesson
	// A Code is the lines that a loop runs.
	Code = scene.Code
	// A Token is a stretch of code in one colour.
	Token = listing.Token
	// A Listing is a built-in loop written as a script, with a reason for each line.
	Listing = listing.Listing
	// A FileError is a fault in a file that a setting names.
	FileError = setting.FileError
	// A LimitError refuses settings that ask too much together.
	LimitError = scene.LimitError
)

// How a scene is set up.
type (
	// A Setting declares one thing that a user can change.
	Setting = setting.Setting
	// A Kind is a family of values that are typed the same way.
	Kind = setting.Kind
	// A Value is one setting's value.
	Value = setting.Value
	// Values holds a value for each of a scene's settings.
	Values = setting.Values
	// A Trace is a log of frame times, for [Values.WithTrace].
	Trace = setting.Trace
	// A Change gives a setting a value, both as typed.
	Change = setting.Change
	// Files is where the files that settings name come from, for [Values.Load].
	Files = setting.Files
	// A Role is what a setting or a button is to the program around a scene.
	Role = setting.Role
)

// The roles of a [Setting] or an [Action].
const (
	SeedRole      = setting.SeedRole
	FrameRateRole = setting.FrameRateRole
	HitchRole     = setting.HitchRole
	LoopsRole     = setting.LoopsRole
	ScriptRole    = setting.ScriptRole
	LogRole       = setting.LogRole
	LogOptionRole = setting.LogOptionRole
	LogStartRole  = setting.LogStartRole
	XRayRole      = setting.XRayRole
)

// LongestRun is the limit, in seconds, on a clip, a talk or a measured run.
const LongestRun = setting.LongestRun

// The kinds of [Setting].
const (
	Number   = setting.Number
	Count    = setting.Count
	Percent  = setting.Percent
	Duration = setting.Duration
	Switch   = setting.Switch
	Choice   = setting.Choice
	Seed     = setting.Seed
	Hitches  = setting.Hitches
	Text     = setting.Text
)

// The kinds of [Action].
const (
	Toggle = scene.Toggle
	Hitch  = scene.Hitch
	Replay = scene.Replay
	Hold   = scene.Hold
)

// The kinds of [Spot].
const (
	Landmark = scene.Landmark
	Timeline = scene.Timeline
	Button   = scene.Button
	Field    = scene.Field
)

// The kinds of [Token].
const (
	PlainToken    = listing.Plain
	KeywordToken  = listing.Keyword
	NumberToken   = listing.Number
	SettingToken  = listing.Constant
	FunctionToken = listing.Function
	CommentToken  = listing.Comment
)

// Listings returns the loops that can be practised, or started from.
func Listings() []Listing { return listing.All() }

// Highlight splits a line of a script into tokens.
func Highlight(line string) []Token { return listing.Highlight(line) }

// Keys returns the names that an [Input] may have for its Key.
func Keys() []string { return slices.Clone(scene.Keys[:]) }

// Pick returns the index of the name that was typed, as settings read names.
// An error offers the nearest one.
func Pick(typed string, names []string) (int, error) { return setting.Pick(typed, names) }
