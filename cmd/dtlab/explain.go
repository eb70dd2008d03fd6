package main

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"dtlab/scenes"
)

func explainCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "explain [SCENE]",
		Short:     "Print a short page on a scene",
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: sceneNames(),
		RunE: func(cmd *cobra.Command, args []string) error {
			scene, err := scenes.Find(append(args, sceneNames()[0])[0])
			if err != nil {
				return wrong(err)
			}
			lesson, err := scene.Explain()
			if err != nil {
				return err
			}
			page := wrap(scene.Name+": "+lesson.Goal, "") + "\nHow it works\n\n"
			for _, text := range lesson.How {
				page += wrap(text, "  ") + "\n"
			}
			page += "What to notice\n\n"
			for _, point := range lesson.Notice {
				page += wrap(point.Text, "  ") + "    " + strings.TrimSuffix("dtlab "+scene.Name+" --preset "+point.Preset, " --preset ") + "\n\n"
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), page, "Where next\n\n", wrap(lesson.Next, "  "))
			return err
		},
	}
}

// wrap breaks text into lines that fit a terminal of 80 columns.
func wrap(text, indent string) string {
	lines, line := "", indent
	for word := range strings.SplitSeq(text, " ") {
		if line != indent && utf8.RuneCountInString(line+word) > 78 {
			lines, line = lines+strings.TrimRight(line, " ")+"\n", indent
		}
		line += word + " "
	}
	return strings.ReplaceAll(lines+strings.TrimRight(line, " ")+"\n", "\u00a0", " ")
}
