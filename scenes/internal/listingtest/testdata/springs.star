body = {"x": -0.5, "v": 0.0}
pi = math.pi

def step(dt):
    if dt < SLACK:
        return
    x, v = body["x"], body["v"]
    paste("step")
    body.update(previous = body["x"], x = x, v = v)

def draw(blend):
    body["drawn"] = lerp(body.get("previous", body["x"]), body["x"], blend)

while next_frame(0):
    dt = frame_dt()
    paste("loop")
report("x", body["x"])
report("v", body["v"])
report("drawn_x", body.get("drawn", body["x"]))
