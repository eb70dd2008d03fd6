# The game calls this once a frame, and dt is how many seconds that frame took.
def frame(ball, dt):
    # One step covers the whole frame, so a long frame means a long, coarse step.
    step(ball, dt)
