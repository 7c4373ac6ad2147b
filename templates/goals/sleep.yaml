id: sleep
name: Sleep
summary: Lie down and rest, whether or not sleep comes.
category: winding-down
suits: [rest, feel, do-nothing, nurture-positive]
never: [auto-move, focus-out, see, gone]
ending: fade
examples:
  - I can't sleep
  - its 3am and im wide awake
  - in bed and my brain won't shut off
  - help me fall asleep
  - woke up in the night and cant get back to sleep
  - exhausted but wired, been tossing and turning for hours
  - bedtime, lights are off
  - up with insomina again
  - keep checking the clock and counting how many hours I have left
  - jet lagged and lying awake in a hotel
  - just off a night shift and need to get some sleep
  - something to drift off to please
  - baby is finally down and now I can't doze off
  - had a bad dream and want to settle back to sleep
  - been scrolling in bed way too long, need to sleeep
  - good day, ready to turn in for the night
tips:
  - Set the volume low and turn the screen away before you lie down.
  - Turn the clock to the wall, so that there is nothing to calculate.
  - If lying awake becomes a struggle, try somewhere dim and quiet until you feel drowsy.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. There is nothing here that you need to stay awake for, and you may miss as much as you like.
      - Hello. Whatever got done is done, and the remainder can wait. This time is for lying still and being warm.
      - Welcome to bed. You can listen loosely, the way you might hear a quiet voice in another room.
  - id: settle
    role: settle
    wordings:
      - Lie in whatever way you like best, and get the pillow right. [pause 5s] Your eyes can close, or stay open for now. You can turn over whenever you want, or switch this off altogether.
      - Arrange the covers, and let your legs lie where they fall. [pause 5s] There is no need to keep still, or to listen to the end. If your eyes would rather stay open, let them.
      - On your back or on your side, let the bed take the weight of your head. [pause 5s] Eyes open is as good as any other way. Move when you want to, and stop when you have had enough.
  - id: arrival
    role: arrival
    purpose: Acknowledge what the listener has brought to bed, and let it be left unfinished.
    words: 46
    wordings:
      - You have brought whatever is on your mind to bed with you, as people do. None of it has to be finished before you rest.
      - What you have been busy with may take a little while to go quiet. It can trail off in its own time, while you lie here.
      - Whatever kind of day you had, you have reached the lying down part of it. Very little is needed from you from here on.
      - situation: my mind is racing with everything I have to do tomorrow / can't stop thinking about my to do list / my brain won't shut up about work / I shut my eyes and see work emails / lying in bed planning
        text: The mind may be making lists, now that it finally has you to itself. Very little on them can be done from a pillow. They can stay half made.
      - situation: it's 3am, I woke up in the middle of the night again / wide awake at 4am / woke up and can't get back to sleep / half past two and still up / awake before dawn again
        text: Here you are, awake when you would rather not be. Sleep often comes in pieces, with gaps between them. You can spend this gap lying comfortably, without working out the time.
      - situation: I've slept badly for weeks and I dread another night awake / insomnia again, night after night
        text: After enough hard nights, even the bed can feel like a place of effort. You may be very tired of trying. Nobody is asking you to try just now.
      - situation: I'm lying in bed replaying something that happened today / going over a conversation from today
        text: Something may be going around again, with the same lines in the same order. You have given it a fair hearing. It can be left as it is, without a better ending.
      - situation: I had a nightmare and I'm uneasy about going back to sleep / woke from a bad dream
        text: A bad dream can leave its mood behind for a while. This is your pillow, and these are the real covers. Keep a light on, if that would be a comfort.
      - situation: I feel sad and lonely and the bed feels empty / I miss having them next to me at night / sleeping alone since my husband died / nights are the worst since she died / nobody to say goodnight to
        text: The quiet at bedtime can make an absence very plain. If you are missing someone, or missing company, that can lie here with you. Pull the covers as near as you like.
      - situation: I had a lovely day and I'm too excited to sleep
        text: Good things can keep a person awake too. If you are still humming with it all, enjoy that. It can fade as slowly as it likes, while the body lies here.
      - situation: something big is happening tomorrow and I have to get enough sleep / early start tomorrow and I'm still awake / can't sleep before my exam or interview
        text: Tomorrow matters, and so the night has begun to feel like part of the task. You cannot do any of tomorrow from here. Lying down is all the preparation that is left.
      - situation: I'm exhausted but wired, and my body won't switch off / so tired but I can't switch off / too much coffee
        text: It is possible to be worn out and still running, like an engine left on. You do not have to find the switch. You can lie here while it idles.
      - situation: I'm lying awake worrying about money, bills and the mortgage / can't sleep for worrying about the rent / I don't know how I'll pay the rent or the wages
        text: Money is a hard thing to think about in the dark, when every office is closed. The worry is real, and it can have your attention by daylight. It does not need you tonight.
      - situation: home from a night shift and need to sleep / jet lag, my body is in another time zone
        text: The clock says one thing and your body says another. They may take a while to agree. You can lie here in the meantime, and let this count as night.
      - situation: I can't sleep / tossing and turning / been lying here awake for hours
        text: Sleep has not come yet, and it seldom comes when it is called. You can stop calling. Lying here with nothing to do is already some of what you need.
      - situation: bedtime, the lights are off / ready to turn in for the night / something to drift off to
        text: The day is over, with whatever did and did not get done in it. There is nothing further to see to. You can listen, or let the words go by.
      - situation: hot flushes keep waking me / too hot to sleep / can't get comfortable in bed / pain is keeping me awake
        text: It is hard to rest in a body that keeps interrupting. Change whatever can be changed, the covers or the side you lie on. You can do that as often as you need.
      - situation: the neighbors upstairs are playing loud music / noise through the wall is keeping me awake / the party next door is still going / my partner is snoring
        text: Other people's noise is hard to lie beside, when you did not choose it. You may be listening out for the next sound, and getting annoyed in advance. The listening can be a little less careful.
  - id: no-trying
    role: theme
    wordings:
      - Sleep does not take instructions, so you are excused from giving any. Lying here quietly is the whole of your part in it.
      - Now and then you may check whether you are asleep yet. The answer is always the same, so you can let the question go by.
      - Resting while awake is worth something on its own. You can have this much now, the stillness and the bed, whatever else comes or does not.
  - id: getting-vague
    role: theme
    wordings:
      - If the practice is getting blurry, let it blur. This is one time when losing track is entirely welcome, and nothing needs picking up.
      - Thoughts may start to make less sense, and wander off halfway through. There is no need to go after them, or after these words.
      - You can do this more and more lazily. Half of the effort would be plenty, and after a while, half of that again.
  - id: off-duty
    role: theme
    wordings:
      - Problems often look larger from a pillow. If one comes by, it can be seen to another time, by a version of you who has eaten breakfast.
      - Somewhere, other people are awake and keeping things running. Bread is being baked, and ships are being steered. It is your turn to be off duty.
      - Nothing has to be decided in this bed. Messages can sit unanswered, plans can stay rough, and the dishes are quite used to waiting.
  - id: intention
    role: intention
    purpose: Offer one restful thing to do if the listener is still awake, with no call to act.
    words: 46
    wordings:
      - If you are still awake and what was on your mind comes back, you can tell it that later will do. Then let the pillow have your head again.
      - Should you find yourself awake with whatever you brought to bed, there is nothing to put right. You can go on lying here, feeling the warmth of the covers.
      - If what you have been thinking about keeps you company a while longer, let it murmur. You can rest beside it, without keeping up your end of the conversation.
      - situation: I keep checking the clock and counting the hours left / it's 3am and I'm still awake
        text: If you are still awake in a while, the clock can go unconsulted. Let it be no particular time, and feel where the blanket rests on you.
      - situation: I can't sleep because I'm worried about tomorrow / thinking about everything I have to do tomorrow
        text: If tomorrow comes asking again, you might give it the same soft answer each time. Not yet, you can say, and go on lying here.
      - situation: I keep waking up again and again through the night
        text: If you surface again later, there is no need to start wondering why. Find a comfortable side, and let the bed hold you just as it does now.
      - situation: noise is keeping me awake and I'm getting annoyed / my partner is snoring / loud neighbors / music from upstairs / the party next door is still going
        text: If the sounds go on and you are still awake, none of them needs a reply. They can pass through the room while you stay where it is warm.
      - situation: my body is restless and I can't get comfortable in bed / tossing and turning
        text: If you are still awake and want to turn over, turn as slowly as you can. Fairly comfortable is enough, and you can lie heavily there for a while.
      - situation: I'm lying awake worrying about money, bills and debt / I don't know how I'll pay the rent
        text: If the sums start again, they can stop halfway. The bills will add up to the same by daylight, when there are people to ask.
      - situation: home from a night shift and need to sleep / just got in from working nights and it's morning / I have to sleep during the day
        text: If you are still awake while others start their day, let them get on with it. Your shift is done, and lying in bed is your part now.
      - situation: the bed feels empty and I miss them / nobody to say goodnight to / the house is so quiet since they have gone / sleeping alone since my husband died
        text: If you are still awake and the house seems very silent, you might say goodnight anyway. It can be to someone you miss, or to yourself.
  - id: close
    role: close
    wordings:
      - There is nothing more to follow now. The bed is under you, and you can stay just as you are.
      - There is no need to listen any longer. Awake or asleep, or somewhere in between, you can go on resting.
      - Nothing comes next. Only the pillow, and the covers, and as much rest as happens to come your way.
