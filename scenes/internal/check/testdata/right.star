def frame(ball, dt):
    h, memory = 1 / SIM_RATE, ball.memory
    acc = memory.get("acc", 0) + min(dt, MAX_FRAME)
    held = memory.get("held", 0) + ball.presses
    while acc >= h:
        memory["old"] = ball.y
        step(ball, h, held)
        acc, held = acc - h, 0
    memory.update(acc = acc, held = held)
    old = memory.get("old", ball.y)
    ball.drawn_y = old + (ball.y - old) * acc / h
