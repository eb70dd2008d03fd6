package session

import (
	"fmt"

	"dtlab/cmd/dtlab/internal/outfile"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/scenes"
)

// Practise has the user type a listing, and then runs it in the player's scene. Ctrl-S saves it.
func (s *Session) Practise(listing scenes.Listing) {
	p, scene := s.player, s.player.Scene()
	script := p.Values().NameOf(scenes.ScriptRole)
	save := func() error {
		file, err := outfile.CreateNew("my-"+listing.Name, ".star")
		if err != nil {
			return err
		}
		if err := outfile.Fill(file, outfile.Text(listing.Starter())); err != nil {
			return err
		}
		s.Notify("Saved " + file.Name() + ". Edit it, and it reloads here.")
		if p.Scene() != scene {
			return nil
		}
		return p.Request(player.Set{{Name: script, Text: file.Name()}})
	}
	s.Commands = append(s.Commands, ui.Command{
		Keys: []string{"ctrl+s"}, Caps: "Ctrl-S", Description: "Save the typed script", Button: "Save script", Run: func(*ui.Page) { s.report(save()) },
	})

	s.Page.Practise(listing, func(mistakes int) {
		s.Notify(fmt.Sprintf("Done. Mistakes: %d. This is your program running, and Ctrl-S saves it.", mistakes))
		unsaved := "unsaved/my-" + listing.Name + ".star"
		p.Loader.Files.AddScript(unsaved, listing.Starter())
		changes := []scenes.Change{{Name: script, Text: unsaved}}
		if loops := p.Values().NameOf(scenes.LoopsRole); loops != "" { // beside the built-in loop that it should match
			changes = append(changes, scenes.Change{Name: loops, Text: listing.Name})
		}
		s.report(p.Request(player.Load{Scene: scene, Changes: changes}, player.Code(true), player.Pause(false)))
	})
}
