wall, stops = (297, 325), []

def touches(x, wall):
    return x >= wall[0] - SLACK and x <= wall[1]

def stop():
    stops.append(True)

# The hitch comes in the frame that would take the ball past 275.
x, largest, stalled = 0, 0, False
cap = setting("max-dt") if LANE == "with" else float("inf")
while not stops and x < 410:
    stalls = not stalled and x + 216 * min(usual_dt(), cap) >= 275
    stalled = stalled or stalls
    if not next_frame(0.5 if stalls else 0):
        break
    dt, before = frame_dt(), x
    paste("lane")
    largest = max(largest, x - before)
report("largest_move", largest)
report("tunnelled", int(x > wall[1]))
