package ui

import "cmp"

func (p *Page) toggleLesson() {
	if p.controls.lesson.items == nil {
		p.writeLesson()
	}
	p.toggleSidePanel(&p.controls.lesson)
}

// writeLesson waits until the page is asked for, as its figures have to be measured.
func (p *Page) writeLesson() {
	scene := p.player.Scene()
	lesson, err := scene.Explain()
	if err != nil {
		p.Warn(err)
	}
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
		points = append(points, text(point.Text)...)
	}
	p.controls.lesson = p.newSidePanel(scene.Name, text(lesson.Goal), section("How it works", text(lesson.How...)),
		section("What to notice", points), section("Where next", text(lesson.Next)))
}
