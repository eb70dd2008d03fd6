package comparison

import (
	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
)

// A layout is where the parts of a picture go. It depends on the whole run, and not
// on the moment or the camera, so the parts hold still.
type layout struct {
	heading, status, plots gfx.Rect
	cards                  cardPlan
	// stage is the room that those leave, and aspect its width over the height of it and the cards together.
	stage  gfx.Rect
	aspect float64
}

const (
	statusRow = 44.0
	// rulerWidth is about what a ruler and its numbers take from the stage.
	rulerWidth = 100.0
	// From this shape and this width the plots stand beside the stage, and not under it.
	wideAspect, leastWide = 1.2, 1000
)

// wanted returns the details that are not hidden.
func (p *Picture) wanted(heading *scene.Heading) scene.Details {
	shows := p.View.Shows
	labels, numbers, cards := shows("labels"), shows("numbers"), shows("cards")
	wanted := heading.Wanted() | scene.CardNames.If(cards && labels) | (scene.CardFigures | scene.CardSteps).If(cards && numbers)
	wanted |= scene.Ruler.If(labels && shows("ruler") && p.Run.design.hasRuler())
	wanted |= scene.Readout.If(numbers && !p.View.Focus) | scene.Legend.If(labels && shows("legend"))
	for i := range p.plots.count {
		wanted |= plotDetails[i]
	}
	return wanted
}

// layOut keeps as many details as an area has room for, and places them.
func (p *Picture) layOut(area gfx.Rect, heading *scene.Heading) layout {
	p.Kept = scene.Fit(area, p.wanted(heading), func(details scene.Details) gfx.Rect {
		l, fits := p.arrange(area, heading, details)
		if !fits {
			return gfx.Rect{}
		}
		if details.Has(scene.Ruler) {
			l.stage.CutRight(rulerWidth)
		}
		return l.stage
	})
	l, _ := p.arrange(area, heading, p.Kept)
	return l
}

// arrange places some details in an area, and reports whether each of them has the room that it needs.
func (p *Picture) arrange(area gfx.Rect, heading *scene.Heading, details scene.Details) (l layout, fits bool) {
	plots, wide := p.plots.keeping(details), area.W > max(wideAspect*area.H, leastWide)
	fits = plots.count == p.plots.countIn(details)
	if p.View.Focus { // the sentence spans the plots too
		l.heading = area.CutTop(heading.Height(details, area.W))
	}
	if plots.count > 0 && wide {
		l.plots = area.CutRight(p.plotsWidth(area.W))
		area.CutRight(scene.Gap)
		fits = fits && p.leastHeight(plots, l.plots.W) <= l.plots.H
	}
	if !p.View.Focus {
		l.heading = area.CutTop(heading.Height(details, area.W))
	}
	if plots.count > 0 && !wide {
		l.plots = area.CutBottom(p.plotsHeight(plots, area))
	}
	l.aspect = area.W / max(1, area.H)

	var cardsFit bool
	l.cards, cardsFit = p.planCards(&area, details)
	l.status = gfx.Rect{X: area.X, Y: area.Y - scene.Gap/2, W: area.W}
	if details.Has(scene.Readout|scene.Legend) || p.View.Hint != "" {
		l.status.H = statusRow
		area.CutTop(statusRow / 2) // the stage's corners are empty, so it can reach into the row
	}
	l.stage = area
	return l, fits && cardsFit
}

// plotsWidth returns how much of a width the plots take beside the stage.
func (p *Picture) plotsWidth(width float64) float64 {
	const usualShare, least, most, mostShare = 0.262, 460, 540, 0.42
	if p.View.Focus {
		return 0.38 * width
	}
	return min(max(least, min(most, usualShare*width)), mostShare*width)
}

// plotsHeight returns how much of an area's height some plots take under the stage: what a stage about as high as it is wide leaves.
func (p *Picture) plotsHeight(plots plotList, area gfx.Rect) float64 {
	const leastStage, mostStage, mostPlot = 620, 900, 400
	spare := area.H - max(leastStage, min(0.9*area.W, mostStage))
	if p.View.Focus {
		spare = 0.36 * area.H
	}
	return max(p.leastHeight(plots, area.W), min(spare, mostPlot*float64(plots.count)))
}
