package talk

import (
	"bytes"
	"encoding/base64"
	"path/filepath"
	"slices"
	"strings"

	"dtlab/cmd/dtlab/internal/tomlfile"
	"dtlab/cmd/internal/files"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/theme"
)

// A take holds a picture or a font under the name that a body or a theme gives it, so that their
// text can stay as it is. A later file of the same name takes over from its line on.

func (r *reader) readHeldAsset(name string, n *tomlfile.Node) {
	data, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(n.Text), ""))
	if err != nil {
		r.Fail(n.Line, "data takes a file in base64: %v", err)
	}
	r.assets.Hold(files.Named{Name: name, Data: data}, n.Line)
}

// holdAssets writes those that the take does not yet have in this version.
func (t *Take) holdAssets(assets []files.Named) {
	for _, asset := range assets {
		if !bytes.Equal(t.assets[asset.Name], asset.Data) {
			t.assets[asset.Name] = asset.Data
			t.printf("[[file]]\nname = %s\ndata = \"%s\"\n\n", quote(asset.Name), base64.StdEncoding.EncodeToString(asset.Data))
		}
	}
}

// holdTheme writes the theme in use, unless it is built in, and returns its name in the take.
func (t *Take) holdTheme(name player.Theme) player.Theme {
	if theme.BuiltIn(string(name)) != nil {
		return name
	}
	used := t.p.WholeTheme()
	file := embedded{base: filepath.Base(string(name)), script: used.Source, theme: used}
	if !slices.Contains(t.files, file) {
		t.holdAssets(used.Files)
	}
	return player.Theme(t.nameOf(file))
}
