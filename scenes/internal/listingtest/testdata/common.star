# This opens every scene's file. The test itself provides:
#
#   paste(name)        a line that is replaced by the listing of that name
#   next_frame(least)  moves on by a frame of that length or more; False at the end
#   frame_dt(), now()  that frame's length, and when it ends
#   usual_dt()         how long the next frame would be
#   report(metric, value[, lane])  a number to compare with the scene's
#   watched(x, add)    a number whose "+ d" is add(x, d)
#   step_world(dt)     steps a world that is too large to write here
#   vec(x, y), held(), setting(name), math, LANE, DURATION and SLACK

exp, log, pow = math.exp, math.log, math.pow

# The loops of sim count a step as due SLACK early, so that rounding loses none.
# Nor do they take a shorter step than that, which is why a file's step passes one over.
acc = SLACK

# What the dt filters keep, and two functions that Python has and Starlark lacks.
owed, misfits, recent = 0, [], []
round = math.round

def sum(values):
    total = 0
    for value in values:
        total += value
    return total

def fits_refresh(dt, rate):
    misfits.append(dt - max(1, round(dt * rate)) / rate)
    return abs(sum(misfits[-32:])) <= 0.64 / rate

def lerp(a, b, t):
    return a * (1 - t) + b * t

def started_by(time):
    return now() - frame_dt() >= time - SLACK

def still_percent(places):
    moves = [b - a for a, b in zip([0] + places, places)]
    return 100 * len([m for m in moves if abs(m) < 1e-5]) / max(1, len(places))

# For what is drawn and not measured. The picture tests hold the scene to the same closed forms.
def expect(what, got, want, within = 1e-5):
    if not abs(got - want) <= within:
        fail("at %g s, %s is %g, want %g" % (now(), what, got, want))

