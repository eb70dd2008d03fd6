    def whole(t):
        return max(1, math.round(t * REFRESH)) / REFRESH
    owed, misfits = ball.memory.get("snap", (0, []))
    owed += dt
    misfits = misfits[-31:] + [dt - whole(dt)]
    dt, misfit = max(0, owed), 0
    for each in misfits:
        misfit += each
    if abs(misfit) <= 0.64 / REFRESH:
        dt = max(0, whole(owed) + (owed - whole(owed)) / 32)
    ball.memory["snap"] = owed - dt, misfits
