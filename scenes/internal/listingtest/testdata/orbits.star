pi, e = math.pi, setting("eccentricity")
mu = pow(2 * pi / setting("period"), 2) * pow(3, 3)
body = {"x": vec(3 * (1 + e), 0), "v": vec(0, math.sqrt(mu * (1 - e) / (3 * (1 + e))))}

def length(x):
    return math.hypot(x.x, x.y)

def step(dt):
    x, v = body["x"], body["v"]
    paste("step")
    body.update(x = x, v = v)

def draw(blend):
    pass

while next_frame(0):
    dt = frame_dt()
    paste("loop")
report("x", body["x"].x)
report("y", body["x"].y)
report("vx", body["v"].x)
report("vy", body["v"].y)
