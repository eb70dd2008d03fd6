package render

import (
	"image"

	"dtlab/gfx/render/internal/gl"
)

// An imageCache holds the GPU's copies of the images that were drawn lately.
type imageCache map[*image.RGBA]*imageTexture

type imageTexture struct {
	id   uint32
	idle int // pictures since it was drawn
}

func (c imageCache) bind(pixels *image.RGBA) {
	texture := c[pixels]
	if texture == nil {
		texture = new(imageTexture)
		c[pixels] = texture
		texture.id = createTexture()
		size := pixels.Rect.Size()
		gl.TexImage2D(gl.RGBA8, int32(size.X), int32(size.Y), gl.RGBA, pixels.Pix)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, 8) // a large logo is drawn very small
		gl.GenerateMipmap(gl.TEXTURE_2D)
		setFilters(gl.LINEAR_MIPMAP_LINEAR, gl.LINEAR)
	}
	texture.idle = 0
	gl.BindTexture(gl.TEXTURE_2D, texture.id)
}

// age counts a picture, and frees the images that have been idle for more than that many.
func (c imageCache) age(most int) {
	for pixels, texture := range c {
		texture.idle++
		if texture.idle > most {
			gl.Delete(gl.Texture, texture.id)
			delete(c, pixels)
		}
	}
}
