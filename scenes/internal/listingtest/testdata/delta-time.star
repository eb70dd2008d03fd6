x, last = 0, 0
while next_frame(0):
    paste("lane")
    if x >= 280 - SLACK:
        report("finish_time", now())
        break
