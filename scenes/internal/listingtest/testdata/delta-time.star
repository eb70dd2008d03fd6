x, last = 0, 0
while next_frame(0):
    dt = frame_dt()
    paste("lane")
    if x >= 280 - SLACK:
        report("finish_time", now())
        break
