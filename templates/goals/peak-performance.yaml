id: peak-performance
name: Peak performance
summary: Meet a demanding task with the effort it needs and no more.
category: ready-to-work
suits: [see-hear-feel, flow, auto-move, nurture-positive, focus-out]
never: []
examples:
  - want to get in the zone
  - need to be at my best today
  - big training session and I want to give it everything
  - help me bring my A game
  - I overthink my technique and then choke
  - been in a slump with my sport
  - want to hit a personal best
  - demanding shift ahead and I need to be sharp
  - trying to find that flow state when I compete
  - I tense up when I try too hard
  - peak preformance mindset please
  - last push on the launch and I want to be firing on all cylinders
  - one mistake and my whole game falls apart
  - on a winning streak and want to keep my edge
  - race day, feeling strong
  - want to perfom at my top level
  - running a marathon tomorrow and my legs are twitchy
  - race day, body is ready but my head isn't
tips:
  - Choose one simple cue for the task, because five will get in each other's way.
  - Decide beforehand what you will do in the few seconds after a mistake.
  - Recovery is part of the work, and pain or exhaustion is a reason to ease off.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. You know how to try hard. This is a chance to find out how little trying some things take.
      - Hello. Before a big effort there is often a quiet moment of getting set. This can be yours.
      - Good to have you here. Nothing in this is timed, ranked or scored, which may take some getting used to.
  - id: settle
    role: settle
    wordings:
      - Take a position that is balanced and ready, with some give in it. Let your shoulders come off duty. [pause 4s] Eyes can stay open. Adjust as often as you need, and call a halt whenever you choose.
      - Check your setup, as you would before any serious effort. Find where your weight goes down, and even it out if you can. [pause 4s] Open eyes work well. Moving is within the rules, and so is stopping.
      - Find out how few muscles it takes to stay where you are, and bench the others. [pause 4s] Your eyes need not shut. This is not an endurance event, so shift or stop as needed.
  - id: arrival
    role: arrival
    purpose: Acknowledge the effort ahead and the wish to do it well, and let the listener's energy be as it is.
    words: 46
    wordings:
      - You have something ahead that you want to do really well. Whatever energy you have for it can be here, without being turned up or down.
      - What you are about to take on will ask a good deal of you. It has not started yet, and you do not have to start it in your head.
      - You have brought your hopes for what comes next, along with all your practice so far. Nothing more needs adding to either just now.
      - situation: I overthink and choke when it really counts / I'm fine in practice but freeze on the day / I tense up under pressure / one mistake and my game falls apart
        text: Perhaps when it matters most, you start supervising things you normally just do. That comes from caring. The supervisor can sit in on this, with nothing to sign.
      - situation: I'm in a slump and have lost my confidence / I played badly last time / on a losing streak
        text: A bad run can make you doubt things you have done a thousand times. That is a hard place to work from. You have nothing to prove in here.
      - situation: I'm pumped up and ready to give it everything / feeling strong and fired up
        text: There may be plenty of power running already, with nowhere to go just yet. You can enjoy the feel of it. An engine can be on while the wheels are still.
      - situation: everyone is counting on me to deliver / I can't let the team down
        text: When people are counting on you, their hopes can feel like extra weight on the bar. It is all right to find it heavy. Nobody needs a result from this.
      - situation: I'm tired but I still have to perform at my best
        text: You may have less in reserve than you would like. You need not pretend otherwise here. Your best today can be made from what you really have today.
      - situation: anything less than perfect feels like failing / I'm a perfectionist
        text: High standards may have taken you a long way, and charged you a lot for the trip. They can come in with you. This is something you may do imperfectly.
      - situation: I keep comparing myself to my competition
        text: Your mind may keep glancing over at what the others can do. Their part is out of your hands, and always was. Here there is only your own lane.
      - situation: I have a race tomorrow / big match today / competing this weekend / half marathon in the morning / tournament this afternoon / swim meet / climbing competition / cup final / fight night
        text: The training is behind you and the start is still ahead. This gap between them can be the hardest part to stand in. Nothing has to be won from here.
      - situation: I have an audition / performing in a concert tonight / it's opening night / recital / gig tonight / dance show
        text: You may be running the difficult passage again and again, just to check it is there. All that practice is in you, whether you check or not. Nobody is listening yet.
      - situation: I want to get in the zone / I need to be at my best today / help me bring my A game / going for a personal best
        text: You want to do this well, and you have come to get ready. Your best cannot be forced out by gripping harder. For now, there is nothing to perform.
  - id: spare-effort
    role: theme
    wordings:
      - People who are very good at something often look as if they are doing less. They have left out the effort that does not help. You can experiment with that here.
      - If you are trying to be excellent at this, you might ease off by a tenth. Then see whether anything was actually lost.
      - There is the work, and there is the clenching that comes along with the work. Practice is a cheap place to learn which is which.
  - id: next-move
    role: theme
    wordings:
      - When a moment of practice goes badly, the next one arrives knowing nothing about it. The same is true of the next shot, note or decision.
      - A slip takes an instant, and the commentary can run for ages. Here you get plenty of chances to slip and simply go on.
      - Recovering is a skill of its own, and it needs mistakes to work with. So any fumbles in this practice count as training.
  - id: trust-training
    role: theme
    wordings:
      - Much of what you do well, you could not explain. It stays with you when you are not thinking about it, and it is with you now.
      - The result has many authors, including luck. Your share is only ever the thing you are doing, and right now that is this.
      - Nobody can order up their best form. It comes more like a guest, to people who are getting on with things. You can get on with this.
  - id: intention
    role: intention
    purpose: Offer one simple cue or routine to take into the effort ahead.
    words: 46
    wordings:
      - For what you are about to do, choose one word for how you want to go about it. Say it once as you begin, and leave the rest to your training.
      - Just before you start on what is ahead, find one place that is working harder than it needs to. Let it loosen a little, and then go.
      - In whatever you take on next, pick one thing that is fully up to you. Let that be your measure today, however the score comes out.
      - situation: after one mistake I fall apart completely / I keep thinking about the shot I missed
        text: You might choose a small gesture now, such as opening and closing a hand. After a mistake, make that gesture, and let it mean on to the next.
      - situation: I always go out too hard and burn out early
        text: See if you can begin one notch below what you feel capable of. Decide now where you will check your pace, and keep something back until then.
      - situation: I can't stop thinking about winning and the result
        text: When your mind runs on to the result, you could ask what the very next move is. Make that one as well as you can, and ask again.
      - situation: I'm worn out from pushing myself so hard
        text: You might decide now when you will rest, and take that as seriously as the effort. If your body tells you to stop sooner, believe it.
      - situation: I'm in great form and want to stay there
        text: If things are working, you need not add anything clever. Go through your usual preparation in the usual order, and leave a little room to enjoy yourself.
      - situation: big game, race or performance coming up / I have an audition
        text: You might choose one plain thing to attend to as you begin, such as your footing or your first move. Give the opening seconds to that, and let your training do the rest.
  - id: close
    role: close
    wordings:
      - That completes the practice. Go and do what you know how to do, one move at a time.
      - We stop here. Give it what it needs, and keep a little kindness for yourself afterward, however it goes.
      - You can start to move now, loosely. May the effort ahead be a good one to be in.
