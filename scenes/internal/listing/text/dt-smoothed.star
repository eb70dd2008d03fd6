    recent = ball.memory.get("recent", [])[-7:] + [dt]
    ball.memory["recent"], dt = recent, 0
    for each in recent:
        dt += each / len(recent)
