# The wall stands from 600 to 650. Each dot's x bounces off it as it is added to.
def new_dot():
    dot = dict(at = 0, path = 0, steps = 0, lag = 0, tunnelled = 0, returning = False, through = False, drawn = [])

    def move(x, by):
        dot["path"] += by
        dot["steps"] += 1
        if dot["returning"]:
            x -= by
            if x < SLACK:
                x, dot["returning"] = abs(x) % 600, False
        else:
            x += by
            if x >= 600 - SLACK and not dot["through"]:
                if x <= 650 + SLACK:
                    x, dot["returning"] = 1200 - x, True
                else:
                    dot["through"] = True
                    dot["tunnelled"] += 1
            if x >= 780:
                x, dot["through"] = 0, False
        dot["at"] = x
        return x

    dot["x"] = watched(0, move)
    return dot

tied, variable, fixed = new_dot(), new_dot(), new_dot()
draw = lambda x: fixed["drawn"].append(x * 1)  # a product is a plain number
cap = setting("max-dt") if setting("clamp") else float("inf")
prev, work, most_steps, spiked = 0, 0, 0, not setting("spike")

while work <= 5 + SLACK:
    reach = variable["at"] + 240 * min(max(usual_dt(), work), cap)
    spikes = not spiked and not variable["returning"] and reach >= 600 - SLACK
    spiked = spiked or spikes
    if not next_frame(max(work, 0.5 if spikes else 0)):
        break

    x, dt = tied["x"], frame_dt()
    paste("frame-tied")
    tied["x"] = x
    tied["drawn"].append(tied["at"])

    x, dt = variable["x"], frame_dt()
    paste("variable")
    variable["x"] = x
    variable["drawn"].append(variable["at"])
    variable["lag"] += frame_dt() - dt

    x, dt, fixed["steps"] = fixed["x"], frame_dt(), 0
    paste("fixed")
    fixed["x"] = x
    fixed["lag"] += frame_dt() - dt
    work, most_steps = fixed["steps"] * setting("step-cost"), max(most_steps, fixed["steps"])
    if fixed["path"] < 600 - 1e-6:
        one_step_ago = 240 * max(0, now() - fixed["lag"] - 1 / setting("sim-rate"))
        expect("the drawn place", fixed["drawn"][-1], one_step_ago if setting("interpolation") else fixed["path"])

for name, dot in [("frame-tied", tied), ("variable", variable), ("fixed", fixed)]:
    report("speed", dot["path"] / now(), name)
    report("still_frames", still_percent(dot["drawn"]), name)
    report("tunnelled", dot["tunnelled"], name)
report("lag", variable["lag"], "variable")
report("lag", fixed["lag"], "fixed")
report("max_steps", most_steps, "fixed")
report("spiralled", int(work > 5 + SLACK), "fixed")
