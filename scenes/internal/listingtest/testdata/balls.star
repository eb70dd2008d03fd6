# Unlike the other files, this is a whole script, for the scene itself to run. See common.star for SLACK.
SLACK = 1e-9
round, step_ball = math.round, step

def sum(values):
    total = 0
    for value in values:
        total += value
    return total

def lerp(a, b, t):
    return a * (1 - t) + b * t

def frame(ball, dt):
    def step(h):
        if h >= SLACK:
            ball.memory["latest"] = ball.y, h
            step_ball(ball, h)

    def draw(blend):
        old, h = ball.memory.get("latest", (ball.y, 1))
        ball.drawn_y = lerp(old, ball.y, blend - SLACK / h)

    def fits_refresh(dt, rate):
        misfits.append(dt - max(1, round(dt * rate)) / rate)
        return abs(sum(misfits[-32:])) <= 0.64 / rate

    acc, owed, misfits, recent = ball.memory.get("kept", (SLACK, 0, [], []))
    paste("loop")
    ball.memory["kept"] = acc, owed, misfits, recent
