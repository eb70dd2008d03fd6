package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dtlab/cmd/dtlab/internal/outfile"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/scenes"
	"github.com/spf13/cobra"
)

func practiceCommand() *cobra.Command {
	var names []string
	for _, listing := range scenes.Listings() {
		names = append(names, listing.Name)
	}
	cmd := &cobra.Command{Use: "practice [" + strings.Join(names, "|") + "]", Short: "Type a loop line by line, then watch it run", Args: cobra.MaximumNArgs(1), ValidArgs: names}
	screen, view := addScreenFlags(cmd), addViewFlags(cmd, viewDefaults{size: "1280x720", controls: "on"})

	cmd.RunE = work(func(cmd *cobra.Command, args []string) error {
		var r reader
		i, err := scenes.Pick(append(args, "steer")[0], names)
		if err != nil {
			r.check(fmt.Errorf("practice takes %s, but %w", strings.Join(names, ", "), err))
		}
		options, look, listing := screen.options(&r, view), view.look(&r), listingNamed(names[i])
		scene, err := scenes.Find(listing.Scene)
		if err = cmp.Or(r.err, err); err != nil {
			return err
		}
		p, err := player.New(scene)
		if err = cmp.Or(err, p.Apply(append(look, player.Pause(true))...)); err != nil {
			return err
		}
		// A script is a file, so the typed one lives here until it is saved.
		scratch, err := os.MkdirTemp("", "dtlab-practice")
		if err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(scratch) }()

		s := newSession(cmd, p, view)
		save := func(folder string) (string, error) {
			file, err := outfile.CreateNew(filepath.Join(folder, "my-"+listing.Name), ".star")
			if err != nil {
				return "", err
			}
			return file.Name(), outfile.Fill(file, outfile.Text(listing.Starter()))
		}
		s.Commands = append(s.Commands, ui.Command{Keys: []string{"ctrl+s"}, Caps: "Ctrl-S", Description: "Save the typed script", Button: "Save script", Run: func(*ui.Page) {
			name, err := save(".")
			if err == nil {
				s.Notify("Saved " + name + ". Edit it, and it reloads here.")
				if p.Scene() == scene {
					err = p.Apply(player.Set{{Name: "script", Text: name}})
				}
			}
			s.report(err)
		}})
		s.Practise(listing, func(mistakes int) {
			name, err := save(scratch)
			if err == nil {
				s.Notify(fmt.Sprintf("Done. Mistakes: %d. This is your program running, and Ctrl-S saves it.", mistakes))
				changes := []scenes.Change{{Name: "script", Text: name}}
				if p.Values().Has("loops") { // beside the built-in loop that it should match
					changes = append(changes, scenes.Change{Name: "loops", Text: listing.Name})
				}
				err = p.Apply(player.Load{Scene: scene, Changes: changes}, player.Code(true), player.Pause(false))
			}
			s.report(err)
		})
		return s.run(options)
	})
	return cmd
}

func listingNamed(name string) scenes.Listing {
	all := scenes.Listings()
	return all[slices.IndexFunc(all, func(l scenes.Listing) bool { return l.Name == name })]
}
