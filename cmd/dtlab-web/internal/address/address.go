// Package address reads the window's flags from a page's address or an element's attributes, and writes them as a link.
package address

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

// A View is what some flags ask for, less their mistakes.
type View struct {
	Load player.Load
	// Look is for before the scene is loaded, and Then for after. Each of those may fail on its own.
	Look, Then []player.Event
	// Given holds the flags that were taken.
	Given []scenes.Change
	// Problems name each flag that was left out, and why. SceneError is that of the scene, if it is one of them.
	Problems   []string
	SceneError error
	// Misspelt tells of names that are nearly dtlab's. Other names are not dtlab's business, such as a tracker's or a framework's.
	Misspelt []string
}

// Read takes flags without their hyphens. A switch that has no value is on.
func Read(flags []scenes.Change) View {
	v := View{Load: player.Load{Scene: scenes.All()[0]}, Look: []player.Event{player.Controls(true)}}
	flags = slices.Clone(flags)
	for i := range flags {
		flags[i].Name = strings.ToLower(strings.TrimSpace(flags[i].Name))
	}
	// The scene decides what the others mean, and they override its preset.
	order := map[string]int{"scene": -2, "preset": -1}
	slices.SortStableFunc(flags, func(a, b scenes.Change) int { return order[a.Name] - order[b.Name] })
	for _, flag := range flags {
		switch err := v.take(flag); {
		case err == nil:
			v.Given = append(v.Given, flag)
		case !errors.Is(err, errUnknown):
			v.Problems = append(v.Problems, err.Error())
		case len(flag.Name) > 3 && strings.HasSuffix(err.Error(), "?"): // any short name is near to one of ours
			v.Misspelt = append(v.Misspelt, err.Error())
		}
	}
	return v
}

// errUnknown starts the error for a name that is no setting's.
var errUnknown = errors.New("the setting")

// EventFor returns what changes one flag of what a player shows, and leaves the rest.
func EventFor(p *player.Player, name, text string) (player.Event, error) {
	v := View{Load: player.Load{Scene: p.Scene()}}
	name = strings.ToLower(strings.TrimSpace(name))
	if err := v.take(scenes.Change{Name: name, Text: text}); err != nil {
		return nil, err
	}
	switch events := slices.Concat(v.Look, v.Then); {
	case len(events) > 0:
		return events[0], nil
	case name == "scene" || name == "preset":
		return v.Load, nil
	}
	return player.Set(v.Load.Changes), nil
}

func (v *View) take(flag scenes.Change) error {
	scene := v.Load.Scene
	names := []string{"scene", "preset"}
	for _, f := range player.ViewFlags {
		names = append(names, f.Name)
	}
	for _, s := range scene.Settings {
		names = append(names, s.Name)
	}
	index, err := scenes.Pick(flag.Name, names)
	switch {
	case err != nil:
		return fmt.Errorf("%w %w", errUnknown, err)
	case names[index] == "scene":
		found, err := scenes.Find(flag.Text)
		if v.SceneError = err; err == nil {
			v.Load.Scene = found
		}
		return err
	case names[index] == "preset":
		preset, err := scene.Preset(flag.Text)
		v.Load.Changes = append(v.Load.Changes, preset.Changes...)
		return err
	case index-2 < len(player.ViewFlags):
		return v.takeViewFlag(player.ViewFlags[index-2], flag.Text)
	}
	return v.takeSetting(scene.Settings[index-2-len(player.ViewFlags)], flag.Text)
}

func valueOrOn(s scenes.Setting, text string) string {
	if s.Kind == scenes.Switch && text == "" {
		return "on"
	}
	return text
}

func (v *View) takeViewFlag(flag player.ViewFlag, text string) error {
	value, err := flag.Parse(valueOrOn(flag.Setting, text))
	if err != nil {
		return err
	}
	event, err := flag.Event(value)
	switch {
	case err != nil:
	case flag.Group == player.LookFlags:
		v.Look = append(v.Look, event)
	default:
		v.Then = append(v.Then, event)
	}
	return err
}

func (v *View) takeSetting(s scenes.Setting, text string) error {
	if s.Role.NamesFile() {
		return errors.New(s.Name + " names a file, which a page cannot open: drop the file on the scene")
	}
	change := scenes.Change{Name: s.Name, Text: valueOrOn(s, text)}
	values, _ := v.Load.Scene.Defaults().Parse(v.Load.Changes...) // each was checked as it came
	if s.Kind == scenes.Hitches && slices.ContainsFunc(v.Given, func(c scenes.Change) bool { return c.Name == s.Name }) {
		change.Text = values.Get(s.Name).Text + ";" + change.Text
	}
	if _, err := values.Parse(change); err != nil {
		return err
	}
	v.Load.Changes = append(v.Load.Changes, change)
	return nil
}

// readable undoes the escapes that a query does not need.
var readable = strings.NewReplacer("%2C", ",", "%3A", ":", "%40", "@", "%3D", "=", "%2F", "/")

// A Link is the part of an address that brings back what a player shows.
type Link struct {
	Query string `json:"query"`
	// Caveat says what it cannot hold, if anything.
	Caveat string `json:"caveat"`
}

// LinkTo returns the link to a player's view. Unless it is paused, that holds the moment only if asked to.
func LinkTo(p *player.Player, withMoment bool) Link {
	link, flags := Link{Query: "?scene=" + p.Scene().Name}, p.Flags()
	isMoment := func(flag scenes.Change) bool { return flag.Name == "at" }
	if p.Paused() && !slices.ContainsFunc(flags, isMoment) { // or a reader who asks for less motion would get another
		flags = append(flags, scenes.Change{Name: "at", Text: "0s"})
	} else if !p.Paused() && !withMoment {
		flags = slices.DeleteFunc(flags, isMoment)
	}
	var missing []string
	for _, flag := range flags {
		i := slices.IndexFunc(p.Scene().Settings, func(s scenes.Setting) bool { return s.Name == flag.Name })
		switch {
		case i >= 0 && p.Scene().Settings[i].Role.NamesFile():
			missing = append(missing, flag.Text)
		case i >= 0 && slices.Contains([]scenes.Role{scenes.LogOptionRole, scenes.LogStartRole}, p.Scene().Settings[i].Role):
		default:
			link.Query += "&" + flag.Name + "=" + readable.Replace(url.QueryEscape(flag.Text))
		}
	}
	if p.Interactive() {
		missing = append(missing, "the game that you have played")
	}
	if missing != nil {
		link.Caveat = "It cannot hold " + strings.Join(missing, " or ") + "."
	}
	return link
}
