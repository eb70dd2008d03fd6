// Package video turns drawn frames into a clip: an MP4, WebM, ProRes or GIF
// file by way of the ffmpeg program, or a folder of numbered PNG files.
//
// [Plan] checks what was asked for and touches nothing. [Clip.Write] then asks
// for each frame, and encodes one while the next is drawn:
//
//	clip, err := video.Plan(video.Options{Path: "drop.mp4", Width: 1280, Height: 720})
//	...
//	err = clip.Write(ctx, clip.Rate().Count(5), func(k int, into *image.NRGBA) error {
//		return paint(clip.Rate().Time(k), into)
//	})
//
// A clip is written as a draft, NAME.partial.EXT, and takes its real name only when
// it is complete, so nothing that goes wrong on the way harms an earlier clip.
package video
