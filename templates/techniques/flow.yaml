id: flow
name: Flow
summary: Follow movement and change, in whichever sense you find it.
labels: [flow]
avoid: [imagery]
examples:
  - I want to notice how things keep changing
  - can we do the flow technique
  - I get tingling when I meditate and want to explore it
  - something about movement and vibration in the body
  - my feelings seem so solid, I want to see if they shift
  - focus on flow please
  - id like to follow sensations as they pulse and spread
  - a meditation on change in all the senses
  - help me feel the energy moving arond
  - I like watching things ripple and shift more than holding one focus
tips:
  - Any change counts, including a wavering sound, a shifting shadow or a tingling hand.
  - If something seems perfectly steady, let it be steady and try another sense.
  - When you cannot find any movement, make some by slowly moving a finger.
  - If you feel unsteady or unreal, stop, look at something solid and feel what supports you.
passages:
  - id: follow-change
    role: teach
    wordings:
      - In this practice you attend to whatever is changing. A sound may rise and fall, light may shift, or a hand may tingle. Find one thing like that, and follow its movement for a few seconds. [pause 5s] You might note it as flow. Then do the same again.
      - Flow is a simple word for movement and change, in any sense. See if you can find some now, in a sound, a sight or the body. [pause 5s] Say flow to yourself, and stay with the changing for a few seconds. Then find more, in the same place or another.
      - Something in your experience is probably moving right now. It could be a pulse in the fingers, a wavering noise, or thoughts going by. [pause 4s] Pick one, think the word flow, and go along with it briefly. Keep doing that, and let anything that holds still be still.
      - Very little holds perfectly still. Sounds waver, light shifts, and warmth comes and goes. Choose one thing that is changing, and say flow to yourself. [pause 5s] Ride along with it for a few seconds, and then choose again.
  - id: kinds-of-change
    role: teach
    wordings:
      - Change comes in several kinds. Things grow stronger or weaker, spread or shrink, speed up or slow down. Some of it is broad and slow, and some is a fine fizz. [pause 4s] Whichever you find, be more interested in how it moves than in what it is.
      - You can begin with the obvious, such as the rise and fall of this voice. Then try something that seems steady, like the pressure where your body is supported. [pause 6s] It may waver a little when you stay with it. If it does, that is flow too.
      - A label every five seconds or so is plenty, and you can do without it. Most of your attention goes to the movement itself. Is it smooth or jumpy, quick or slow? [pause 4s] You need no answer in words, only the feel of it going on.
  - id: no-forcing
    role: teach
    wordings:
      - You never have to make anything flow. When something seems solid, let it be solid, and try another sense or wait. If all this movement ever leaves you unsteady, look at something that stays put, and feel what supports you. You can stop there.
      - Some days there is a lot of movement, and other days very little. Both are fine to practice with. Let the changes come at their own speed. And if things start to feel too loose or unreal, leave the technique, and press a hand against something firm.
      - Pleasant things change, and so do unpleasant ones. See if you can let both move without hurrying them or holding them back. Should it get dizzying, take a break and notice the plain, solid room around you. You can finish there, if you prefer.
  - id: recap
    role: recap
    wordings:
      - Find something that is moving or changing, in any sense. Note it as flow, follow it for a few seconds, and repeat.
      - As before, you are following change, in sights, sounds, thoughts or the body. Use the label flow, and let steady things stay steady.
      - Change is your subject once more. Wherever something shifts, pulses or fades, say flow to yourself and go along with it for a little.
  - id: stay-with-one
    role: cue
    wordings:
      - Pick one movement, and keep it company through all its little turns.
      - See if you can follow a single changing thing without a break, for just a few seconds. Then take a few more.
      - If you have been skipping from one thing to another, try staying longer. Let one patch of movement have all your interest.
  - id: sound
    role: cue
    wordings:
      - Is there a sound that swells, wavers or trails off as you listen?
      - Even a steady hum may have a ripple in it. Listen for small changes of pitch or loudness, and note them as flow.
      - You might try the sounds around you for a while. Hear how the whole mixture keeps rearranging itself, near and far.
  - id: body
    role: cue
    wordings:
      - You might check your hands for any tingling, pulsing or shifting warmth.
      - A body keeping still is seldom completely still. See if you can feel a slight sway, or pressure changing where you are supported.
      - Try the skin of your face, where the air touches it. Coolness and warmth may be trading places in very small ways.
  - id: sight
    role: cue
    wordings:
      - If there is light to see, notice whether it flickers, drifts or shimmers.
      - Each time your gaze moves, the whole view slides a little. That ordinary sliding is a kind of flow you can follow.
      - Whatever is in front of your eyes, bright or dark, may have some motion in it. Let the motion come to you, without staring.
  - id: thought
    role: cue
    wordings:
      - Thoughts move too, and you can follow their pace without following their plot.
      - If the mind is chattering, listen to the way it hurries, stalls and starts again. All of that can be noted as flow.
      - A busy mind offers plenty of change to work with. Sense the stir of one thought turning into another, whatever they are about.
  - id: strength
    role: cue
    wordings:
      - Is the thing you are following growing stronger just now, or weaker?
      - Choose one sensation and notice its strength from second to second. There may be small peaks and dips inside what seemed level.
      - See how slight a change you can detect. Something may be only a shade louder, warmer or softer than it was.
  - id: shape
    role: cue
    wordings:
      - Notice whether a sensation is spreading outward, drawing inward, or doing both.
      - You could find the edge of a feeling in the body, where it gives way to something else. Does that border stay in one place?
      - Some movement has a direction, upward or downward, toward you or away. See which way this one is heading, and go along.
  - id: let-it-move
    role: cue
    wordings:
      - Let the movement set the speed, and be its passenger for now.
      - If you are leaning on something to make it shift, you can ease off. It may change in a direction you did not order.
      - Whether this change is agreeable or not, see if it can pass through without being helped or hindered. Any bracing can soften, if it wants to.
  - id: nothing-moves
    role: cue
    wordings:
      - When something will not budge, steady is a perfectly accurate thing to find.
      - If nothing seems to be changing, you can supply a little. Slowly move a finger, or anything that moves easily, and follow that.
      - There may be stretches with no flow to speak of. Wait in the stillness, or try a different sense, with no need to invent anything.
  - id: wandering
    role: cue
    wordings:
      - If you were carried off, start again with whatever is moving now.
      - The mind drifted, and then it noticed, which is already two changes. Find a third one, somewhere in sound or in the body.
      - Lost the thread? There is no need to find the old movement again, since a new one is bound to be along shortly.
  - id: drowsy
    role: cue
    rousing: true
    wordings:
      - Drowsiness has its own slow tide, and you can follow that too.
      - If you are getting sleepy, notice how alertness dips and lifts. To stay more awake, you might say the word flow out loud.
      - Heaviness may be spreading through the limbs or gathering behind the eyes. The spreading is a change, and it counts like any other.
  - id: restless
    role: cue
    wordings:
      - Restlessness is mostly movement already, so see where it buzzes or surges.
      - If you feel an urge to shift, follow how it builds. Then move if you like, and follow the moving as well.
      - Impatience may come in pulses, with slacker moments between them. See if you can feel one pulse gather and ease.
  - id: doubt
    role: cue
    wordings:
      - If you are unsure whether that was flow, a guess is good enough.
      - You may be expecting something more remarkable than this. A noise getting quieter, or a foot getting warmer, is the real thing.
      - Wondering whether you have the knack is natural. Notice how even the wondering comes on strongly and then loses interest.
  - id: steady-ground
    role: cue
    wordings:
      - Whenever you want something solid, the surface beneath you is right there.
      - If so much change feels like too much, let the technique rest. Look at one still object, or hold something firm, for as long as you like.
      - You might check that this still feels all right. If you are lightheaded or far away, stop following movement and feel your own weight.
  - id: speed
    role: cue
    wordings:
      - Find the slowest change you can. It may take several seconds to be sure it is moving.
      - Look for something very quick, a flicker or a fine vibration. You need not keep up with every beat.
      - There may be a fast movement riding on a slow one. Take either, or both.
  - id: rhythm
    role: cue
    wordings:
      - Some changes come around again, like waves. Follow one through a few returns.
      - If you have found a pulse or a beat, notice the slack part too. It is all one movement.
      - Does this change have a pattern, or is it making things up? Either kind is flow.
  - id: other-sense
    role: cue
    wordings:
      - You may have been finding all your flow in one sense. Try another for a while.
      - Go from a change you can hear to one you can feel. Notice whether they have anything in common.
      - Let two movements go on together, one around you and one in the body. A single label will do.
  - id: attention-moves
    role: cue
    wordings:
      - Attention itself keeps moving, from this to that. Its small hops count as flow.
      - Interest swells and fades like anything else. Which way is yours going?
      - A thing may come to the front, then slip into the background. Follow it as it changes places.
  - id: pleasant
    role: cue
    wordings:
      - Some movement is rather soothing, like being rocked. If you find that kind, stay.
      - Look for the gentlest change on offer. Let it do the work for a while.
      - If a ripple or a tingle feels good, enjoy it as it goes. It would not be a ripple if it kept still.
  - id: texture-of-change
    role: cue
    wordings:
      - Is this movement smooth, or does it come in little steps? Stay until you can tell.
      - Pressure can be a kind of movement, a push that has not gone anywhere yet. Notice any push or pull.
      - One thing may be turning into another, warmth into tingling, or a hum into a drone. Be there for the in between.
  - id: start-and-settle
    role: cue
    wordings:
      - Wait for something to stir. Catch it as early as you can, and go along.
      - A movement may wind down while you follow it. Stay for the settling, and then find another.
      - Something is different from when you began, the light perhaps, or your mood. It may be changing still.
  - id: lighter-label
    role: cue
    wordings:
      - Say flow once, and let that last for the whole of a long movement. There is no hurry for the next.
      - You could leave the word out for a while. Following is enough.
      - If you are describing the change to yourself, the description will always be late. Let it lag, and keep to the thing itself.
  - id: wide
    role: cue
    wordings:
      - Widen out until everything is included. Is the whole of it stirring a little?
      - Let many small changes go on at once, like rain on a pond. You need not follow any single drop.
      - After the wide view, come in to one small spot. There may be just as much going on.
  - id: mood-moves
    role: cue
    wordings:
      - A mood is seldom level for long. Notice whether yours is gathering or thinning.
      - Liking and disliking come in little surges. You can follow one like any other movement.
      - Effort rises and falls as you practice. Feel it firm up, and feel it slacken.
  - id: in-thoughts
    role: apply
    purpose: Follow the movement of the listener's thoughts, their speed and rhythm, leaving the subject alone.
    words: 46
    wordings:
      - When your own concerns come to mind, notice how the thoughts move. They may rush, circle or slow down, and you can note all that as flow.
      - A train of thought has a rhythm as well as a subject. See if you can follow the rhythm alone, as it quickens and slackens.
      - The mind may be telling the story of your day again. Listen to how the telling rises and falls, and note that rising and falling as flow.
      - situation: I am anxious about something coming up and my mind races / nervous about tomorrow / dreading my exam or interview / anxious about my presentation / waiting for results and fearing the worst
        text: Worry about what is ahead can seem like one unbroken noise. Listen for how it speeds up, stumbles and sets off again. Each change of pace is flow.
      - situation: I keep rerunning an argument I had with someone / we had a big fight / had a row with my partner / fell out with my sister
        text: If the quarrel starts up again, let the words blur a little and follow the tune. It may climb, sharpen and drop away, a bit differently every time.
      - situation: my inner critic will not stop putting me down / I feel like a failure / I'm not good enough / I feel so guilty about what I did / I said something stupid
        text: A harsh thought can sound like a permanent verdict. Notice whether it gets louder and softer, or comes in bursts. You can follow that movement without agreeing to a word of it.
      - situation: I keep getting jolts of dread about money / can't afford the rent / I'm in debt
        text: The numbers may be fixed for now, while the dread about them comes in surges. If one arrives, see if you can follow it up, over the top, and some way down.
  - id: in-the-body
    role: apply
    purpose: Find small changes within what the listener feels in the body, without trying to shift it.
    words: 46
    wordings:
      - Notice how your body is feeling today, and pick one place where that shows. Stay there a few seconds, and see whether anything pulses, spreads or shifts.
      - Whatever stands out in your body may be less fixed than it first appears. Check its edges for small movements, and note any you find as flow.
      - Your body may still be humming with what you have been doing. Follow that hum wherever it stirs, and let the quiet parts stay quiet.
      - situation: I am drained and my whole body feels heavy / no energy / shattered after a bad night / burned out
        text: Tiredness may feel like a single slab, but it often has slow currents in it. Let them come to you, a sagging here, a warmth there, with hardly any effort.
      - situation: I have an ache that just will not let up / my back aches / I have a headache / my knee is sore / bad cramps
        text: If it feels manageable, visit the outer edge of the ache, and see whether it throbs or shifts. If that is too much, follow a changing sound instead, or move to get more comfortable.
      - situation: there is a tight knot of stress in my stomach / I feel sick with nerves
        text: A knot may grip a little harder, then a little less. See if you can feel those small differences, without working to undo it. Your hands are another place to look, if you prefer.
      - situation: it is late and I am still wide awake in bed / wide awake at 3am / insomnia
        text: While sleep keeps its distance, there may be slow changes to keep you company. Warmth gathers under the covers, and small sounds come and go. Follow them as lazily as you like.
  - id: in-mood
    role: apply
    purpose: Notice how the listener's mood varies from second to second, and let it move or stay.
    words: 46
    wordings:
      - Even a settled mood may have some movement inside it. Find where you feel it, and notice whether it swells, thins or drifts about.
      - However you are feeling about things, it may not be quite the same as when you began. See if you can catch it changing now, even slightly.
      - Let what you are feeling today be here for a few seconds. If it brightens, fades or turns into something else, you might note that as flow.
      - situation: I am grieving and the sadness keeps welling up / there has been a death in the family / my dog died / it's the anniversary and I miss her / heartbroken since the breakup
        text: Sorrow may well up, ease a little, and come again. You can let it move at its own pace, without seeing it out. Whenever you want a rest, follow a sound instead.
      - situation: I am boiling with anger about what happened / it's so unfair and I'm fuming / I'm so annoyed with them
        text: Anger often has plenty of motion in it, perhaps heat rising or a pounding somewhere. See if you can follow just that, as it flares and dips. Nothing has to be acted on yet.
      - situation: I feel so lonely and cut off from people / no company for days / I have no friends here
        text: Loneliness may have a place in the body, a hollow or an ache. Notice, kindly, whether it widens and narrows. You might also listen to the world moving around you.
      - situation: I had really good news and I am excited / they offered me the job, I'm thrilled / I passed and I'm celebrating
        text: Good news can fizz, and you may be able to feel just where. Follow the sparkle as it rises, spreads and settles, and enjoy it on the move.
  - id: in-the-pull
    role: apply
    purpose: Treat whatever pulls the listener away as a movement that builds and eases.
    words: 46
    wordings:
      - When something from your day pulls at you, the pull is itself a movement. Feel how it gathers and loosens, and give it the label flow.
      - Whatever is waiting for you may draw your attention off now and then. See if you can sense that swing, away and back, as one more kind of change.
      - What you came in with may move to the front of your mind, then recede. Follow its coming and going, without needing it to stay in either place.
      - situation: I am swamped with work and everything is urgent / overwhelmed by my to do list / I can't keep up with everything
        text: With so much to do, urgency may keep shoving you forward. Notice one shove as it builds and slackens. For these few seconds, following it is the only task.
      - situation: I am caring for someone and always on alert / I'm a full time carer / looking after a parent with dementia
        text: Concern for someone may tug at you, even here. Feel how the tug tightens and gives a little, then tightens again. You are caring no less when it eases.
      - situation: I am wired and restless and cannot keep still / wired and fidgety
        text: A restless body gives you a great deal to work with. Follow the buzzing wherever it travels, and if you need to move, let that be flow as well.
      - situation: I am bored and everything feels stuck and the same / feeling meh and empty
        text: When everything seems the same, start with a change you cannot miss. Rub your fingertips together, or listen to a passing noise. See whether any two seconds of it quite match.
  - id: release
    role: release
    wordings:
      - You can stop following the changes now. Feel your weight, and the steady surface that is holding it.
      - Set the label aside, and let things move without you. Notice something solid nearby, just as it is.
      - Leave the movement to look after itself. Here is your body, in one place, resting on something firm.
