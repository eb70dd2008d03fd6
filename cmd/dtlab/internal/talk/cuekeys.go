package talk

import (
	"cmp"
	"strconv"

	"dtlab/cmd/dtlab/internal/tomlfile"
	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

// A key is one thing that a cue can say. A slide and a file share some of them.
type key struct {
	name string
	read func(*reader, *tomlfile.Node, *cue)
	// write returns the key's TOML value for an event, or "" if it has nothing to say.
	write   func(player.Event) string
	onCards bool
}

var (
	atSetting   = player.TimeSetting("at", "")
	whenSetting = player.TimeSetting("when", "")
	overSetting = player.TimeSetting("over", "")
	rampSetting = player.TimeSetting("ramp", "")
	seekSetting = player.TimeSetting("seek", "")
)

// cueKeys is in the order in which a cue's keys take effect.
var cueKeys = []key{
	{name: "at", read: readAt, onCards: true},
	{name: "when", read: readWhen},
	{name: "wait", read: func(r *reader, n *tomlfile.Node, c *cue) { c.wait = r.On(n) }, onCards: true},
	{name: "notes", read: func(r *reader, n *tomlfile.Node, c *cue) { c.notes = r.Words(n) }, onCards: true},
	{name: "reset", read: readReset, write: writer(func(e player.Load) string { return inlineTable(e.Changes) })},
	{name: "set", read: readSet, write: writer(func(e player.Set) string { return inlineTable(e) })},
	{name: "x-ray", read: readXRay},
	// A seek to before the start goes to the start.
	numberKey(&seekSetting, func(e player.Seek) string { return seconds(max(0, float64(e))) }),
	{name: "hitch", read: readHitch},
	inputKey("press", true),
	inputKey("release", false),
	{name: "pointer", read: readPointer, write: writer(writePointer)},
	{name: "ramp", read: readRamp, write: writer(func(e player.Ramp) string { return seconds(e.Over) })},
	{name: "speed", read: readSpeed, write: writeSpeed},
	switchKey[player.Pause]("pause"),
	{name: "over", read: readOver, write: writeOver},
	{name: "camera", read: readCamera, write: writer(func(e player.Move) string { return quote(e.To.String()) })},
	{name: "follow", read: readFollow, write: writer(func(e player.Follow) string { return quote(cmp.Or(e.Loop, player.FollowNone)) })},
	{name: "theme", read: readTheme, write: writer(quote[player.Theme]), onCards: true},
	numberKey(&player.TextScaleSetting, decimal[player.TextScale]).alsoOnCards(),
	{name: "layout", read: readLayout, write: writer(func(e player.Focus) string { return quote(e.Layout()) }), onCards: true},
	{name: "hide", read: readHide, write: writer(writeHide), onCards: true},
	{name: "show", read: readShow, write: writeShow, onCards: true},
	switchKey[player.Controls]("controls").alsoOnCards(),
	switchKey[player.Code]("code"),
	switchKey[player.Blank]("blank").alsoOnCards(),
	wordsKey[player.Title]("title"),
	wordsKey[player.Caption]("caption"),
	{name: "body", read: readBody, write: writer(writeBody), onCards: true},
	{name: "reveal", read: readReveal, write: writer(writeReveal), onCards: true},
	{name: "logs", read: readLogs, write: writer(writeLogs), onCards: true},
	{name: "highlight", read: readHighlight, write: writer(writeHighlight), onCards: true},
	{name: "spotlight", read: func(r *reader, n *tomlfile.Node, c *cue) { c.add(n, player.Spotlight(r.Words(n))) }, write: writer(quote[player.Spotlight])},
	{name: "labels", read: readLabels, write: writer(writeLabels)},
}

var cueKeyNames = func() (names []string) {
	for _, key := range cueKeys {
		names = append(names, key.name)
	}
	return names
}()

func (k key) alsoOnCards() key {
	k.onCards = true
	return k
}

// writer returns a key's write function for one type of event.
func writer[E player.Event](write func(E) string) func(player.Event) string {
	return func(event player.Event) string {
		if e, ok := event.(E); ok {
			return write(e)
		}
		return ""
	}
}

func (c *cue) add(n *tomlfile.Node, event player.Event) {
	c.actions = append(c.actions, always(n.Line, event))
}

func numberKey[E interface {
	~float64
	player.Event
}](setting *scenes.Setting, write func(E) string) key {
	return key{name: setting.Name, write: writer(write), read: func(r *reader, n *tomlfile.Node, c *cue) {
		if value, ok := r.Value(n, setting); ok {
			c.add(n, E(value.Number))
		}
	}}
}

func switchKey[E interface {
	~bool
	player.Event
}](name string) key {
	return key{
		name:  name,
		read:  func(r *reader, n *tomlfile.Node, c *cue) { c.add(n, E(r.On(n))) },
		write: writer(func(e E) string { return strconv.FormatBool(bool(e)) }),
	}
}

func wordsKey[E interface {
	~string
	player.Event
}](name string) key {
	return key{
		name: name, onCards: true, write: writer(quote[E]),
		read: func(r *reader, n *tomlfile.Node, c *cue) { c.add(n, E(r.DrawnWords(n))) },
	}
}
