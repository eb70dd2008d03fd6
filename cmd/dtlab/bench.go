package main

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"runtime"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"dtlab/cmd/dtlab/internal/window"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/gfx/render"
	"dtlab/scenes"
)

func benchCommand() *cobra.Command {
	return forEachScene(&cobra.Command{Use: "bench", Short: "Draw a scene offscreen and time its frames"}, defineBench)
}

type benchResult struct {
	Scene          string  `json:"scene"`
	Size           string  `json:"size"`
	Renderer       string  `json:"renderer"`
	Frames         int     `json:"frames"`
	FPS            float64 `json:"fps"`
	P50            float64 `json:"p50_ms"`
	P99            float64 `json:"p99_ms"`
	AllocsPerFrame float64 `json:"allocs_per_frame"`
}

func defineBench(cmd *cobra.Command, scene *scenes.Scene) {
	formatFlag := formatFlag(cmd, "table", "json")
	framesFlag := addFlag(cmd,
		scenes.Setting{Name: "frames", Kind: scenes.Count, Min: 1, Max: 100000, Default: "300", Help: "how many to time, spread over one loop"})
	settings := addSceneFlags(cmd, scene)
	view := addViewFlags(cmd, viewDefaults{size: "1920x1080", camera: "orbit", controls: "on"})

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var r reader
		format, frames, size := r.value(formatFlag).Text, int(r.number(framesFlag)), view.size(&r)
		p, err := start(&r, settings, view, 0)
		if err != nil {
			return err
		}
		result, err := bench(cmd.Context(), p, size, frames)
		if err != nil {
			return err
		}
		if format == "json" {
			return printJSON(cmd.OutOrStdout(), result)
		}
		return printTable(cmd.OutOrStdout(), [][]string{
			{"scene", "size", "fps", "p50_ms", "p99_ms", "allocs_per_frame", "renderer"},
			{result.Scene, result.Size, fmt.Sprintf("%.1f", result.FPS), fmt.Sprintf("%.2f", result.P50),
				fmt.Sprintf("%.2f", result.P99), fmt.Sprintf("%.2f", result.AllocsPerFrame), result.Renderer},
		})
	}
}

func bench(ctx context.Context, p *player.Player, size image.Point, frames int) (benchResult, error) {
	gl, err := window.Offscreen()
	if err != nil {
		return benchResult{}, err
	}
	defer gl.Close()

	page, length := ui.New(p), p.Run().Length()
	times := make([]time.Duration, frames)
	var before, after runtime.MemStats
	// The first lap compiles shaders and fills caches. The second is the steady state.
	for lap := range 2 {
		runtime.ReadMemStats(&before)
		for k := range times {
			began := time.Now()
			p.Tick(length * (float64(lap) + float64(k)/float64(frames)))
			frame := page.Draw(size, 1)
			if lap == 1 || k%10 == 0 {
				if err := cmp.Or(gl.Draw(frame, render.Offscreen), ctx.Err()); err != nil {
					return benchResult{}, err
				}
				gl.Wait()
			}
			times[k] = time.Since(began)
		}
		runtime.ReadMemStats(&after)
	}

	var total time.Duration
	for _, t := range times {
		total += t
	}
	slices.Sort(times)
	renderer, _ := gl.Driver()
	return benchResult{
		Scene: p.Scene().Name, Size: fmt.Sprintf("%dx%d", size.X, size.Y), Renderer: renderer, Frames: frames,
		FPS: float64(frames) / total.Seconds(), P50: times[frames/2].Seconds() * 1000, P99: times[frames*99/100].Seconds() * 1000,
		AllocsPerFrame: float64(after.Mallocs-before.Mallocs) / float64(frames),
	}, nil
}
