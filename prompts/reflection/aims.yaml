# What the model's question is to be about.
experience: what that is like for them
plainly: what that is like for them
gently: how they are doing with it today
good: what is good about it
need: what they would like from a few quiet minutes
more: what else matters to them here
none: what they notice now
