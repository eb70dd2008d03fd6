heights = [0]

def rise(y, by):
    heights.append(y + by)
    return y + by

y, v, jumped = 0, 0, False
while next_frame(0):
    if started_by(1 / 3) and not jumped:
        y, v, jumped = watched(0, rise), 480, True
    dt = frame_dt()
    paste("lane")
    if LANE == "with":
        expect("the accumulator", acc, (now() + SLACK) % (1 / setting("sim-rate")))
report("peak_height", max(heights))
report("cleared", int(max(heights) >= 73 - SLACK))
