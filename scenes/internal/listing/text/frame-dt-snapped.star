def whole(t):
    return max(1, round(t * REFRESH)) / REFRESH
owed += dt
misfits = misfits[-31:] + [dt - whole(dt)]
dt = max(0, owed)
if abs(sum(misfits)) <= 0.64 / REFRESH:
    dt = max(0, lerp(whole(owed), owed, 1 / 32))
owed -= dt
