id: feel
name: Feel
summary: Attend to the body alone, both physical sensations and the places where emotion shows.
labels: [feel]
avoid: [imagery]
examples:
  - I'd like to focus on body sensations
  - feel in and feel out please
  - something like a body scan
  - I want to get back in touch with my body
  - help me find where my emotions sit physically
  - been living from the neck up, want to feel things again
  - noting practice with just the body
  - I want to feel my feelings instead of analysing them
  - can we work with tingling, warmth, pressure, that sort of thing
  - somatic meditaton, sensations only
tips:
  - Hands, feet and the places where you are supported are good ground to return to.
  - You do not need to name an emotion in order to notice where it shows in the body.
  - Any part of the body can be left out, and you can move or stop whenever you like.
  - When a message arrives, notice what your body does before you answer.
passages:
  - id: only-feeling
    role: teach
    wordings:
      - This practice is about the body. Notice any sensation, such as warmth, pressure, or the stir of an emotion. [pause 3s] Say to yourself, feel, and stay with it for a few seconds. Then go to whichever sensation comes next. Thoughts and sounds can stay in the background, and you can skip any place.
      - Find somewhere your body touches something. [pause 3s] Note it as feel, and give it a few seconds of attention. Then let another sensation draw you, physical or emotional, and do the same. If one is too strong, choose a milder one. When thoughts carry you off, start again with touch.
      - One word is enough here, and the word is feel. It covers everything in the body, from a cool fingertip to a flutter of nerves. Let attention go to one sensation you are willing to notice, label it, and linger a few seconds. [pause 3s] Then repeat, there or somewhere else.
  - id: two-kinds
    role: teach
    wordings:
      - Some sensations are simply physical, like the weight of your legs. Others seem to be emotional, like a lump in the throat or the start of a smile. Both kinds are feel. You do not have to go looking for emotion, and often there is none to find.
      - Emotions tend to show up somewhere in the body, often the face, throat or belly. They may be warm, tight, fizzy or heavy. When you notice one, treat it as you would an itch or a breeze. Give it the label, and leave the reasons for another time.
      - The body reports on two things. It tells you about the world, through touch, temperature, smell and taste. It also tells you how you are taking things, through the small surges of mood. You may sense which kind a sensation is, and if you cannot tell, the label is the same.
      - A sensation may be plain physical fact, like a cool patch of skin. Or it may carry a mood, like a glow of pleasure or a jolt of alarm. Both get the word feel. If you find only the plain kind today, there is plenty in that.
  - id: how-to-stay
    role: teach
    wordings:
      - After each label, you might get curious. Where exactly is this sensation, how big is it, and is it holding still? You need no answers in words. Let it be as it is for about five seconds. If that is too much, your hands or feet are somewhere else to go.
      - You have a choice with any strong sensation. You can move toward it, and notice its edges. Or you can leave it in the background, and attend to somewhere neutral. Both are this practice, done properly. You can also change position, since nothing here has to be endured.
      - Try saying the label in an easy, even voice, about once every five seconds. The tone tells the sensation that it can stay or go. Faint feelings count as much as vivid ones. Some areas may give no signal at all, and you can simply work with those that do.
  - id: recap
    role: recap
    wordings:
      - As before, attend only to the body, its physical sensations and its emotions. Say feel, stay a few seconds, and repeat.
      - You know the word, feel. Give it to one sensation at a time, linger a little, and choose somewhere milder whenever you need to.
      - Let attention move around the body as it likes. Note each sensation as feel, with thoughts and sounds left in the background.
  - id: clearest
    role: cue
    wordings:
      - Which sensation is clearest right now? Go there, and say feel. It can be quite ordinary.
      - Let the body choose what comes next. Some place will speak up, and you can give it a few seconds.
      - There is no route to follow. Attention may go from a knee to an ear, with one feel at each stop.
  - id: contact
    role: cue
    wordings:
      - Notice where your weight comes down. Find the spot where the pressure is greatest.
      - Cloth is touching you in many places. Pick one, and see whether you can feel where the cloth ends.
      - You might find the border between you and whatever supports you. Is it a sharp line, or more of a blur? Note it as feel.
  - id: temperature
    role: cue
    wordings:
      - Find somewhere warm, and label it feel. [pause 4s] Now find somewhere a little cooler.
      - Air is meeting your skin, perhaps at the cheeks or the wrists. See if you can tell whether it is moving.
      - Warmth gathers where the body is covered or folded. Look for one such pocket, and stay in it for a few seconds.
  - id: one-place
    role: cue
    wordings:
      - You might keep to one hand for several labels. More may show up as you stay.
      - Choose a small, comfortable area, and let it be your whole concern for now. Each time you say feel, sense it afresh.
      - Try settling on the sole of a foot, or anywhere else that is easy. When attention slides off, bring it to the very same spot.
  - id: shape
    role: cue
    wordings:
      - Take one sensation, and notice its size. Is it more like a coin or a plate?
      - See whether this feeling is on the surface or farther in. Then find where it fades into its surroundings.
      - A word like tension can cover several things, such as pulling, heat and pressure. Find out what one sensation is really made of.
  - id: changing
    role: cue
    wordings:
      - Stay with one sensation, and check whether it is holding perfectly still or shifting slightly.
      - You may find a pulsing or a tingling in your fingers. Ride along with it for a few seconds, saying feel.
      - Go back to a place you noticed earlier, or pick one and visit it twice. It may be stronger, weaker, or just the same.
  - id: emotion
    role: cue
    wordings:
      - If any emotion is here, where does it show? Give that place a gentle feel.
      - Your face may be wearing an expression you did not choose. Sense it from the inside, around the mouth and the brow.
      - A thought can leave a small ripple in the body, a lift or a squeeze. If you catch one, let the thought go by, and note the ripple as feel.
  - id: pleasant
    role: cue
    wordings:
      - Something in your body may feel rather good. If so, say feel, and enjoy it.
      - Aches get most of the attention. You might look for a place that is merely comfortable, and give it equal time.
      - See if there is a faint pleasure anywhere, a softness or a warmth. Let it be as small as it is.
  - id: allowing
    role: cue
    wordings:
      - See if this sensation can be left exactly as it is, for one label.
      - Around an uncomfortable spot, the muscles often brace. You might note the bracing as feel, and let it soften if it wants to.
      - If a feeling is more than you want right now, leave it. Go to your feet or your seat, and open your eyes if that helps.
  - id: wandering
    role: cue
    wordings:
      - If you have been away in thought, your body has kept your place. Find one sensation.
      - Thinking about a shoulder is a little different from feeling it. If you have drifted into commentary, go back to the warmth or the pressure itself.
      - When you notice that the labels have lapsed, there is nothing to make up. Sense where you are touching something, and say feel.
  - id: drowsy
    role: cue
    rousing: true
    wordings:
      - Sleepiness can be felt like anything else. Where is it thickest right now?
      - If you are sliding into a doze and would rather not, press two fingertips together. Note that clear little pressure as feel.
      - When the body goes vague, you might stretch a little, or let in some light. Then label the sensations that the change stirs up.
  - id: doubt
    role: cue
    wordings:
      - If a place feels like nothing at all, that is a fair finding. Try a neighboring one.
      - You may wonder whether a sensation is physical or emotional. It can be both, or impossible to say, and feel is still correct.
      - Nothing special is supposed to be happening. A bit of pressure and a bit of warmth, clearly noticed, are the practice going well.
  - id: restless
    role: cue
    wordings:
      - Before you scratch or shift, you might feel the urge for one label. Then do as you like.
      - Restlessness is lively stuff to work with. Find where it hums most, and say feel.
      - If your body wants to move, let it move slowly. Follow the sensations all the way through, until you come to a stop.
  - id: whole-body
    role: cue
    wordings:
      - Try sensing the whole body at once, however patchy. Give it a single feel.
      - You might widen from one spot to everything around it, out as far as the skin. Let all those sensations be here together.
      - Notice the overall shape you are making, as it feels from within. Stay with that shape for a few seconds, then let a detail draw you again.
  - id: weight
    role: cue
    wordings:
      - Some parts of you may feel heavy, and others light. Visit one of each.
      - Is your weight shared evenly between left and right? There is nothing to correct, only something to feel.
      - Gravity has been pulling on you all along. Find one place where you can tell.
  - id: two-sides
    role: cue
    wordings:
      - Choose an easy place on one side of the body. Then find its twin on the other, and compare.
      - Go from somewhere high in the body to somewhere low. Give each a label, and skip what lies between.
      - Try holding two sensations at once, some way apart. If that is awkward, take them in turn.
  - id: faint
    role: cue
    wordings:
      - Next to a strong sensation, there is usually a faint one. Go next door.
      - Pick somewhere comfortable that you never think about. Wait there, in case it has anything to report.
      - How slight can a sensation be and still be felt? Look for one right at that limit.
  - id: texture
    role: cue
    wordings:
      - Something is touching your skin. Without moving, can you tell whether it is smooth or coarse?
      - Sensations have a grain to them. The next may be prickly, or dull, or velvety.
      - Find a place where clothing is snug, and a place where it hangs loose. Each is feel.
  - id: coming-and-going
    role: cue
    wordings:
      - Wait for a sensation that was not here a moment ago. Greet it with the word feel.
      - An itch or a tickle has a whole life story. If a mild one comes, you might follow it to the end.
      - Sometimes a feeling fades as soon as you get there. Stay a moment where it was.
  - id: smell-and-taste
    role: cue
    wordings:
      - Smell and taste belong to feel as well. Check whether there is a trace of either.
      - The place you are in may have a scent so familiar that it has disappeared. If you find it, that is feel.
      - Hunger, fullness and thirst are all sensations. If one is around, it can have a label like any other.
  - id: liking
    role: cue
    wordings:
      - Is this sensation pleasant, unpleasant or neither? A great many turn out to be neither.
      - Wanting a feeling to go is a feeling in its own right. You might give the wanting a turn.
      - When something feels nice, there can be a slight lean toward it. The lean is feel too.
  - id: quiet-label
    role: cue
    wordings:
      - Let the word get softer, until it is barely said. Keep the sensation just as clear.
      - You could go without the label for a few rounds. The body does not need it in order to be felt.
      - Slow down, and give one sensation twice its usual time. Notice what you would have missed.
  - id: near-the-surface
    role: cue
    wordings:
      - Keep to the skin for a few labels. It has plenty going on.
      - Some sensations have a clear border, and some are more like a haze. Which is this one?
      - Find a place where one part of you rests against another. Can you feel it from both sides?
  - id: posture
    role: cue
    wordings:
      - Without looking, you know how you are arranged. That knowing is made of sensations, so find one.
      - Some muscle is quietly keeping you in position. Give it a feel.
      - You may have settled since you began. Notice where the pressure is now.
  - id: thoughts
    role: apply
    purpose: Invite the listener to notice what their body does when what is on their mind comes up, and to label that feel.
    words: 46
    wordings:
      - A thought that matters to you may have an echo in your body. When the thought comes by, notice any place that responds, and note it as feel.
      - Whatever is waiting for you may cross your mind again. Leave the details aside, and see whether anything tightens, lifts or warms as it passes.
      - The things you have been thinking about can go on in the background. Find one sensation that is here at the same time, and give it the word feel.
      - situation: I am nervous about something that is about to happen / nervous about tomorrow / dreading my exam or interview / anxious about my presentation / waiting for results and fearing the worst
        text: Your body may already be getting ready for what is ahead. See if you can find one place where that shows, a flutter or a grip. Say feel, and then visit somewhere steadier, like your feet.
      - situation: I keep going back over a fight with someone close / we had a big fight / had a row with my partner / fell out with my sister
        text: Each time the quarrel replays, your body may take part again. Let the words run on, and notice what your jaw or your hands are doing. That part is feel, and it needs no comeback.
      - situation: I feel ashamed and keep putting myself down / I feel like a failure / I'm not good enough / I feel so guilty about what I did / I said something stupid
        text: Hard words about yourself may land somewhere, as heat in the face or a shrinking. If you are willing, note that spot as feel, as gently as you would touch a bruise.
      - situation: money stress is eating at me all the time / can't afford the rent / I'm in debt
        text: Worry about money may be sitting in your shoulders or your stomach. You might give that place a few seconds, and the word feel. It does not need you to come up with a figure.
      - situation: I can't decide what to do / torn between two options / should I or shouldn't I
        text: As each side of the choice comes up, your body may answer a little, with a tightening or an easing. Note that as feel. It is one more thing to know, and it settles nothing yet.
  - id: body
    role: apply
    purpose: Invite the listener to explore one sensation in their body as it is now, with freedom to choose a milder one.
    words: 46
    wordings:
      - However your body is doing, start with one sensation that you do not mind noticing. Say feel, and find out where its middle is and where it ends.
      - What you have been doing lately may have left its traces in your muscles. Choose one of those traces, and stay with it for a label or two.
      - Your body may have a lot to report, and you can take it a little at a time. Note one small area as feel, and then move to a different one.
      - situation: I am in pain and it is wearing me down / my back aches / I have a headache / my knee is sore / bad cramps
        text: With pain, you might start somewhere that does not hurt. If you wish, visit just the outer edge of the sore area, say feel, and come away again. Moving or stopping is always open to you.
      - situation: my chest is tight and my stomach is in knots / I feel sick with nerves
        text: You do not have to go to the center of the tightness. Try noting your hands first, then the border of the tight place, then your hands again. Keep to the hands if that suits you better.
      - situation: I am bone tired and my body feels like lead / no energy / shattered after a bad night / burned out
        text: Tiredness is seldom the same all over. You might notice where it is heaviest, and whether any of that heaviness is almost pleasant. Say feel, and let whatever is under you take the load.
      - situation: my legs are jumpy and I can't stop fidgeting / wired and fidgety
        text: That jumpy energy may be a buzz, a twitch or a pull. See if you can tell which, and note it as feel. If you move, notice how the same place feels just afterward.
  - id: mood
    role: apply
    purpose: Invite the listener to find where their mood shows in the body, label it feel, and let it be.
    words: 46
    wordings:
      - A mood often has an address, somewhere in the body. If you find it, say feel, and let it take up the room it needs.
      - Whatever you are feeling does not need a name or a reason here. Notice whether it is warm or cool, light or heavy, and label it feel.
      - How things are going for you may show in your face or your posture. Sense one of those from the inside, and leave it just as you find it.
      - situation: I am heartbroken and there is a lump in my throat / there has been a death in the family / my dog died / it's the anniversary and I miss her / heartbroken since the breakup
        text: Sorrow can be very physical, a weight or a thickness in the throat. You might stay beside it for a few seconds, with a quiet feel. Crying is allowed, and so is turning to your hands instead.
      - situation: I am boiling with anger and don't know what to do with it / it's so unfair and I'm fuming / I'm so annoyed with them
        text: Anger may come as heat, pressure, or a push to act. Choose one of these, note it as feel, and see how far it reaches. For these few seconds, nothing has to be done with it.
      - situation: I am aching with loneliness and want a hug / no company for days / I have no friends here
        text: Wanting company can be a real ache in the body. If you find it, give it a kind feel. You might also lay a hand on your arm, and notice the warmth where they meet.
      - situation: I am thrilled about some good news I got / they offered me the job, I'm thrilled / I passed and I'm celebrating
        text: Joy has sensations too, and they often go unexamined. See where yours is, perhaps in the cheeks, or as a fizz in the limbs. Say feel, and have all of it while it is here.
  - id: pull
    role: apply
    purpose: Invite the listener to notice the pull of whatever distracts them as a sensation, and to return to contact.
    words: 46
    wordings:
      - The pull of other business may show as a lean or a tug. Note that tug as feel, and then notice what is supporting you.
      - The other things in your life will take your attention now and then. Each time you come back, find one point of contact, and begin there with feel.
      - Something you care about may keep coming to fetch you. Before you go with it, check what is happening in your hands, and give that a label.
      - situation: I have too many deadlines and feel rushed all the time / overwhelmed by my to do list / I can't keep up with everything
        text: Hurry can stay in the body even after you stop. See if you can find it, perhaps as a tilt forward or a raised shoulder. Note it as feel, at a pace the deadlines did not set.
      - situation: I spend all my energy caring for someone else / I'm a full time carer / looking after a parent with dementia
        text: You may know another person's needs better than your own just now. Ask your body how it is, as you would ask them. Whatever sensation answers first, say feel, and give it time.
      - situation: I am in bed wide awake and can't drop off / wide awake at 3am / insomnia
        text: While you are awake, there is the warmth of the covers, and the places where you press the bed. Go slowly from one to another, with a soft feel. Nothing has to come of it.
      - situation: I feel numb and bored and can't feel much / feeling meh and empty
        text: If there is not much to feel, you need not dig for it. With eyes open, try something plain at the surface, like rubbing a thumb across your fingers. However faint it is, that is feel.
      - situation: I have a strong craving / I really want a cigarette or a drink / I keep reaching for my phone
        text: An urge usually has a place in the body, perhaps the mouth or the hands. If you find it, say feel, and notice whether it holds steady or comes in waves. It needs no answer yet.
  - id: release
    role: release
    wordings:
      - You can let the word feel go now. The body will carry on without being checked.
      - There are no more sensations to visit. Let sounds and light come back in alongside them.
      - Set the labeling down, and let your body be however it is, with nobody taking notes.
