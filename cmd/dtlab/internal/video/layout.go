package video

import "image"

// A layout is how frames travel down the pipe.
type layout struct {
	name string // ffmpeg's name for the pixel format
	pack func(*image.NRGBA) []byte
}

func (j job) rgbLayout() layout {
	name := "rgb0"
	if j.Transparent {
		name = "rgba"
	}
	return layout{name, func(img *image.NRGBA) []byte { return img.Pix }}
}

func (j job) yuvLayout() layout {
	pixels := j.Width * j.Height
	name, colourSize, alphaSize := "yuv420p", pixels*3/2, 0
	if j.Transparent {
		name, alphaSize = "yuva420p", pixels
	}
	planes := make([]byte, colourSize+alphaSize)
	return layout{name, func(img *image.NRGBA) []byte {
		toYUV420(planes, img)
		for i := range alphaSize {
			planes[colourSize+i] = img.Pix[4*i+3]
		}
		return planes
	}}
}
