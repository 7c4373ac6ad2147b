id: panic-attack
name: Panic attack
summary: Keep your eyes open and your attention on what is around you.
category: sos
outward: true
suits: [focus-out]
never: [see-hear-feel, see, hear, feel, rest, flow, gone, nurture-positive, do-nothing, auto-move]
examples:
  - I'm having a panic attack
  - panicking right now please help
  - panic atack right now
  - anxiety attack, cant stop shaking
  - I feel a panic attack coming on
  - freaking out and I can't make it stop
  - my usual panic is back, heart racing and hands tingling
  - hiding in the bathroom panicking
  - panic on the train and i need to get off
  - sudden terror out of nowhere, feel like im losing control
  - woke up in a total panic
  - just had a panic attack and I'm scared of another
  - too many people in this store im starting to panic
  - help im panicing
  - adrenaline surging, trembling, I want to run
  - third panic attack this week and its happening now
tips:
  - Keep your eyes open, and name a few things that you can see, aloud if you can.
  - If this is new or different for you, or you think it may be a medical emergency, call your local emergency number.
  - If panic keeps returning, tell a doctor or a counselor, and someone you trust.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Hello. Keep your eyes open, and let this voice keep you company. We will take one small thing at a time.
      - Welcome. You do not have to be calm to do this. The steps are simple, and your eyes stay open.
      - You found your way here, and that is enough to start. With your eyes open, we will begin where you are.
  - id: settle
    role: settle
    wordings:
      - Sit, stand or pace, whichever is easier. With your eyes open, find something solid and put a hand on it. [pause 3s] You can move at any time. You can stop this at any time.
      - If there is a wall or a chair nearby, you might lean against it. Let your eyes stay open and look where they like. [pause 3s] Moving is allowed, and so is stopping.
      - Any position will do, and you can change it. See if you can press down a little on whatever is under you. [pause 3s] Leave your eyes open. If this is not helping, you are free to stop.
  - id: arrival
    role: arrival
    purpose: Acknowledge the fear in a few plain words, then point to the surroundings.
    words: 46
    wordings:
      - What is happening for you right now may feel like a great deal. You can leave it unexplained, and look at one thing in front of you.
      - Whatever brought you here, you do not have to sort it out now. There is a place around you, and you can start by seeing its colors.
      - You came here with something going on, and it does not have to stop first. See if you can find one thing nearby that is standing still.
      - situation: I'm panicking in public and people can see me / panic attack on the train / panicking in a shop full of people / can't breathe, on the subway, people are staring
        text: This is hard with other people around. You do not owe anyone a calm face. Pick something plain to look at, such as a sign or a patch of floor.
      - situation: I woke up in a panic and I'm scared
        text: Waking into fear is a rough way to wake. Put a light on, if you can reach one. Then look at what is there, one familiar object at a time.
      - situation: I can feel a panic attack starting to build / I think a panic attack is coming on / it's starting again
        text: It may seem that something is building, and that you have to keep watch on it. You can give your eyes another job. Find the nearest thing with a straight edge.
      - situation: the panic attack has passed and I'm still shaky / it's over now and I feel drained
        text: That may have taken a lot out of you. There is no rush to be back to normal. Have a slow look at where you are, starting with what is nearest.
      - situation: I feel trapped and I need to get out of here / I have to get out
        text: Wanting to get out can be very strong. You may move somewhere easier, if it is safe to. From where you are now, find the farthest thing you can see.
      - situation: I'm panicking and I'm all by myself
        text: It is hard to be frightened with nobody beside you. You can call someone at any point, even in the middle of this. For now, take hold of something within reach.
      - situation: the panic came out of nowhere and I feel out of control
        text: Fear can arrive without giving a reason, and you need not find one now. Here is one small thing you can choose. Pick an object nearby, and look at its shape.
      - situation: I'm having a panic attack right now / help, I'm panicking / freaking out and I can't make it stop / anxiety attack, heart racing / chest tight, dizzy, feel like I'm dying of fear
        text: This is frightening, and you do not have to make it stop. We will take one small thing at a time. Look at something near you, and notice its color.
  - id: no-need-to-win
    role: theme
    wordings:
      - You do not have to make the fear leave. It can be loud, and you can still notice the place around you.
      - Being frightened does not mean you are doing this wrong. Even one second of noticing something nearby counts. Then there can be another.
      - There is no fight here that you have to win. You can shake, or cry, and go on with this just the same.
  - id: one-moment
    role: theme
    wordings:
      - You only have this one moment to deal with. What happens later can wait until later. One small thing, and then the next small thing.
      - The mind may be running a long way ahead. You can go much more slowly than that. Right here is as far as you need to get.
      - There is no deadline for feeling different. Take this a few seconds at a time. If you miss some of the words, more will come.
  - id: things-stay-put
    role: theme
    wordings:
      - The ground is still under you. It was there before this started, and it is holding you now. It needs no help from you.
      - Around you, ordinary things are staying where they are. They have the same edges and the same colors as before. You can check as often as you like.
      - Fear can make everything seem fast. Meanwhile, most of what is near you is keeping quite still. You might pick one still thing to look at.
  - id: your-choice
    role: theme
    wordings:
      - You are in charge of this. You can change position, go somewhere else, or ask someone for help. None of that spoils anything.
      - If your body wants to move, let it. Rock, walk, or rub your palms on your sleeves. You can carry on while you do.
      - Use whichever parts of this help, and skip the others. If you think you need medical help, stop and call for it. That choice is always yours.
  - id: no-blame
    role: theme
    wordings:
      - Many people know this kind of fear. It comes to brave people and sensible people too. You have nothing to apologize for.
      - If fear pulls you away, that is no failure. It pulls hard. The things around you are there to be found again, each time.
      - You might speak to yourself as you would to a frightened friend. A few plain words will do. This is hard, and we are going slowly.
  - id: intention
    role: intention
    purpose: Offer one small, outward thing to do next, or if the fear returns.
    words: 46
    wordings:
      - If what brought you here comes back, you might look for three things of one color. Say their names, aloud if you can, one after another.
      - Before you return to whatever you were doing, choose one easy thing to do first. A sip of water would do, or a look out of a window.
      - You might tell someone you trust about what has been happening for you. A short message is plenty, and it does not have to explain everything.
      - situation: I'm scared the panic is going to come back
        text: You might choose one object to keep near you, such as a key. If fear rises again, hold it, and go over its edges with your thumb.
      - situation: I panicked at work and I have to go back in
        text: Before you go back, you might run cool water over your hands. Then pick the simplest task there is. It is all right to say you need longer.
      - situation: I keep having panic attacks and nobody knows
        text: If this keeps happening, you deserve some help with it. You might tell a doctor, or one person you trust. It can begin with a single sentence.
      - situation: I'm panicking in a crowd on the train
        text: While you are among people, you might keep a hand on something solid. Find something printed, and spell out a word. You can ask someone nearby for help.
      - situation: I'm drained and embarrassed after a panic attack
        text: See if the next thing you do can be a small comfort. Find a warm layer, or somewhere to sit. Any explaining can wait until you want to do it.
  - id: close
    role: close
    wordings:
      - We will end here, with your eyes open. You can play this again, or call someone. Go as slowly as you need.
      - That was a hard thing to be in the middle of. Look around once more. If you need help, please ask for it.
      - This is the end of the practice. However you feel now, there is no hurry. The ground is still there when you move.
