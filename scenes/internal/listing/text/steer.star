# The game calls this once a frame, with the held keys and the frame's seconds.
def frame(player, keys, dt):
    # A stall must not turn into one enormous move.
    dt = min(dt, MAX_DT)
    # Right is 1 and left is -1, so holding both cancels out.
    dx = int(keys.right) - int(keys.left)
    # On a screen y grows downwards, so down is the positive key.
    dy = int(keys.down) - int(keys.up)
    # A diagonal is 1.41 long, and with no key held the 1 avoids dividing by zero.
    length = math.hypot(dx, dy) or 1
    # Acceleration times dt is the speed gained, the same in any direction.
    push = ACCELERATION * dt / length
    # With exp, two short frames take away just as much speed as one long one.
    keep = math.exp(-DRAG * dt)
    # The keys add to the velocity, and then drag takes its share.
    vx = (player.vx + dx * push) * keep
    # The other axis follows the same rule.
    vy = (player.vy + dy * push) * keep
    # Speed is the length of the velocity, in pixels a second.
    speed = math.hypot(vx, vy)
    # A limit on each axis alone would let diagonals go faster.
    if speed > MAX_SPEED:
        # This ratio brings the speed down to exactly the limit.
        vx *= MAX_SPEED / speed
        # Scaling both axes alike keeps the direction.
        vy *= MAX_SPEED / speed
    # Pixels a second times seconds is pixels, at any frame rate.
    x = player.x + vx * dt
    # Moving by the new velocity, not the old one, is semi-implicit Euler.
    y = player.y + vy * dt
    # The side walls have the last word on x.
    player.x, player.vx = box(x, vx, WIDTH)
    # The top and bottom walls do the same for y.
    player.y, player.vy = box(y, vy, HEIGHT)

# One function keeps the disc in the field along either axis.
def box(at, v, size):
    # This is the nearest place where the whole disc is inside.
    to = min(max(at, RADIUS), size - RADIUS)
    # If that is somewhere else, the disc has run into a wall.
    if to != at:
        # A bounce is one event rather than a rate, so it takes no dt.
        v *= -0.4
    # The caller gets back both the position and the velocity.
    return to, v
