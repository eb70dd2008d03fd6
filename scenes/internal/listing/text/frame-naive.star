step(dt)
