package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

func practiceCommand() *cobra.Command {
	var names []string
	for _, listing := range scenes.Listings() {
		names = append(names, listing.Name)
	}
	cmd := &cobra.Command{
		Use:   "practice [" + strings.Join(names, "|") + "]",
		Short: "Type a loop line by line, then watch it run", Args: cobra.MaximumNArgs(1), ValidArgs: names,
	}
	screen, view := addScreenFlags(cmd), addViewFlags(cmd, viewDefaults{size: "1280x720", controls: "on"})

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var r reader
		i, err := scenes.Pick(append(args, "steer")[0], names)
		if err != nil {
			r.check(fmt.Errorf("practice takes %s, but %w", strings.Join(names, ", "), err))
		}
		loader := player.NewLoader(cmd.Context())
		options, look, listing := screen.options(&r, view), view.look(&r, loader), listingNamed(names[i])
		scene, err := scenes.Find(listing.Scene)
		if err = cmp.Or(r.err, err); err != nil {
			return err
		}
		p := player.NewEmpty(loader, scene)
		if err := p.Apply(append(look, player.Load{Scene: scene}, player.Pause(true))...); err != nil {
			return err
		}
		s := newSession(cmd, p, view)
		s.Practise(listing)
		return s.Run(cmd.Context(), options)
	}
	return cmd
}

func listingNamed(name string) scenes.Listing {
	all := scenes.Listings()
	return all[slices.IndexFunc(all, func(l scenes.Listing) bool { return l.Name == name })]
}
