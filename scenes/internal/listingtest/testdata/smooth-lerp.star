x, target, frames = 0, 1, 0
while next_frame(0):
    dt, frames = frame_dt(), frames + 1
    paste("lane")

    # The summary gives its rate to three digits.
    expect("the gap", target - x, pow(0.9, 60 * now() if LANE == "with" else frames), within = 2e-4)
    if x >= 0.9 - SLACK:
        report("time_to_90", now())
        break
