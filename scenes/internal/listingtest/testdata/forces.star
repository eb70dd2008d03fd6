# The classic four stages, for an acceleration that is the same at each.
def rk4(p, v, a, dt):
    halfway = v + a * dt / 2
    return p + (v + 2 * halfway + 2 * halfway + (v + a * dt)) * dt / 6, v + a * dt

p, v, top_speed = vec(320, 240), vec(0, 0), 0
while next_frame(0):
    dt = frame_dt()
    paste("each frame")
    top_speed = max(top_speed, math.hypot(v.x, v.y))
report("final_x", p.x % 640)
report("top_speed", top_speed)
