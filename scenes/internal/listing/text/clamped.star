# The game calls this once a frame, and dt is how many seconds that frame took.
def frame(ball, dt):
    # A long frame is cut short, and the ball never gets that time back.
    dt = min(dt, MAX_DT)
    # The step cannot be huge now, but its length still follows the frame rate.
    step(ball, dt)
