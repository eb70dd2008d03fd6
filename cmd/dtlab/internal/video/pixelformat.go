package video

import "image"

// A pixelFormat is how a frame is laid out in the bytes sent to ffmpeg.
type pixelFormat struct {
	name string // ffmpeg's name for the pixel format
	pack convertFunc
}

func (j job) rgbPixels() pixelFormat {
	name := "rgb0"
	if j.Transparent {
		name = "rgba"
	}
	return pixelFormat{name, func(img *image.NRGBA, _ []byte) []byte { return img.Pix }}
}

func (j job) yuvPixels() pixelFormat {
	pixels := j.Width * j.Height
	name, colourSize, alphaSize := "yuv420p", pixels*3/2, 0
	if j.Transparent {
		name, alphaSize = "yuva420p", pixels
	}
	return pixelFormat{name, func(img *image.NRGBA, planes []byte) []byte {
		if planes == nil {
			planes = make([]byte, colourSize+alphaSize)
		}
		toYUV420(planes, img)
		for i := range alphaSize {
			planes[colourSize+i] = img.Pix[4*i+3]
		}
		return planes
	}}
}
