# Each block is the range of x in which the hero is over it, and its height.
blocks = [(250, 430, 73), (555, 587, 150)]
hero, prev, camera = vec(60, 0), vec(60, 0), vec(60, 0)
presses = [8 / 6, 26 / 6]
game = dict(rise = 0, take_off = 0, peak = 0, jumps = 0, grounded = True)

def blocks_at(x):
    return [b for b in blocks if x > b[0] + SLACK and x < b[1] - SLACK]

def step(dt):
    prev.x, prev.y = hero.x, hero.y
    if presses and started_by(presses[0]):
        presses.pop(0)
        if game["grounded"]:
            game.update(rise = 480, take_off = hero.y, jumps = game["jumps"] + 1)
    ground = max([0] + [b[2] for b in blocks_at(hero.x)])
    game["rise"] -= 1440 * dt
    hero.y += game["rise"] * dt
    game["grounded"] = hero.y <= ground
    if game["grounded"]:
        hero.y, game["rise"] = ground, 0
    game["peak"] = max(game["peak"], hero.y - game["take_off"])
    if started_by(2 / 6) and not started_by(5):
        hero.x = min(710, hero.x + 150 * dt)
    for left, _, height in blocks_at(hero.x):
        if hero.y < height - SLACK:
            hero.x = left

crossed, game_time, last = False, 0, 0
while next_frame(0):
    dt, camera_before = frame_dt(), camera.x
    paste("each frame")
    if hero.x >= 485 - SLACK and not crossed:
        crossed = True
        report("crossing_time", now())

    game_time += dt
    blend = 1
    if setting("fixed-timestep") and setting("interpolation"):
        blend = (game_time + SLACK) * 60 % 1
    expect("the drawn place", x.x, lerp(prev.x, hero.x, blend))
    kept = pow(0.9, 60 * frame_dt() if setting("smooth-lerp") else 1)
    expect("the camera's distance", x.x - camera.x, kept * (x.x - camera_before))

report("peak_height", game["peak"])
report("final_x", hero.x)
report("jumps", game["jumps"])
