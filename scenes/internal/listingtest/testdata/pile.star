step = step_world

def draw(blend):
    pass

while next_frame(0):
    dt = frame_dt()
    paste("loop")
