a = pull(x)
x += v * dt
v += a * dt
