h = 1 / SIM_RATE
acc += min(dt, MAX_FRAME)
while acc >= h:
    step(h)
    acc -= h
draw(acc / h if INTERPOLATION else 1)
