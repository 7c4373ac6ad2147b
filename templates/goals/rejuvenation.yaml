id: rejuvenation
name: Rejuvenation
summary: Stop spending energy for a while, and let yourself be looked after.
category: taking-a-break
suits: [rest, do-nothing, flow, auto-move, nurture-positive]
never: []
examples:
  - I feel tired
  - up all night with the baby and I still have the day to get through
  - I'm completely drained
  - need to recharge my batteries
  - running on empty
  - afternoon slump is hitting hard
  - want to feel refreshed
  - no energy left and the day isn't over
  - feeling burnt out and depleted
  - so sluggish, need a pick me up
  - exausted after a long week
  - coffee isn't working anymore
  - jet lagged and need a second wind
  - I feel stale and worn out
  - wiped out from being on the go nonstop
  - want to get my spark back
  - day off and I want to restore my energy
  - need to feel revitalised, im wilting
tips:
  - You may feel more tired at first, because stopping lets you notice it.
  - Water, food, daylight or a nap may be what you need, and meditation does not replace them.
  - If rest never seems to touch your tiredness, it is worth mentioning to a doctor.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. You have been spending yourself on one thing and another. Here, nothing costs very much.
      - Hello. You do not need any energy to do this. Whatever you have left, you can keep.
      - Come in and put it all down. Even the listening can be done with half an ear.
  - id: settle
    role: settle
    wordings:
      - If there is anything to lean on, lean on it. If you can lie down, even better. [pause 4s] Your eyes may stay open, or not bother. Roll over, stretch or stop whenever you feel like it.
      - Your head is a heavy thing to carry around all day. See if something else can hold it for now. [pause 5s] Open eyes are fine, and so are yawning, moving and leaving the rest for later.
      - Find the position that takes the least from you. Your legs can have the time off too. [pause 4s] You can rest with your eyes open. Nothing says you must keep still, or see this through.
  - id: arrival
    role: arrival
    purpose: Acknowledge how much or how little energy the listener has, and let them stop spending it.
    words: 46
    wordings:
      - Whatever you have been doing has taken its share of you. You can arrive with as much or as little as is left over.
      - You have come from what the day has asked of you so far. For now the asking has stopped, and you can be slow to catch up.
      - However your energy is today, you do not have to put on any more than that. This is a place where low and high are both fine.
      - situation: I'm completely exhausted and running on empty / I'm so drained / no energy left / shattered / I feel tired / wiped out after a long week / worn out / so tired I could cry / running on fumes / dead on my feet
        text: It sounds as though you have been going on very little for a while. You can be exactly that tired here. Nobody needs you to perk up.
      - situation: I've hit a slump and feel heavy and sluggish / afternoon slump / drowsy after lunch / nodding off at my desk / so sluggish, I need a pick me up
        text: Bodies have their slow stretches, whatever the schedule says. If yours has gone heavy, you can stop hauling it along. Let it be heavy on something that can take the weight.
      - situation: I slept badly and I'm dragging myself through the day / up all night with a newborn / only got four hours of sleep / jet lagged
        text: On too little sleep, everything is slightly uphill. You have got yourself this far anyway. If you go hazy here, or nod off, no harm is done.
      - situation: I've been burned out for months / burnout / worn down for a long time now
        text: Tiredness that has built up for so long deserves more than one short rest. This does not have to make up for it all. It can just be a time when nothing more is taken.
      - situation: I'm tired but wired and can't switch off
        text: You may be worn out and still whirring, like a fan just after it is switched off. There is no need to grab the blades. It can take its own time.
      - situation: I feel guilty whenever I stop to rest
        text: Perhaps stopping comes with a voice that lists what you should be doing. It can recite its list. You are allowed to rest before everything is finished.
      - situation: I finally have some free time to recharge / day off and I want to restore my energy
        text: Perhaps a little space has opened up at last. You do not have to make the most of it. Some of it can simply be spilled.
      - situation: I'm recovering from being ill / I have a cold and feel run down / still weak after covid
        text: Being unwell uses up more than it seems to, and strength comes back on its own schedule. You do not have to be better yet. Do this as feebly as you like.
  - id: not-a-job
    role: theme
    wordings:
      - Rest can turn into one more thing to do properly. If that has happened, you might do this a bit worse, and a bit more comfortably.
      - A plant that has been watered does not try to stand up again. It takes as long as it takes. You have no part to play in hurrying this.
      - There is no need to check how much has come back yet. You can go along with the practice at whatever strength you have, even a trickle.
  - id: honest-tiredness
    role: theme
    wordings:
      - Sometimes you only learn how tired you are when you stop. If that is happening, nothing has gone wrong. The news has just had a chance to reach you.
      - Being tired is one thing, and acting as if you were not is a second job. You can give up the second one while you practice.
      - If there is weariness here, it has probably been honestly come by. It can be treated like someone back from a long way off, and given a seat.
  - id: receiving
    role: theme
    wordings:
      - A great deal is being done for you just now. The ground holds, the roof stays up, and your body gets on with its repairs.
      - This time does not have to pay for itself in work later on. It can be for you, the way shade is for whoever happens to be under it.
      - For once, nothing is going out from you to anyone. If a little ease comes in, you do not have to pass it along.
  - id: intention
    role: intention
    purpose: Offer one small way to restore or save energy in what comes next.
    words: 46
    wordings:
      - Before you go back to what is waiting, give your body one plain thing it would like. That might be water, a bite to eat, or some fresh air.
      - Out of whatever is left to do, pick one thing that could be done more simply. Let the simple version be enough, and keep the change.
      - As you return to what you were doing, try going a little slower than you could. If any energy has come back, it need not all be spent at once.
      - situation: I'm drained and still have so much to get through / exhausted and the day isn't over
        text: You might sort what is left into what must happen and what only should. Choose one of the second kind, and let it go until another day.
      - situation: I've been stuck indoors and feel stale
        text: If you can, get yourself to an open door or a window after this. Stay long enough to find out what the air is doing today.
      - situation: I never get any time to recover
        text: Perhaps think of one task that somebody else could take, even once. You could ask them today, in a plain sentence, before you talk yourself out of it.
      - situation: I scroll when I'm tired and feel even worse
        text: Think of one thing that has really left you fresher in the past. Put it within reach now, so that it is the easy choice when you next flag.
      - situation: being around people all day has drained me
        text: See if you can find a little more time today when nobody needs an answer. A shut door would do, or the long way back from somewhere.
      - situation: I hardly slept last night / up all night with the baby
        text: On so little sleep, you might lower the bar for the rest of the day. Pick what has to be done, do it plainly, and take any chance to lie down.
  - id: close
    role: close
    wordings:
      - Come back slowly, with a stretch if one is on offer. If you are still tired, you are allowed more rest.
      - That is all, and there is no need to spring up. Let the next thing come to you.
      - We will end softly here. Whatever you have in reserve now, spend a little of it on yourself.
