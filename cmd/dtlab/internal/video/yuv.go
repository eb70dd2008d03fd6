package video

import (
	"encoding/binary"
	"image"
)

// The BT.709 matrix for limited range, times 2¹⁶. Each chroma row sums to zero,
// so that greys stay grey.
const (
	yR, yG, yB    = 11966, 40254, 4064
	cbR, cbG, cbB = -6596, -22188, 28784
	crR, crG, crB = 28784, -26145, -2639
)

// toYUV420 fills out with the planes Y, Cb and Cr of an image with even sides.
// It takes less time than ffmpeg's accurate conversion, and spares the pipe
// five bytes in eight.
func toYUV420(out []byte, img *image.NRGBA) {
	width, height := img.Rect.Dx(), img.Rect.Dy()
	luma, cb, cr := out, out[width*height:], out[width*height*5/4:]
	for y := 0; y < height; y += 2 {
		convertTwoRows(img.Pix[y*img.Stride:], img.Pix[(y+1)*img.Stride:],
			luma[y*width:], luma[(y+1)*width:], cb[y*width/4:][:width/2], cr[y*width/4:][:width/2])
	}
}

// convertTwoRows uses full slice expressions (a:b:c), which save a fifth of its time.
func convertTwoRows(top, bottom, topLuma, bottomLuma, cb, cr []byte) {
	for x := range cb {
		r0, g0, b0 := splitPair(top[8*x : 8*x+8 : 8*x+8])
		binary.LittleEndian.PutUint16(topLuma[2*x:2*x+2:2*x+2], lumaPair(r0, g0, b0))
		r1, g1, b1 := splitPair(bottom[8*x : 8*x+8 : 8*x+8])
		binary.LittleEndian.PutUint16(bottomLuma[2*x:2*x+2:2*x+2], lumaPair(r1, g1, b1))

		// The shift is 16, and 2 more to average four pixels. The 0.5 rounds to nearest.
		const shift, offset = 18, 128.5 * (1 << 18)
		r, g, b := (r0 + r1).sum(), (g0 + g1).sum(), (b0 + b1).sum()
		cb[x] = byte((cbR*r + cbG*g + cbB*b + offset) >> shift)
		cr[x] = byte((crR*r + crG*g + crB*b + offset) >> shift)
	}
}

// A pair holds one channel of two neighbouring pixels, 32 bits each, so that
// one multiplication serves both.
type pair uint64

// Multiplying a number by inBothHalves gives a pair that holds it twice.
const inBothHalves pair = 1<<32 | 1

func splitPair(pix []byte) (r, g, b pair) {
	p := pair(binary.LittleEndian.Uint64(pix))
	return p & (0xff * inBothHalves), p >> 8 & (0xff * inBothHalves), p >> 16 & (0xff * inBothHalves)
}

func lumaPair(r, g, b pair) uint16 {
	y := yR*r + yG*g + yB*b + 16.5*(1<<16)*inBothHalves
	return uint16(y>>16&0xff | y>>40&0xff00)
}

func (p pair) sum() int32 { return int32(p + p>>32) }
