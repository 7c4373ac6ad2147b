id: baseline-happiness
name: Baseline happiness
summary: Get to know the plain contentment that needs no occasion.
category: starting-the-day
suits: [rest, see-hear-feel, nurture-positive, do-nothing, focus-out]
never: []
examples:
  - I want to be happier in general
  - nothing's wrong, I just feel kind of meh
  - want to feel content with what I have
  - I keep thinking I'll be happy when things change
  - my happiness depends too much on how the day goes
  - would like a steadier sense of wellbeing
  - life is fine so why aren't I happier
  - tired of chasing the next thing
  - want to raise my everyday happyness
  - the buzz of good things wears off so fast
  - feeling quietly content and want to deepen it
  - nothing ever feels like enough
  - want to be ok for no particular reason
  - looking for lasting contentment, not a quick boost
  - my default mood is a bit flat
  - just want to be more satisfyed with ordinary life
  - my life is fine but I feel a bit empty
tips:
  - Contentment is often quiet enough to be mistaken for nothing much.
  - Judge a practice like this over months of ordinary days, never by one sitting.
  - If flatness lasts for weeks or takes the taste out of everything, tell a doctor or someone you trust.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. Nothing special needs to happen here. We are interested in how it is when nothing special is happening.
      - Hello. Most of life takes place between the big events, and this is some time for that part.
      - Welcome to a fairly ordinary moment. There are a great many of these, so they are worth getting to know.
  - id: settle
    role: settle
    wordings:
      - Any reasonably comfortable position will do. It does not have to be the best one. [pause 4s] Let your eyes be as they are, open included. If it stops being good enough, move, or stop altogether.
      - Something is already holding you up, and has been all along. You might let your hips rely on it. [pause 4s] Your eyes can stay open, and there is no need to keep still or stay to the end.
      - Be here the way you would be at an old friend's kitchen table. Let your arms land where they land. [pause 3s] Your eyes can be open, and you can shuffle about or leave when you like.
  - id: arrival
    role: arrival
    purpose: Acknowledge how life feels to the listener lately, and ask nothing more of it.
    words: 46
    wordings:
      - However life has been feeling lately, some of that has come in with you. It does not need to go up a notch before you can begin.
      - You have your own circumstances today, some chosen and some not. They can all stay as they are while you spend a little time here.
      - What you came in with is part of how things are at the moment. There is no need to give it a score out of ten.
      - situation: nothing is wrong but I just feel flat / feeling meh / not sad, not happy, just blah
        text: Things can be fine on paper and still taste of very little. You do not need a reason for that, or an apology. Flat is allowed here too.
      - situation: I keep thinking I'll be happy once I get the next thing / I'll be happy when I finally get there / nothing I achieve is ever enough / tired of chasing the next thing
        text: Perhaps happiness keeps being moved to just after the next thing. That makes for a lot of waiting. For now you can be here, with the next thing still not done.
      - situation: my mood goes up and down with every little event / my moods are a rollercoaster / my happiness depends on how the day goes
        text: It is tiring when each small event gets a vote on your whole day. Wherever the last one left you, you can begin from there, high or low.
      - situation: I have a good life and feel guilty for not being happier / I should be happy with all I have, but I'm not
        text: Having much to be thankful for does not make a feeling come on demand. If guilt has joined in, it can be here too. You do not owe anyone a mood.
      - situation: I feel content and peaceful today, nothing to fix / life is good and I feel calm / quietly happy / feeling cozy and peaceful / pretty good, no complaints
        text: It sounds as though things are quietly all right. People seldom stop to mention that. You can keep it company here, without making it into anything more.
      - situation: every day feels the same, just routine / stuck in a rut / same old, day after day / I'm bored
        text: When the days are much alike, they can slide by with little to hold on to. If this feels like more of the same, that is a fine place to start.
      - situation: whenever I'm happy I wait for something to go wrong / things are going too well and it can't last
        text: If good times have ended suddenly before, ease may put you on guard. That makes some sense. You can be a little all right and a little watchful, both together.
      - situation: I want to feel content with what I have / looking for a steadier kind of happiness
        text: You are after something quieter than a good day, and longer lasting. That is a reasonable thing to want. It need not be found in the next few minutes.
  - id: no-occasion
    role: theme
    wordings:
      - Some happiness needs an occasion, and some is just the absence of a complaint. The second kind is easy to miss. It may pass through as you practice.
      - Nobody celebrates a tooth that does not hurt. A good deal of being well is like that, going on quietly with no thanks from anyone.
      - If this feels like nothing much, there is no hurry to improve it. Nothing much, given some time, is occasionally rather nice to be in.
  - id: the-next-thing
    role: theme
    wordings:
      - The mind likes to say that this would be perfect with one small change. It will say the same after the change. You can let it talk, and carry on.
      - You may find yourself waiting for the good part of the meditation. There is no later part being kept from you. This is the thing itself.
      - Wanting more is an old human habit, and you need not be rid of it. Just now, though, nothing has to be fetched or added for you to continue.
  - id: room-for-moods
    role: theme
    wordings:
      - Nobody is happy all the time, and you are not being asked to be the first. A low moment fits in this practice as well as a light one.
      - Your mood may have shifted several times since you began. You have been here for all of them, and none needed your help to come or go.
      - Checking whether you are happy yet is a bit like opening the oven. You can leave the question alone, and be on decent terms with whatever is here.
  - id: intention
    role: intention
    purpose: Offer one ordinary moment today in which to let things be enough.
    words: 46
    wordings:
      - Somewhere in what you have ahead, there will be a moment when nothing is wrong. If you catch it, you might say to yourself that this will do.
      - Among the things you usually do, pick one that you quietly like. Let it take its full time today, with nothing else going on alongside.
      - Whatever today brings, there will probably be a little waiting in it. You could leave one wait unfilled, and find out whether it is so bad.
      - situation: I'm always chasing the next goal and never satisfied / I'll be happy once I get the next thing
        text: When you next finish something, however small, wait before you reach for another. Let it be finished for as long as a sip of water takes.
      - situation: life feels dull and I don't enjoy much lately / I just feel flat / nothing is fun anymore
        text: You might try one thing you used to like, without requiring yourself to enjoy it. If the dullness has gone on a long while, tell someone you trust.
      - situation: one small setback ruins my whole day
        text: When something goes wrong, you could give it its true size. Name the thing that happened, and then name two things it has left untouched.
      - situation: I'm doing well and want to appreciate it / I feel content today
        text: Perhaps write down a line about what an ordinary good day is like just now. Put in the small details, since those are the first to be forgotten.
      - situation: I keep buying things I don't need / shopping to cheer myself up
        text: Next time something new calls to you, you might first pick up a thing you once wanted just as much. Spend a little while enjoying that one.
  - id: close
    role: close
    wordings:
      - That was all there was to it. May the rest of today have some plain, unremarkable good in it.
      - We can stop here, with nothing added and nothing missing from the practice. Go on at an easy pace.
      - This ordinary moment is ending, and another is right behind it. You are welcome in that one too.
