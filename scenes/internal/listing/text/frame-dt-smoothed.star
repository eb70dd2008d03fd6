recent = recent[-7:] + [dt]
dt = sum(recent) / len(recent)
