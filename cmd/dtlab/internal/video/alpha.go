package video

import "image"

// bleedReach, in pixels, spans the blocks in which codecs mix neighbours.
const bleedReach = 8

// bleedColours gives clear pixels the colour of the nearest visible one, if that is
// within reach. Encoders, and players that scale, mix colours with no regard
// for alpha, so a clear pixel left black would put a dark fringe on every edge.
func bleedColours(img *image.NRGBA) {
	width, height := img.Rect.Dx(), img.Rect.Dy()
	distance := make([]uint8, width*height)
	for i := range distance {
		if img.Pix[4*i+3] == 0 {
			distance[i] = bleedReach + 1
		}
	}
	borrow := func(i, neighbour int) {
		if d := distance[neighbour] + 1; d < distance[i] {
			distance[i] = d
			copy(img.Pix[4*i:4*i+3], img.Pix[4*neighbour:])
		}
	}
	// Both ways along the rows and then the columns finds the nearest in city blocks.
	for y := range height {
		left, right := y*width, (y+1)*width-1
		for x := range width - 1 {
			borrow(left+x+1, left+x)
			borrow(right-x-1, right-x)
		}
	}
	last := len(distance) - 1
	for i := range len(distance) - width {
		borrow(i+width, i)
		borrow(last-i-width, last-i)
	}
}

func makeOpaque(img *image.NRGBA) {
	for i := 3; i < len(img.Pix); i += 4 {
		img.Pix[i] = 0xff
	}
}
