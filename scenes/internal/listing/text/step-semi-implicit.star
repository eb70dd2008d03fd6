v += pull(x) * dt
x += v * dt
