package ui

import (
	"cmp"
	"time"

	"dtlab/scenes"
)

// A lessonJob measures a lesson's figures on another goroutine, since that can take seconds.
type lessonJob struct {
	done   chan struct{}
	lesson scenes.Lesson
	err    error
}

func (j *lessonJob) isDone() bool {
	select {
	case <-j.done:
		return true
	default:
		return false
	}
}

// measureLesson returns a scene's job, which it starts once. It waits as long as the player does for a run.
func (p *Page) measureLesson(scene *scenes.Scene) *lessonJob {
	job := p.lessons[scene]
	if job == nil {
		job = &lessonJob{done: make(chan struct{})}
		p.lessons[scene] = job
		go func() {
			defer close(job.done)
			job.lesson, job.err = scene.Explain()
		}()
	}
	var timeUp <-chan time.Time
	if p.player.Patience > 0 {
		timeUp = time.After(p.player.Patience)
	}
	select {
	case <-job.done:
	case <-timeUp:
	}
	return job
}

func (p *Page) awaitsLesson() bool { return p.controls != nil && p.controls.measuring != nil }

// updateLesson puts the figures on the page, once they are there.
func (p *Page) updateLesson() {
	if !p.awaitsLesson() || !p.controls.measuring.isDone() {
		return
	}
	k := p.controls
	job := k.measuring
	k.measuring = nil
	if job.err != nil {
		p.Warn(job.err)
		return
	}
	for i, point := range job.lesson.Notice {
		k.lessonPoints[i].label = point.Text
	}
}

func (p *Page) toggleLesson() {
	if p.controls.lesson.items == nil {
		p.writeLesson()
	}
	p.toggleSidePanel(&p.controls.lesson)
}

// writeLesson waits until the page is asked for, as its figures have to be measured.
func (p *Page) writeLesson() {
	k, scene := p.controls, p.player.Scene()
	lesson := scene.Lesson
	text := func(texts ...string) (paragraphs []*control) {
		for _, text := range texts {
			paragraphs = append(paragraphs, &control{kind: paragraph, label: text})
		}
		return paragraphs
	}
	var points []*control
	for _, point := range lesson.Notice {
		preset, _ := scene.Preset(point.Preset) // with no name, the zero preset: the defaults
		points = append(points, newButton("Show "+cmp.Or(point.Preset, "the defaults"), func() { p.loadPreset(preset) }, nil))
		figures := &control{kind: paragraph, label: "Measuring…"}
		points, k.lessonPoints = append(points, figures), append(k.lessonPoints, figures)
	}
	k.lesson = p.newSidePanel(scene.Name, text(lesson.Goal), section("How it works", text(lesson.How...)),
		section("What to notice", points), section("Where next", text(lesson.Next)))
	k.measuring = p.measureLesson(scene)
	p.updateLesson()
}
