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
	// Given names the flags that were taken.
	Given []string
	// Problems name each flag that was left out, and why.
	Problems []string
}

// Read takes flags without their hyphens. A switch that has no value is on.
func Read(flags []scenes.Change) View {
	v := View{Load: player.Load{Scene: scenes.All()[0]}, Look: []player.Event{player.Controls(true)}}
	flags = slices.DeleteFunc(slices.Clone(flags), isTracking)
	for i := range flags {
		flags[i].Name = strings.ToLower(strings.TrimSpace(flags[i].Name))
	}
	// The scene decides what the others mean, and they override its preset.
	order := map[string]int{"scene": -2, "preset": -1}
	slices.SortStableFunc(flags, func(a, b scenes.Change) int { return order[a.Name] - order[b.Name] })
	for _, flag := range flags {
		if err := v.take(flag); err != nil {
			v.Problems = append(v.Problems, err.Error())
		} else {
			v.Given = append(v.Given, flag.Name)
		}
	}
	return v
}

// isTracking reports whether a flag is one that other sites add to a link.
func isTracking(flag scenes.Change) bool {
	return strings.HasPrefix(flag.Name, "utm_") || strings.HasSuffix(flag.Name, "clid") || flag.Name == "ref"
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
		return fmt.Errorf("the setting %w", err)
	case names[index] == "scene":
		found, err := scenes.Find(flag.Text)
		if err == nil {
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
	if s.Kind == scenes.Hitches && slices.Contains(v.Given, s.Name) {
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

// Query returns the part of a link that brings back what a player shows, and the files that it has to leave out.
func Query(p *player.Player) (query string, files []string) {
	query = "?scene=" + p.Scene().Name
	for _, flag := range p.Flags() {
		isFile := func(s scenes.Setting) bool { return s.Name == flag.Name && s.Role.NamesFile() }
		if slices.ContainsFunc(p.Scene().Settings, isFile) {
			files = append(files, flag.Text)
		} else {
			query += "&" + flag.Name + "=" + readable.Replace(url.QueryEscape(flag.Text))
		}
	}
	return query, files
}
