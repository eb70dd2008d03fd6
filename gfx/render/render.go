// Package render plays a [gfx.Frame] on OpenGL 4.1 or, in a browser, on WebGL2.
//
// Make a core context current, call [New], and keep all calls on that thread.
package render

import (
	"errors"
	"fmt"
	"image"

	"dtlab/gfx"
	"dtlab/gfx/internal/drawlist"
	"dtlab/gfx/render/internal/gl"
)

// A Destination is where a picture goes.
type Destination int

const (
	// Window is the context's own framebuffer. A [gfx.World] needs it to have 24 bits of depth.
	Window Destination = iota
	// Offscreen is a buffer that [Renderer.Read] reads.
	Offscreen
)

// A Renderer owns the OpenGL objects that drawing needs.
type Renderer struct {
	context     *gl.Context
	programs    [drawlist.Materials]program
	quads       quadBuffer
	spheres     sphereBuffer
	meshes      meshCache
	images      imageCache
	views       viewBuffer
	bound       bindings
	atlas       atlasTexture
	offscreen   surface
	translucent bool // whether the offscreen picture is
	sheets      []*surface
	largest     int // side of a texture
}

func newRenderer(context *gl.Context) (*Renderer, error) {
	context.MakeCurrent()
	r := &Renderer{context: context, meshes: meshCache{}, images: imageCache{}, largest: gl.MaxTextureSize()}
	// The others wait until they are needed, but a driver that can compile none should fail now.
	if err := r.link(drawlist.Solid); err != nil {
		return nil, err
	}
	r.quads.create()
	r.spheres.create()
	r.views.create()
	gl.DepthFunc(gl.LEQUAL)
	gl.PixelStorei(gl.UNPACK_ALIGNMENT, 1)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	gl.Disable(gl.DITHER)
	return r, nil
}

// Prepare links every shader program. Without it, each is linked when it is first needed, which is
// quicker for one picture but is a hitch in a moving one.
func (r *Renderer) Prepare() error {
	r.context.MakeCurrent()
	var all []drawlist.Material
	for material := range drawlist.Materials {
		if material != drawlist.ClearDepth {
			all = append(all, material)
		}
	}
	return r.link(all...)
}

// Driver returns the name of the GPU or software that draws, and its OpenGL version.
func (r *Renderer) Driver() (name, version string) {
	r.context.MakeCurrent()
	return gl.Driver()
}

// Draw draws a frame. The GPU may still be at work when it returns.
func (r *Renderer) Draw(frame *gfx.Frame, to Destination) error {
	r.context.MakeCurrent()
	list := frame.Finish()
	if size := list.Main.Size; max(size.X, size.Y) > r.largest {
		return fmt.Errorf("cannot draw %dx%d: this OpenGL driver's limit is %d pixels a side", size.X, size.Y, r.largest)
	}
	r.quads.upload(list)
	r.atlas.upload(list.Atlas)
	first := 0
	for i, pass := range list.Sheets {
		if i == len(r.sheets) {
			r.sheets = append(r.sheets, new(surface))
		}
		r.sheets[i].bind(pass)
		if err := r.play(pass, first, false); err != nil {
			return err
		}
		first += len(pass.Quads)
	}
	if to == Window {
		gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
	} else {
		r.offscreen.bind(list.Main)
		r.translucent = list.Main.Background[3] < 1
	}
	for i, pass := range list.Sheets {
		r.sheets[i].prepare(pass.Sampling)
	}
	if err := r.play(list.Main, first, to == Window); err != nil {
		return err
	}
	r.meshes.age(mostIdle)
	r.images.age(mostIdle)
	return check("drawing")
}

// Wait returns once the GPU has finished drawing.
func (r *Renderer) Wait() {
	r.context.MakeCurrent()
	gl.Finish()
}

// Read copies the latest offscreen picture into an image of its size.
func (r *Renderer) Read(into *image.NRGBA) error {
	size := r.offscreen.size
	if size.X == 0 || into.Rect.Size() != size || into.Stride != 4*size.X {
		return fmt.Errorf("cannot read a %v picture into a %v image", size, into.Rect.Size())
	}
	r.context.MakeCurrent()
	gl.BindFramebuffer(gl.FRAMEBUFFER, r.offscreen.framebuffer)
	gl.ReadPixels(int32(size.X), int32(size.Y), into.Pix)
	if r.translucent {
		unpremultiply(into.Pix)
	}
	return check("reading the picture")
}

// Release frees the renderer's OpenGL objects.
func (r *Renderer) Release() {
	r.context.MakeCurrent()
	for i := range r.programs {
		gl.Delete(gl.Program, r.programs[i].id)
	}
	for _, sheet := range r.sheets {
		sheet.release()
	}
	r.offscreen.release()
	r.atlas.release()
	r.quads.release()
	r.spheres.release()
	r.meshes.release()
	r.images.age(0)
	r.views.release()
}

// unpremultiply is what keeps a dark fringe off a transparent picture.
func unpremultiply(pixels []byte) {
	for p := pixels; len(p) >= 4; p = p[4:] {
		if alpha := uint32(p[3]); alpha != 0 && alpha != 255 {
			for i := range 3 {
				p[i] = uint8(min(255, (uint32(p[i])*255+alpha/2)/alpha))
			}
		}
	}
}

func check(doing string) error {
	switch code := gl.GetError(); code {
	case gl.NO_ERROR:
		return nil
	case gl.OUT_OF_MEMORY:
		return errors.New("the GPU ran out of memory: try a smaller size")
	default:
		return fmt.Errorf("OpenGL reported error %#x while %s", code, doing)
	}
}
