a = pull(x)
x += (v + a * dt / 2) * dt
v += (a + pull(x)) / 2 * dt
