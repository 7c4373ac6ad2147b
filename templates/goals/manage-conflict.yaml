id: manage-conflict
name: Manage conflict
summary: Find your footing in a disagreement, and choose your next move.
category: socializing
suits: [feel, see-hear-feel, focus-out, rest, nurture-positive]
never: [gone, flow, do-nothing]
examples:
  - just had a fight with my partner
  - still fuming after that argument
  - my coworker and I keep clashing
  - we have the same row over and over
  - I get defensive the second I'm criticized
  - about to fire off an angry reply
  - my roommate and I are at war over the dishes
  - I lose my temper in arguments
  - stuck in the middle of a family feud
  - cant stop replaying our arguement
  - my neighbor is driving me up the wall
  - we're giving each other the silent treatment
  - things got heated about politics at dinner
  - I always cave when people disagree with me
  - want to stop bickering with my sister
  - so much tention between me and my boss since we fell out
tips:
  - When you are too heated to listen, ask for a break and say when you will be back.
  - Understanding someone's view does not commit you to agreeing with it.
  - Threats, control and violence are more than a disagreement, so put your safety first and get support.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. Nobody is going to interrupt you here, and nobody is going to tell you that you are overreacting.
      - Hello. You can step out of the disagreement for now, without giving up your side of it.
      - Welcome to neutral ground. There is no case to make here, and no one to make it to.
  - id: settle
    role: settle
    wordings:
      - Find something solid under you. If your hands have made fists, they can open when they are ready. [pause 4s] Nobody is asking you to shut your eyes. Pacing is allowed, and so is walking away from this.
      - Give yourself some space, with your back to a wall if that feels better. There is nobody to square up to. [pause 4s] Keep your eyes open as long as you like. Move or stop, and you will get no argument.
      - If there is heat in you, shake a little of it loose first. Then take any position, and let your teeth come apart. [pause 4s] You set the terms here, including open eyes, moving around and ending early.
  - id: arrival
    role: arrival
    purpose: Acknowledge the disagreement and how it has left the listener, without taking a side.
    words: 46
    wordings:
      - You have some disagreement in mind, and your own feelings about it. They can be as hot or as cool as they are, with no ruling on who is right.
      - Whatever stands between you and someone else has followed you here. It does not need an answer from you at this moment, or a better argument.
      - Something you care about is at stake with another person. You can go on caring about it here, while nothing is being won or lost.
      - situation: I just had a huge row with my husband or wife and I'm still furious / had a huge row with my sister / we had a big fight and I'm still shaking / just argued with my brother and I'm fuming / shouting match with my mum / just had a fight with my partner / things got heated at dinner / about to fire off an angry reply / slammed the door and walked out / we were yelling at each other
        text: The argument may have stopped, but nobody has told your body. Anger takes its own time to leave. It can be here at full strength, with nothing to act on.
      - situation: I keep replaying the argument and thinking of comebacks / still going over the quarrel and what I should have answered
        text: Perhaps you have had the argument several more times since, and done better in each. That is what a stung mind does. No further round is due right now.
      - situation: we keep having the same fight over and over / my partner and I keep having the same argument / we always argue about the same thing / constant bickering over chores / the same row over and over / we keep clashing
        text: You may know both parts by heart, and still find yourself saying your lines. That can be wearying, and a little sad. For now, nobody is giving you your cue.
      - situation: I lost my temper and said things I regret / I said something cruel in the argument / I was horrible to my mother and hung up on her / I snapped at a colleague and regret it
        text: Some words may have come out harder than you meant. You can regret how you said it and still have had a point. Both of those can be here.
      - situation: someone at work keeps undermining me and it's unfair / my colleague takes the credit for what I did / my manager talks down to me / a coworker threw me under the bus / my boss humiliated me in the meeting / passive aggressive coworker
        text: It is wearing to have to stay polite where you feel badly treated. You need not be professional about it here. You can mind as much as you do.
      - situation: I'm caught between two people who are fighting / my parents want me to take sides / stuck in the middle of a family feud
        text: Being in the middle can mean getting pulled from both ends. You may care about everyone involved. Just now you have no messages to carry, and no peace to keep.
      - situation: I freeze and give in whenever there is tension / I cave when people disagree with me
        text: When voices harden, perhaps you go quiet and agree to anything. That may once have been the wisest thing to do. Your own view is still there, and welcome here.
      - situation: a dispute with my neighbor / my roommate is so inconsiderate / my housemate keeps taking my things / my flatmate never cleans up
        text: It is hard to be at odds with someone you cannot simply avoid. Small things may have been adding up for a while. You can put the tally down here without tearing it up.
      - situation: we fell out and aren't speaking / I'm getting the silent treatment
        text: A silence between two people can be louder than the quarrel was. You may be listening for it to end. For now, it is not your move.
      - situation: I'm angry with my brother / so annoyed at my friend / my mother has really upset me
        text: People close to you know just where it hurts, whether they aim there or not. You can be cross with someone and still be tied to them. Neither needs settling now.
  - id: before-replying
    role: theme
    wordings:
      - Between being stung and stinging back, there is a very short interval. Each time something bothers you here and you do not leap, you are spending time in it.
      - A perfect reply may arrive while you practice, wanting to go out at once. It does not have to be sent. If it is any good, it will still be good later.
      - Things come up in meditation, and none of them needs answering. That may be a new experience, if you have lately been answering everything.
  - id: what-it-guards
    role: theme
    wordings:
      - Anger usually stands guard over something, like fairness or a wish to be respected. You do not have to go digging. It may show you, given time.
      - A quarrel about the dishes is seldom only about the dishes. If something softer turns up beneath your own quarrel, it can have a place in this too.
      - Strong feeling is good at telling you that something matters. It is less good at telling you what to do. Here it only has to do the first job.
  - id: steady-and-firm
    role: theme
    wordings:
      - Growing steadier does not mean you have conceded anything. You can ease right off in this practice, and your no will still be a no.
      - The other person has their own account, in which they make sense. You need not accept it, or put up with harm. It can just exist while you practice.
      - It is possible to be all right for a moment while somebody thinks you are wrong. You may be doing it now, without their permission.
  - id: intention
    role: intention
    purpose: Offer one small way to respond with care and firmness, where it is safe to do so.
    words: 46
    wordings:
      - If the disagreement comes up again, you might let one full second pass before you answer. In that second, choose the one thing you most want understood.
      - With whatever is unsettled between you, try putting what you need into a single sentence. Leave out the words always and never, and see what remains.
      - Before you next deal with the person on your mind, decide what would tell you to step away. If that point comes, you can leave without having the last word.
      - situation: I want to send an angry message right now
        text: You might write it somewhere it cannot be sent, and say everything. Come back after a meal or a sleep, and pick out the line that needs to go.
      - situation: I get defensive as soon as I'm criticized
        text: Next time, you could say back what you heard before you give your side. Ask if you have it right, which is different from agreeing with it.
      - situation: I want to make up after our fight
        text: If it feels safe and you mean it, name one thing you would do differently. Offer it with no defense attached, and leave them free to answer in their own time.
      - situation: I always back down to keep the peace
        text: You might keep one short sentence ready, such as saying that you see it differently. Where it is safe, say that much, and let it stand.
      - situation: I get scared of them when they are angry
        text: If someone frightens you, managing their temper is not your job. Put your safety first, and think of one trusted person or a helpline you could tell.
      - situation: we keep having the same argument
        text: You might bring the subject up at a time when neither of you is cross. Ask what it is really about for them, and hear the whole answer.
      - situation: a colleague is undermining me or taking credit for my work
        text: You might write down what happened at work, in plain facts with no adjectives. Then decide, in your own time, who ought to hear it and what you want from them.
  - id: close
    role: close
    wordings:
      - We will stop there. The matter may be unsettled still, and you get to choose your next move.
      - That is the end of the practice. You can be firm and be decent, and you can take your time.
      - Go when you are ready, and no sooner. Not everything has to be answered today, or by you.
