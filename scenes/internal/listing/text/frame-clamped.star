step(min(dt, MAX_DT))
