left = min(dt, MAX_FRAME)
while left > 1e-9:
    h = min(left, 1 / SIM_RATE)
    step(h)
    left -= h
