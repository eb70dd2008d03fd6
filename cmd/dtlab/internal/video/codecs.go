package video

import "context"

// colourTags tell players what the pixels are, and change none of them. The
// transfer curve is sRGB's, as that is what was drawn.
const colourTags = "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"

func encodeMP4(ctx context.Context, j job) (int, error) {
	return j.encode(ctx, j.yuvPixels(),
		"-vf", colourTags, "-chroma_sample_location", "center",
		"-preset", "veryfast", "-crf", "18",
		"-movflags", "+faststart", "-f", "mp4")
}

func encodeWebM(ctx context.Context, j job) (int, error) {
	return j.encode(ctx, j.yuvPixels(),
		"-vf", colourTags, "-chroma_sample_location", "center",
		// On drawn pictures the default deadline takes over five times as long, to look the same.
		"-deadline", "realtime", "-cpu-used", "6", "-row-mt", "1", "-crf", "18", "-b:v", "0",
		"-f", "webm")
}

func encodeProRes(ctx context.Context, j job) (int, error) {
	storedAs := "yuv444p10le"
	if j.Transparent {
		storedAs = "yuva444p10le"
	}
	const convert = "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int"
	return j.encode(ctx, j.rgbPixels(),
		"-vf", convert+",format="+storedAs+","+colourTags,
		// A fixed quantiser spares the encoder a slow search for one.
		"-profile:v", "4444", "-qscale:v", "4", "-vendor", "apl0",
		"-f", "mov")
}
