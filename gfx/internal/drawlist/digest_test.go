package drawlist

import (
	"image"
	"testing"
)

func TestTheDigestChangesWithEachPartOfAList(t *testing.T) {
	for name, change := range map[string]func(*List){
		"size":       func(l *List) { l.Main.Size.X++ },
		"background": func(l *List) { l.Main.Background[3] = 1 },
		"quad":       func(l *List) { l.Main.Quads[0][3].Style[3] = 1 },
		"sphere":     func(l *List) { l.Main.Spheres[0].Glow = 1 },
		"view":       func(l *List) { l.Main.Views[0].GridWidth = 1 },
		"instance":   func(l *List) { l.Main.Meshes[0].FrontOnly = true },
		"mesh":       func(l *List) { l.Main.Meshes[0].Mesh.Revision++ },
		"image":      func(l *List) { l.Main.Batches[0].Image = new(image.RGBA) },
		"sheet":      func(l *List) { l.Sheets[0].Sampling = Smooth },
		"atlas":      func(l *List) { l.Atlas.Revision++ },
	} {
		list := List{Atlas: new(Atlas), Sheets: []*Pass{{}}, Main: &Pass{
			Quads: []Quad{{}}, Spheres: []SphereInstance{{}}, Views: []View{{}}, Meshes: []MeshInstance{{Mesh: new(Mesh)}}, Batches: []Batch{{}},
		}}
		before, again := list.Digest(), list.Digest()
		change(&list)
		if before != again || list.Digest() == before {
			t.Errorf("%s: the digest was %x, then %x, and is %x", name, before, again, list.Digest())
		}
	}
}
