
body, prev, cam = vec(0, 0), vec(0, 0), vec(0, 0)

def divmod(a, b):
    return int(a / b), a - int(a / b) * b

def step(dt):
    prev.x = body.x
    body.x += 240 * dt

frames = []
while next_frame(0):
    dt = frame_dt()
    paste("frame")
    frames.append((now(), drawn - cam.x, cam.x - 240 * now()))

last_second = [f for f in frames if f[0] > DURATION - 1 + SLACK]
for i, metric in [(1, "runner_shake"), (2, "world_shake")]:
    places = [f[i] for f in last_second]
    report(metric, max(places) - min(places))
