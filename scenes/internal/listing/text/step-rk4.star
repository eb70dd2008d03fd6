h = dt / 2
a = pull(x)
b = pull(x + v * h)
c = pull(x + (v + a * h) * h)
d = pull(x + (v + b * h) * dt)
x += (v + (a + b + c) * dt / 6) * dt
v += (a + 2 * (b + c) + d) * dt / 6
