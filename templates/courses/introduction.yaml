id: introduction
name: Two weeks to begin
summary: Fourteen short sits that teach three skills, one idea a day, from listening for five minutes to a practice of your own.
tips:
  - A missed day costs nothing. Carry on from where you were.
  - Any day can be repeated, and any technique that unsettles you can be left out.
  - Sitting straight after something you already do each day makes it easier to remember.
days:
  - title: Three skills
    goal: be-more-present
    technique: hear
    minutes: 5
    guidance: full
    lesson: three-skills
    homework: Once today, stop where you are and listen to three sounds, one after another.
  - title: Concentration
    goal: better-habits
    technique: see
    minutes: 6
    guidance: full
    lesson: concentration
    homework: Give one ordinary object half a minute of looking, and begin again each time you drift.
  - title: Sensory clarity
    goal: baseline-happiness
    technique: feel
    minutes: 7
    guidance: full
    lesson: clarity
    homework: The next time you hold a drink, find three different sensations in holding it.
  - title: Choosing where to look
    goal: positivity
    technique: focus-out
    minutes: 8
    guidance: full
    lesson: turning-away
    homework: On a short, familiar route, name what you see, hear and feel around you as you go.
  - title: What thoughts are made of
    goal: be-more-present
    technique: see-hear-feel
    minutes: 8
    guidance: full
    lesson: thoughts
    homework: Catch one worry or plan today, and ask whether it came as pictures, as words, or as both.
  - title: Equanimity
    goal: baseline-happiness
    technique: see-hear-feel
    minutes: 10
    guidance: full
    lesson: equanimity
    homework: Choose one small annoyance, such as a slow line, and let it be annoying for ten seconds.
  - title: Rest
    goal: deep-relaxation
    technique: rest
    minutes: 10
    guidance: medium
    lesson: rest
    homework: Between two tasks, find one thing that is already quiet or at ease, and enjoy it briefly.
  - title: Something good, on purpose
    goal: positivity
    technique: nurture-positive
    minutes: 10
    guidance: medium
    lesson: positive
    homework: Silently wish one person well today, without telling them.
  - title: Practice in motion
    goal: express-yourself
    technique: auto-move
    minutes: 10
    guidance: medium
    lesson: movement
    homework: During a chore you know well, notice how much of it gets done without your instructions.
  - title: Meeting emotion
    goal: express-yourself
    technique: feel
    minutes: 12
    guidance: medium
    lesson: emotion
    homework: When a mild emotion comes today, pleasant or not, notice whether it shows anywhere in the body.
  - title: Flow
    goal: rejuvenation
    technique: flow
    minutes: 12
    guidance: medium
    lesson: flow
    homework: Spend a minute with something that moves, such as steam, leaves or music, and follow only the change.
  - title: Gone
    goal: baseline-happiness
    technique: gone
    minutes: 12
    guidance: medium
    lesson: gone
    homework: Listen to one everyday sound right to its end. If endings unsettled you, repeat day four instead.
  - title: Doing nothing
    goal: deep-relaxation
    technique: do-nothing
    minutes: 15
    guidance: light
    lesson: nothing
    homework: Take two minutes with no task, no phone and no technique, and let them go however they go.
  - title: A practice of your own
    goal: be-more-present
    technique: see-hear-feel
    minutes: 20
    guidance: light
    lesson: daily-life
    homework: Choose a technique, a time and a length for this week, and one daily moment for a few seconds of practice.
passages:
  - id: three-skills
    role: lesson
    wordings:
      - This is the first of fourteen days, and they train three skills. Concentration is attending to what you choose. Clarity is noticing its details. Equanimity is letting it be there without a fight. [pause 2s] You already have a little of each. We will begin with sound, because it comes to you without being fetched.
      - Over fourteen days you will practice three things. One is keeping attention where you want it, which is concentration. One is telling what is really there, which is clarity. And one is neither pushing nor pulling at it, which is equanimity. [pause 2s] There is nothing to memorize. A few minutes with your ears will use all three.
  - id: concentration
    role: lesson
    wordings:
      - Day two is about concentration. People often expect it to be a tight grip that never slips. It is more like a visit, a few seconds long, that you make again and again. [pause 2s] You will wander off today, probably many times. Each time you notice and start over, you have done the exercise once more.
      - On this second day, we take up the first skill, concentration. It comes in small pieces. If you are with one thing for three seconds, that was the real article, and it still counts after you get distracted. [pause 2s] So you need not aim for six unbroken minutes. Aim for a few good seconds, fairly often.
  - id: clarity
    role: lesson
    wordings:
      - Day three brings the second skill, sensory clarity. From a distance, a hillside is just green. Closer up, it turns out to be separate trees. [pause 2s] Experience is like that. What you call tired, or comfortable, is made of several smaller things. Today you get a little nearer, and find out what some of them are.
      - This is the third day, and the skill is clarity. It has two parts, detecting what is faint, and telling one thing from another. A cook does both when tasting a soup. [pause 2s] You do not need a calm mind for this, or anything unusual to happen. One detail you had not noticed before is a good day's work.
  - id: turning-away
    role: lesson
    wordings:
      - By day four, you have tried three senses, one at a time. Today they come together, all pointed at the world around you. [pause 2s] This one is worth keeping in your pocket. If a later practice is ever too much, or a day is, you can come here. Turning away from something hard is as much a skill as turning toward it.
      - This is the fourth day, and before we go further, here is a way home. Meditation is not always pleasant, and sometimes it stirs up more than you want. You never have to push through that. [pause 2s] What you learn today uses only your surroundings, so you can switch to it at any point, in any session.
  - id: thoughts
    role: lesson
    wordings:
      - Day five is about thinking, which you may have been treating as the enemy. Taken all at once, a worry can seem like one large, solid thing. Taken strand by strand, it is often a glimpse, a remark and a twinge. [pause 2s] Today nothing is out of bounds, so nothing can be a distraction.
      - On the fifth day, we open every door at once. Until now, you chose a part of experience and left the remainder alone. Today anything qualifies, even a daydream about lunch. [pause 2s] There is a difference between being inside a thought and noticing that one is going by. You may catch that difference only once or twice, and that is a start.
  - id: equanimity
    role: lesson
    wordings:
      - Day six brings the third skill, equanimity. When something is unpleasant we tend to brace, and when it is pleasant we tend to cling. Equanimity is doing a little less of both. [pause 2s] It is not the same as not caring. You can let a feeling be here, and still act to change what caused it. The technique is yesterday's, with that one addition.
      - This is the sixth day, and the last of the three skills is equanimity. An itch is one thing, and the quarrel with the itch is another. Today, see if you can have the first with less of the second. [pause 2s] Start with small discomforts, and move if something hurts. When you cannot help resisting, let the resisting be allowed as well.
  - id: rest
    role: lesson
    wordings:
      - This is day seven, and you have met all three skills. From here on, we take them to new places, and I will talk a little less. [pause 2s] Attention is drawn to whatever is loud or wrong, and it passes over a great deal that is neither. Today is for all of that.
      - You have reached the seventh day, which seems a good one for resting. So far you have noticed things that happen. Today you notice where not much is happening, like the margins around a page. [pause 2s] It takes the same three skills, since quiet things are easy to miss. There will be more silence from now on, too.
  - id: positive
    role: lesson
    wordings:
      - For a week you have taken experience as it came. On day eight, you add something of your own. The mind rehearses all day anyway, and for once you get to choose the material. [pause 2s] If you feel nothing much, or even the opposite, you are still doing it properly.
      - The second week begins with a different kind of practice, more like gardening than birdwatching. You plant one thing and look after it. [pause 2s] Concentration keeps you with it. Clarity picks up any small response. And equanimity is for the days when nothing seems to come up, which every gardener has.
  - id: movement
    role: lesson
    wordings:
      - Day nine gets you moving. Stillness is a convenient place to learn, but very little of life is spent there. If the skills only worked while you sat, they would not be much use. [pause 2s] Nothing athletic is coming. Whatever you can do comfortably, however slight, is the right size for today.
      - This is the ninth day, and you are excused from keeping still. Some people find that attention comes more easily in motion, and you may be one of them. [pause 2s] Until now you have mostly been receiving, as sights and sounds came in. Today you bring the same interest to something going out, an action of your own.
  - id: emotion
    role: lesson
    wordings:
      - On day ten we revisit the body, this time with an interest in emotion. A mood usually comes with a story about why. Today you can leave the story aside, and notice only how the mood is felt. [pause 2s] Keep to mild ones. If something strong arrives, remember day four, and turn to the things around you.
      - This is the tenth day. Last week you practiced equanimity on small discomforts, and today you might try it with a small emotion. Impatience will do, or a bit of contentment. [pause 2s] There is no need to dig for anything old or painful. You can touch a feeling briefly, leave it for something neutral, and return only if you want to.
  - id: flow
    role: lesson
    wordings:
      - Day eleven builds on clarity. When you stayed with something last week, you may have found that it would not quite hold still. Today that becomes the subject. [pause 2s] Some people find this refreshing, and some find it a little disorienting. Go lightly, with your eyes open if you like. The outward practice from day four is always there instead.
      - This is the eleventh day. We say a pain, or a mood, as though these were objects, like a brick. Seen closely, they are often more like weather. [pause 2s] You do not have to believe that, only to check. Begin with something easy and outside you. And if you would rather repeat an earlier day, that is a sound choice.
  - id: gone
    role: lesson
    wordings:
      - Yesterday was about change, and day twelve is about one moment in it. We nearly always notice when things arrive, and hardly ever when they leave. So life can seem fuller of trouble than it is. [pause 2s] Keep to little things today, such as a passing noise. If you are grieving, or feeling unreal, this one can wait for another time.
      - This is the twelfth day, and its practice does not suit everyone. If you have had a recent loss, or feel far away from things, you might simply listen to sounds instead. [pause 2s] Otherwise, think how a fridge is often noticed only when it stops humming. That small surprise is all we are looking for, and there is nothing grand about it.
  - id: nothing
    role: lesson
    wordings:
      - For twelve days you have been making an effort, and on day thirteen you put it down. It is like coasting on a bicycle, after some pedaling. [pause 2s] You may feel clear, or you may daydream throughout, and neither is a verdict. There will be long silences. If you want something to hold, any earlier practice will do.
      - This is the thirteenth day. By now you may have an inner supervisor, who checks how well you are meditating. Today the supervisor has the day off. [pause 2s] Some people love this practice, and others miss having a task. Both are useful to know about yourself. I will say very little, and you can end early if you wish.
  - id: daily-life
    role: lesson
    wordings:
      - This is day fourteen, and the longest sit, with the fewest words from me. You now have several techniques, and all of them train the same three skills. So keep whichever you will actually do. [pause 2s] A few minutes on most days is a practice. So is ten seconds while the kettle boils. We finish with one you know.
      - You have come to the last of the fourteen days. From here, practice can take two forms. There is time set aside, like this, and there are odd moments, in a doorway or on a bus. Each helps the other. [pause 2s] You will lapse, as everyone does, and you already know how to begin again. Today's sit is mostly yours.
