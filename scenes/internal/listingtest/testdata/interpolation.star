x, prev, speed, drawn = 0, 0, 400, []
draw, rate = drawn.append, setting("sim-rate")
while next_frame(0):
    dt = frame_dt()
    paste("lane")
    if LANE == "with":
        expect("the drawn place", drawn[-1], speed * max(0, now() - 1 / rate))
    else:
        expect("the drawn place", drawn[-1], speed * math.floor((now() + SLACK) * rate) / rate)
report("still_frames", still_percent(drawn))
