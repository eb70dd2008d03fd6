def frame(ball, dt):
    h = 1 / SIM_RATE
    mem = ball.memory
    dt = min(dt, MAX_FRAME)
    acc = mem.get("acc", 0) + dt
    due = int((acc + 1e-9) / h)
    mem["acc"] = acc - due * h
    for i in range(min(due, MAX_STEPS)):
        mem["old"] = ball.y
        step(ball, h)
    old = mem.get("old", ball.y)
    t = mem["acc"] / h if INTERPOLATION else 1
    ball.drawn_y = old + (ball.y - old) * t
