id: better-habits
name: Better habits
summary: Find the small gap between an urge and what you do next.
category: starting-the-day
suits: [feel, see-hear-feel, nurture-positive, gone]
never: []
examples:
  - I want to stop reaching for my phone first thing
  - trying to build a morning routine
  - can't stick to anything for more than a week
  - broke my streak again
  - want to get back to exercising regularly
  - i keep hitting snooze
  - trying to cut down on sugar
  - need more self dicipline with my routines
  - help me stop biting my nails
  - day ten of my new habit and want to keep it up
  - I keep buying stuff online out of habit
  - my resolutions never last
  - cravings keep getting the better of me
  - want to make meditating a daily thing
  - slipping back into old habbits
  - I snack whenever I'm bored and want to change that
tips:
  - Make the new habit so small that you could do it on a bad day.
  - Tie it to something you already do, such as filling the kettle.
  - After a lapse, ask what got in the way, then pick up at the very next chance.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. Habits are made of single occasions, and by turning up you have just added one.
      - Hello. Nobody is becoming a whole new person today. We will do one modest thing, on purpose.
      - Here you are, so the starting is done. The rest can be taken a little at a time.
  - id: settle
    role: settle
    wordings:
      - Your body has probably taken its usual position without asking you. Keep it, or change one thing on purpose. [pause 4s] Open eyes make a perfectly good habit. Moving is fine, and stopping early breaks no rule.
      - Pick a posture easy enough that you would choose it again tomorrow. Let your hands be empty, if they can. [pause 4s] It works with the eyes open too, and you can always adjust or stop.
      - First, get supported, in whatever way suits you. Next, decide about your eyes, which can be open. [pause 3s] That is the whole routine. This is no test of willpower, so move or leave off when you need to.
  - id: arrival
    role: arrival
    purpose: Acknowledge the habit the listener is working with, without praise or blame.
    words: 46
    wordings:
      - You have something in mind that you would like to do more, or less. However that has been going, there is no report to hand in here.
      - Whatever you are working on has had its good days and its other days. You can come to this one without adding them all up.
      - The change you have in mind matters enough to have brought you here. For now it needs no push from you, and you can be as you are.
      - situation: I slipped up again and broke my streak / I fell off the wagon / missed several days after doing so well / I caved last night / slipping back into old habits / hungover and regretting it
        text: A slip can seem to cancel everything before it, but those other times still happened. If you are disappointed, let that be here. It needs no lecture added.
      - situation: I pick up my phone without even thinking / on TikTok for hours again / I can't stop scrolling social media / hours lost to videos on my phone
        text: The reaching may be over before you know it has begun. Those screens were built with great care to do just that. If the itch comes along here, it can.
      - situation: I'm trying to quit smoking or drinking and the cravings are strong / I gave up vaping and I'm dying for one / craving a drink / I really want a cigarette / fighting a sugar craving / said I wouldn't drink this week and I want a glass of wine / tempted to place a bet / I want to order junk food
        text: A craving can be very persuasive, and it always says that it is urgent. You need not win an argument with it. It can make its case while you are here.
      - situation: I can't get myself to exercise even though I want to / no motivation to work out / I keep meaning to go running
        text: You can truly want to do a thing, and truly not feel like it. Most people know that pair well. Both can be here without anyone being called lazy.
      - situation: I start strong and always give up after a week / I never stick to anything / my resolutions never last
        text: Perhaps you know beginnings very well, and the dull stretch that follows. You have also kept coming back, which is easy to overlook. This is one of those times.
      - situation: I've kept my new routine going and feel proud / thirty days in a row and going strong / ninety days sober today
        text: Something may be starting to hold. That took a number of small choices that nobody clapped for. You can be pleased about it here.
      - situation: I want to change everything about my routine at once
        text: There may be a long list of improvements waiting, all due today. That is a lot for one person to be told. The list can wait outside for now.
      - situation: I keep snacking when I'm not hungry / biting my nails again / I keep shopping online / I stay up too late every night
        text: A habit can be halfway done before you are consulted. It probably does something for you, or once did. You can be curious about that here, with no promises to make.
      - situation: I'm trying to build a new routine / I want to make this a daily habit
        text: A habit is made of single occasions, and none of them feels like much. You do not have to do all the coming days now. Only this one is here.
  - id: the-gap
    role: theme
    wordings:
      - An urge and an action usually come so near together that they seem like one thing. Practice is slow enough that you may sometimes find a gap between them.
      - At some point here, you may want to be off doing something else. That wanting is a small cousin of every habit. It can visit without being obeyed.
      - A habit likes to go ahead without consulting you. Any time you happen to catch one starting, here or elsewhere, you get a say.
  - id: starting-again
    role: theme
    wordings:
      - You will probably drop this practice several times before it is over. Picking it up without a scolding is the same skill you need after a missed day.
      - No streak is being counted here. However long you were away with your thoughts, carrying on costs the same, which is very little.
      - Being harsh with yourself can feel like doing something about it. Mostly it makes coming back less inviting. Here you can try simply resuming, with no speech.
  - id: ordinary-repeats
    role: theme
    wordings:
      - This may not feel like much, and one repetition rarely does. A path across a field is made by people who were only going somewhere.
      - You do not have to be in the mood for this to count. A halfhearted practice is still a practice that took place.
      - If this has become a little dull, you are in the part where habits get made. Nothing special is required of you, beyond roughly what you are doing.
  - id: intention
    role: intention
    purpose: Offer one very small step toward the habit, tied to a time or a place.
    words: 46
    wordings:
      - Think of the change you have in mind, and find its smallest version. Then pick something you already do each day, and let the new thing come right after.
      - For whatever you are working on, you might move one object. Put what helps within easy reach, or what tempts you a little farther off.
      - The habit you care about will probably reach its usual fork today. When it does, you could wait for a slow count of five, and then choose.
      - situation: I want to spend less time scrolling on my phone / too much social media and screen time
        text: You might give your phone a place to stay that is just out of reach. When you go to get it, say to yourself what you are getting it for.
      - situation: I missed a few days and feel like quitting / I broke my streak
        text: There is nothing to make up, and no need to do double. Choose the next ordinary chance, and do the easiest version that still counts.
      - situation: I want to start working out regularly / I want to get to the gym
        text: You could set out whatever you need for moving, somewhere you will come across it. Agree with yourself only to begin, and decide about the rest once you have.
      - situation: I give in to cravings when I'm bored or stressed / the cravings are strong / I want a smoke / stress eating
        text: When the pull next comes, you might ask what you are short of. It could be rest, food or company, and you can see to that first.
      - situation: my new habit is going well and I want it to last
        text: While things are going well, you might decide what the habit looks like on a terrible day. Make that version tiny, and keep it ready.
  - id: close
    role: close
    wordings:
      - That makes one more time that you did it. The next can be looked after when it comes.
      - We are done, and it did not need to be perfect. Go gently into the next small choice.
      - This is where we stop. Come back whenever you can, and there will be no questions about the gap.
