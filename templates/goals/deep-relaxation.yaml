id: deep-relaxation
name: Deep relaxation
summary: Do less and less, with nowhere to be.
category: winding-down
suits: [rest, feel, do-nothing, flow, nurture-positive]
never: []
examples:
  - I just want to relax
  - need to unwind after a long day
  - my whole body is tense
  - shoulders up around my ears, want to loosen up
  - home at last and want to chill out
  - help me decompress
  - cant seem to relax even on my day off
  - lying on the couch, want to totally let go
  - jaw has been clenched all day
  - lazy sunday, something slow and soothing
  - want deep rest but not to fall asleep
  - kids are in bed, finally some time to relax
  - all wound up and want to mellow out
  - somthing relaxing please
  - on vacation and still can't switch off
  - just had a bath and feel like melting into the sofa
tips:
  - Get a little warmer and better supported than you think you need to be.
  - If letting go makes you uneasy, open your eyes, move, and rest only as far as feels comfortable.
  - Leave a little empty time afterward, and get up slowly.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. Very little is going to happen here, and it is going to happen quite slowly. You can make yourself at home.
      - Hello. This is time with nothing to show for it, and you do not need to have earned it.
      - Welcome. For a while there is nowhere to be, and nothing that needs holding up, including you.
  - id: settle
    role: settle
    wordings:
      - Lie down if you can, or lean well back. Something under the knees can be nice. [pause 6s] Your eyes may close or stay open. Move whenever you like, and stop if resting stops feeling good.
      - Get comfortable, and then see if you could be a little more comfortable than that. [pause 6s] Let your arms lie wherever they are happiest. You can have your eyes open, change position, or finish at any time.
      - Find somewhere that will hold all of your weight, head included. Pull something warm over you, if it is handy. [pause 6s] Nothing says you must keep still or stay to the end, and open eyes rest too.
  - id: arrival
    role: arrival
    purpose: Acknowledge what the listener is coming from, and let them slow down at their own pace.
    words: 46
    wordings:
      - Whatever you have been busy with, there is no more of it to do just now. You can take as long as you like to believe that.
      - You have brought what the day has left in you, pleasant or otherwise. It can all lie down here together, without being sorted out first.
      - What you came in with may loosen quickly, or slowly, or hardly at all. You are welcome to rest in any of those conditions.
      - situation: my shoulders and jaw are so tight from stress / tense all over / my neck is in knots / clenching my teeth
        text: Some muscles may have been on guard for a long time, and nobody has told them the shift is over. There is no need to order them about. They can find out gradually.
      - situation: I've had a long exhausting day and I'm finally home / home from work and ready to unwind / it's been a long day / end of a hard week / shoes off, feet up, done for the day
        text: It may have taken a lot to get to this point. Tiredness often shows its full size only when you stop. Let it spread out, now that there is room.
      - situation: I feel guilty when I'm not doing something productive / I don't know how to do nothing
        text: Perhaps a voice is already listing better uses for this time. It has never been known to run out of suggestions. You can rest with the list unfinished.
      - situation: I'm wired and restless and can't switch off / can't wind down / too keyed up to relax / all wound up / I need to decompress
        text: You may have stopped while everything in you is still going. A fan keeps turning for a while after it is switched off. You can be here for the turning, too.
      - situation: trying to relax actually makes me anxious
        text: For some people, easing off feels exposed at first. You can keep as much alertness as you want, with your eyes open. A very small amount of rest is a fine amount.
      - situation: I feel good and just want to enjoy a slow rest / I just want to chill out / lazy Sunday, nowhere to be / something relaxing please / lying on the couch, ready to let go
        text: If you are already fairly happy, there is nothing to repair. This can be purely for the pleasure of it, like staying in a warm bath for no reason.
      - situation: I've been looking after everyone and finally have time alone / the kids are finally in bed / the house is quiet at last and I have half an hour to myself
        text: You may still have one ear out for somebody needing you. That habit can take a while to fade. For now, the comfort being seen to is your own.
      - situation: I'm on vacation but still in work mode / on holiday and I have forgotten how to stop / time off and I can't relax
        text: Time off can begin well before you do. Some of you may still be keeping the old hours. It can catch up with the rest of you when it is ready.
  - id: no-effort
    role: theme
    wordings:
      - It is quite possible to work hard at relaxing. If you catch yourself at it, you might do the whole thing a bit more carelessly.
      - Ease tends to come at its own pace, rather like a cat. You can leave a place for it, and go on without calling.
      - There is no depth you are supposed to reach. However relaxed you are at this moment, you can stop measuring and have that much.
  - id: being-held
    role: theme
    wordings:
      - Whatever is under you has been doing its job this whole time. It does not get tired, and it can take more of your weight if you like.
      - Most of what keeps you going needs no supervision. The body has been running things for years, and you can leave it in charge.
      - For now, you have no shape to keep up. You can be as slack and lopsided as you please, and the practice goes on just as well.
  - id: what-stays-tight
    role: theme
    wordings:
      - Some part of you may stay tight, whatever the rest is doing. It can have its way. There is room to rest all around it.
      - As things slow down, there may be a twitch, a gurgle, or a stray feeling. None of that spoils the rest, and you can move if you want to.
      - Thoughts may keep pottering about while you rest. They do not have to finish first, any more than the neighbors have to go quiet.
  - id: intention
    role: intention
    purpose: Offer one small way to keep an unhurried pace afterward.
    words: 46
    wordings:
      - When you go on to whatever comes after this, you might do it at half your usual speed. See how long that pace cares to last.
      - Out of what is left for you to do, perhaps one thing could be left undone. You might keep that space empty, and enjoy having it.
      - In the middle of whatever you do later, you might ask which muscles are really needed for it. Any of the others can take the time off.
      - situation: I clench my jaw and hunch my shoulders all the time / my shoulders and jaw are tight
        text: Later on, you may find the clench has crept back, as it does. Let your teeth part and your shoulders drop, once, with no telling off.
      - situation: I always end up scrolling my phone instead of resting
        text: When this ends, you might leave the screen alone a little longer. Stay where you are, or look out of a window, until you actually want something else.
      - situation: I want a calm slow evening before bed / winding down for the evening
        text: You might keep the lights low after this, and let things stay quiet. Choose one slow, pleasant thing to do, and let that be the main event.
      - situation: I have chores to get back to after this
        text: When you get to the chores, you might start with the most peaceful one. Use only the effort it takes, and stop for a moment when it is done.
      - situation: I never make time to rest until I crash
        text: You might pick a time for your next rest now, while you remember what it is like. It can be short, and you need not be worn out to qualify.
  - id: close
    role: close
    wordings:
      - The practice ends here, but the resting does not have to. When you do move, begin with something small, and go slowly.
      - Stay as long as you like. When you are ready, let the room come back, and give yourself time before getting up.
      - That is all there is to it. Stretch or yawn if one comes along, and keep whatever ease you found.
