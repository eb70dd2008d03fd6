h = 1 / SIM_RATE
acc += min(dt, MAX_FRAME)
due = int(acc / h)
acc -= due * h
for i in range(min(due, MAX_STEPS)):
    step(h)
draw(acc / h if INTERPOLATION else 1)
