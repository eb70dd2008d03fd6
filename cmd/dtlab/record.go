package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"dtlab/cmd/dtlab/internal/outfile"
	"dtlab/cmd/dtlab/internal/recorder"
	"dtlab/cmd/dtlab/internal/talk"
	"dtlab/cmd/dtlab/internal/video"
	"dtlab/cmd/dtlab/internal/window"
	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

func recordCommand() *cobra.Command {
	return forEachScene(&cobra.Command{
		Use:   "record [FILE.toml]",
		Short: "Render a scene, a talk or a take as a frame-exact clip, or a talk as a PDF",
		Example: "  dtlab record balls --camera orbit -o balls.mp4\n  dtlab record mine.toml --split -o slide.mp4\n" +
			"  dtlab record mine.toml -o handout.pdf\n  dtlab record talk -o tour.mp4    (the built-in talk)",
		Args: talkOrScene,
	}, defineRecord)
}

type recordFlags struct {
	output, rate                         string
	start, duration, speed, slide, split *flag
	transparent, quiet                   *flag
	scene                                *sceneFlags
	view                                 *viewFlags
}

func defineRecord(cmd *cobra.Command, scene *scenes.Scene) {
	f := &recordFlags{}
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "the `FILE` to write: .mp4, .webm, .mov, .gif, a folder/ of PNG files, or for a talk .pdf")
	cmd.Flags().StringVar(&f.rate, "video-fps", "", "the clip's frame `RATE`, such as 30 or 24000/1001 (default 60, or 50 for a GIF)")
	f.start = timeFlag(cmd, "start", "the moment that the clip starts at")
	f.duration = durationFlag(cmd, "the clip's length, by default one loop or the whole talk")
	f.speed, f.transparent = addFlag(cmd, player.SpeedSetting), transparentFlag(cmd)
	f.slide, f.split = addSlideFlag(cmd, "records this slide of a talk alone"), addSwitch(cmd, "split", "writes a clip and a poster for each slide of a talk")
	f.quiet = addSwitch(cmd, "quiet", "shows no progress bar")
	f.scene, f.view = addSceneFlags(cmd, scene), addViewFlags(cmd, viewDefaults{size: "1920x1080", camera: "home", controls: "off"})

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if f.output == "" {
			return wrong(errors.New("name the file to write, as in -o clip.mp4"))
		}
		if strings.EqualFold(filepath.Ext(f.output), ".pdf") {
			return f.recordHandout(cmd, args)
		}
		var r reader
		plan, quiet := f.sceneJobs, r.on(f.quiet)
		if len(args) > 0 {
			plan = func(cmd *cobra.Command) ([]*recorder.Job, []string, error) { return f.talkJobs(cmd, args[0]) }
		}
		jobs, inputs, err := plan(cmd)
		if err := cmp.Or(r.err, err); err != nil {
			return err
		}
		if err := outfile.Check(recorder.Outputs(jobs), inputs); err != nil {
			return err
		}
		if warning := jobs[0].Clip.Warning(); warning != "" {
			warn(cmd, warning)
		}
		gl, err := window.Offscreen()
		if err != nil {
			return err
		}
		defer gl.Close()
		return recorder.Run(cmd.Context(), gl, jobs, quiet)
	}
}

func (f *recordFlags) sceneJobs(cmd *cobra.Command) (jobs []*recorder.Job, inputs []string, err error) {
	if f.slide.given || f.split.given {
		return nil, nil, wrong(errors.New("--slide and --split are for a talk file, as in dtlab record mine.toml"))
	}
	p, err := start(new(reader), f.scene, f.view, 0)
	if err != nil {
		return nil, nil, err
	}
	// A scene that is not played can be ticked to any time, in any order.
	open := func() (*player.Player, func(float64) error, error) {
		return p, func(clock float64) error { p.Tick(clock); return nil }, nil
	}
	job, err := f.job(f.output, open, func(float64) float64 { return p.Run().Length() })
	if err != nil {
		return nil, nil, err
	}
	warn(cmd, judder(job, p.Values())...)
	if run, planned := p.Run().(interface{ CutOff(end float64) []string }); planned && f.duration.given {
		for _, frame := range run.CutOff(job.SourceTime(job.Frames)) {
			warn(cmd, "the clip ends before "+frame+" does")
		}
	}
	return []*recorder.Job{job}, p.Loader.Files.Paths(), nil
}

func (f *recordFlags) talkJobs(cmd *cobra.Command, path string) (jobs []*recorder.Job, inputs []string, err error) {
	var r reader
	slide, split := int(r.number(f.slide)), r.on(f.split)
	whole, err := openTalkToRender(&r, f.scene, f.view, path, slide)
	if err != nil {
		return nil, nil, err
	}

	add := func(t *talk.Talk, output, poster string) {
		job, err := f.job(output, func() (*player.Player, func(float64) error, error) {
			p, show, err := whole.start(t, false)
			return p, show.Tick, err
		}, func(start float64) float64 { return t.Duration() - start })
		if r.check(err); err == nil {
			job.Poster, job.PosterTime = poster, t.Slides[0].Poster
			jobs = append(jobs, job)
		}
	}
	for i := range whole.Slides {
		switch output, stem := numbered(f.output, i+1, len(whole.Slides)); {
		case slide != 0 && slide != i+1:
		case split:
			add(whole.Only(i), output, stem+".png")
		case slide != 0:
			add(whole.Only(i), f.output, "")
		}
	}
	if slide == 0 && !split {
		add(whole.Talk, f.output, "")
	}
	if r.err == nil {
		warn(cmd, judder(jobs[0], scenes.Values{})...)
	}
	return jobs, whole.inputs(), r.err
}

// numbered turns F.mp4 into F-01.mp4, and F/ into F-01/.
func numbered(output string, n, of int) (name, stem string) {
	ending := filepath.Ext(output)
	if os.IsPathSeparator(output[len(output)-1]) {
		ending = output[len(output)-1:]
	}
	stem = fmt.Sprintf("%s-%0*d", strings.TrimSuffix(output, ending), max(2, len(fmt.Sprint(of))), n)
	return stem + ending, stem
}

// job plans one clip. Natural returns how much of the source follows a start.
func (f *recordFlags) job(output string, source recorder.Source, natural func(start float64) float64) (*recorder.Job, error) {
	var r reader
	job := &recorder.Job{Source: source, Size: f.view.size(&r), Start: r.number(f.start), Speed: r.number(f.speed), Transparent: r.on(f.transparent)}
	options := video.Options{Path: output, Width: job.Size.X, Height: job.Size.Y, Transparent: job.Transparent}
	var err error
	if f.rate != "" {
		options.Rate, err = video.ParseRate(f.rate)
		r.check(err)
	}
	duration := cmp.Or(r.number(f.duration), natural(job.Start)/job.Speed)
	switch {
	case r.err != nil:
		return nil, r.err
	case duration <= 0:
		return nil, wrong(fmt.Errorf("start takes 0 s to %.4g s here, but %g s is out of range", natural(0), job.Start))
	case duration > scenes.LongestRun:
		return nil, wrong(fmt.Errorf("that clip would last %.1f hours, and the limit is 4", duration/3600))
	}
	if job.Clip, err = video.Plan(options); err != nil {
		return nil, wrong(err)
	}
	job.Frames = job.Clip.Rate().Count(duration)
	return job, nil
}

// judder warns of a GIF whose rate does not go evenly with the simulated one.
func judder(job *recorder.Job, values scenes.Values) []string {
	if !job.Clip.IsGIF() {
		return nil
	}
	rate := 1 / job.Clip.Rate().Time(1)
	name := values.NameOf(scenes.FrameRateRole)
	if name == "" || values.Trace() != nil {
		return []string{fmt.Sprintf("a %.4g fps GIF of frames at other rates has judder of its own, which an audience may take for the game's", rate)}
	}
	fps := values.Number(name)
	if ratio := max(fps*job.Speed/rate, rate/fps/job.Speed); math.Abs(ratio-math.Round(ratio)) > 1e-6 {
		return []string{fmt.Sprintf("a %.4g fps GIF of a %g fps stream has judder of its own, which an audience may take for the game's: try --%s %.6g",
			rate, fps, name, rate*math.Ceil(49/rate))}
	}
	return nil
}
