# What any client may say without a model, where the profile gives nothing. Model-written.
greeting:
  - I am not sure where to start.
  - Thanks for seeing me.
  - I have not done this before.
  - I nearly cancelled today.
  - It is hard to put into words.
  - I have been meaning to talk about this for a while.
# After a reflection with no question.
agreeing: [Yes., That's it., Pretty much., "Yes, and there's more.", I suppose so., Exactly., "Mm, yes.", That's fair., Right., More or less., "Yes, that's true.", It does seem that way.]
thinking: [Let me think., Good question., Hmm., It's hard to say., I hadn't thought about that.]
goodbye: ["Thank you, it helped to say it out loud.", "Thanks. I will see how the week goes.", "All right. Thank you for listening."]
situation:
  - I have had a lot on my mind lately.
  - I keep going round in circles with it.
  - I have been trying to carry on as normal.
  - I think about it most days.
feelings:
  - I feel worn down by it.
  - I feel tense for a lot of the day.
  - I get frustrated with myself.
  - I feel uneasy, even when things are quiet.
effects:
  - I find it hard to concentrate on other things.
  - I have less patience than I used to.
  - I put off things that I would normally enjoy.
  - I do not have much energy left by the evening.
history:
  - It built up slowly, so I did not notice at first.
  - It has been worse for the last few months.
  - I used to cope with this sort of thing better.
people:
  - I have not told many people about it.
  - I have one friend who would probably listen.
  - I do not like to make a fuss.
helps:
  - I feel a bit better when I get outside.
  - I do better on days that have some routine.
  - I find it easier when I am busy with something practical.
wants:
  - I want to feel more like myself.
  - I would like it to take up less of my day.
  - I want to feel that I have some say in it.
idea:
  - I could see myself trying that.
  - I am not sure it would work for me, but I am curious.
  - I tried something like that once and gave up too soon.
  - I would need to keep it very short.
step:
  - I could set aside ten minutes for myself tomorrow.
  - I could tell one person how things really are.
  - I could write down when it is at its worst this week.
  - I could do one of the things that help, just once.
  - I could pick one evening and keep it free.
