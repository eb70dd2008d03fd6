# The game calls this once a frame, and dt is how many seconds that frame took.
def frame(ball, dt):
    # Every step has this one length, whatever the frames do.
    h = 1 / SIM_RATE
    # Whatever the next frame will need goes in this dict.
    mem = ball.memory
    # Without a cap, one long stall could ask for more steps than there is time for.
    dt = min(dt, MAX_FRAME)
    # The ball's clock gains all the time that was kept, so only the cap causes lag.
    now = ball.time + dt
    # The accumulator is this frame's time plus what earlier frames left over.
    acc = mem.get("acc", 0) + dt
    # Go on while a whole step fits, with a nanosecond's grace for rounding.
    while acc >= h - 1e-9:
        # Drawing will need the height before the last step too.
        mem["old"] = ball.y
        # The physics only ever sees h, which is why every run comes out the same.
        step(ball, h)
        # That much time is now spent.
        acc -= h
    # The rest waits for the next frame, and the clock counts it, as it is not lost.
    mem["acc"], ball.time = acc, now
    # Until the first step there is no older height than the present one.
    old = mem.get("old", ball.y)
    # The rest, as a share of a step, says how far on from the old height to draw.
    t = acc / h if INTERPOLATION else 1
    # Blending the two heights smooths the picture and leaves the physics alone.
    ball.drawn_y = old + (ball.y - old) * t
