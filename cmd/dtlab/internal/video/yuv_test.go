package video

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"
)

func TestYUVFollowsBT709(t *testing.T) {
	img := image.NewNRGBA(image.Rect(0, 0, 130, 66))
	must(rand.NewChaCha8([32]byte{}).Read(img.Pix))
	for x := range 16 { // the corners of the colour cube, where an overflow would show
		for i := range 3 {
			level := uint8(x / 2 >> i & 1 * 255)
			img.Pix[img.PixOffset(x, 0)+i], img.Pix[img.PixOffset(x, 1)+i] = level, level
		}
	}
	w, h := img.Rect.Dx(), img.Rect.Dy()
	want := make([]float64, w*h*3/2)
	for i := range w * h {
		r, g, b := float64(img.Pix[4*i])/255, float64(img.Pix[4*i+1])/255, float64(img.Pix[4*i+2])/255
		luma := 0.2126*r + 0.7152*g + 0.0722*b
		block := i/w/2*(w/2) + i%w/2
		want[i] = 16 + 219*luma
		want[w*h+block] += (128 + 224*(b-luma)/1.8556) / 4
		want[w*h*5/4+block] += (128 + 224*(r-luma)/1.5748) / 4
	}

	got := make([]byte, len(want))
	toYUV420(got, img)
	for i := range got {
		if math.Abs(float64(got[i])-want[i]) > 0.51 {
			t.Fatalf("byte %d is %d, want %.2f", i, got[i], want[i])
		}
	}
}
