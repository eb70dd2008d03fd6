package gfx

import (
	"image"
	"image/draw"

	"dtlab/gfx/internal/drawlist"
)

// An Image is a picture that can be drawn on a canvas. It never changes.
type Image struct{ pixels *image.RGBA }

// NewImage copies a picture. Every driver holds one of up to 4096 pixels a side.
func NewImage(picture image.Image) *Image {
	pixels := image.NewRGBA(image.Rectangle{Max: picture.Bounds().Size()})
	draw.Draw(pixels, pixels.Rect, picture, picture.Bounds().Min, draw.Src)
	return &Image{pixels}
}

// Size returns the image's width and height in pixels.
func (i *Image) Size() image.Point { return i.pixels.Rect.Max }

// Image paints an image over an area, moved to whole pixels.
func (c *Canvas) Image(area Rect, picture *Image) {
	pixels := c.pixels(area)
	if pixels.Empty() || picture.pixels.Rect.Empty() {
		return
	}
	quad := quadOver(rectOf(pixels), drawlist.Vertex{Color: [4]uint8{255, 255, 255, 255}})
	for i, corner := range corners {
		quad[i].Coords = vec4(corner.X, corner.Y, 0, 0)
	}
	state := c.state
	state.Material, state.Image = drawlist.Image, picture.pixels
	*c.pass.Next(state) = quad
}
