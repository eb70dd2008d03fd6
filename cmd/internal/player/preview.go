package player

// updatePreview starts to show a requested scene's preview, in a paused player of its own.
// A scene that is on show already is more use than its preview, so it stays.
func (p *Player) updatePreview(r *request) {
	preview := r.preview.Load()
	if preview == nil || r.previewer != nil || !p.Empty() && r.job.scene == p.scene {
		return
	}
	previewer, started := *p, r.job
	started.run = preview.Run
	r.change.commit(&previewer, started)
	previewer.paused, previewer.fades = true, fades{cutAt: p.clock}
	previewer.updateFades()
	r.previewer = &previewer
}

// Previewing reports whether [Player.Showing] returns a preview of the requested scene.
func (p *Player) Previewing() bool { return p.request != nil && p.request.previewer != nil }

// followPreview goes on from where a request's preview left off, unless its other events have placed the playhead.
func (p *Player) followPreview(r *request) error {
	if r.previewer == nil {
		return nil
	}
	p.transition = transition{}
	if covered := r.preview.Load().Covers; covered > 0 && !p.paused && p.Time() == 0 {
		return p.Apply(Seek(covered))
	}
	return nil
}
