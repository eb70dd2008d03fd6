
game = dict(time = 0, steps = 0, drawn = 0)

def step(dt):
    if dt < SLACK:
        return
    game["time"] += dt
    game["steps"] += 1
    game["drawn"] = game["time"]

def draw(blend):
    game["drawn"] = max(0, lerp(game["time"] - h, game["time"], blend))

frame, h = 0, 0
while next_frame(0):
    frame, dt, game["steps"] = frame + 1, frame_dt(), 0
    paste("loop")
    report("time %d" % frame, game["drawn"])
    report("steps %d" % frame, game["steps"])
