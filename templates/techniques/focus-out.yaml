id: focus-out
name: Focus Out
summary: Keep your eyes open and your attention on the sights, sounds and solid things around you.
outward: true
labels: [see, hear, feel]
avoid: [imagery, inward]
examples:
  - I need grounding, get me out of my head
  - focus out please
  - something with eyes open, going inside makes it worse
  - help me notice the room around me
  - I don't want to focus on my body or my breathing
  - feel spaced out and want to connect with my surroundings
  - like that thing where you name what you can see and hear and touch
  - keep me on the outside world, no thoughts or feelings stuff
  - need somthing solid and real to hold on to
  - I'm in the park and want to take in what's around me
tips:
  - Keep your eyes open, and move or turn your head as much as you like.
  - If one sense is hard to use or unpleasant, lean on the other two.
  - Saying the labels aloud can make them easier to keep hold of.
  - A key or a coin in your pocket gives you something solid to touch wherever you are.
passages:
  - id: around-you
    role: teach
    wordings:
      - Keep your eyes open, if you can. Look at one thing near you, and say, see. [pause 3s] Listen to one sound, and say, hear. [pause 2s] Touch something solid, and say, feel. [pause 3s] That is all there is to do. Go on in any order, a few seconds for each thing.
      - This practice uses the place you are in, with eyes open. Find an object, and name it see. [pause 3s] Find a sound, and name it hear. [pause 2s] Notice the surface under you, and name it feel. [pause 3s] Keep going, one thing at a time, with whichever senses work best for you.
      - You only need what is around you, so let your eyes stay open. When you look at something, the word is see. When you notice a sound, the word is hear. When you touch something firm, the word is feel. [pause 3s] Give each a few seconds, then pick another.
  - id: background
    role: teach
    wordings:
      - Thoughts and feelings may be loud. You do not have to stop them, and you do not have to study them. They can go on in the background. Each time they pull at you, pick one more thing in your surroundings, and say its word.
      - Your attention may get pulled away many times. That happens to everybody, and it is no mistake. When you notice, find the nearest solid object. Look at it or touch it, and say see or feel. You can do that as often as you need.
      - For now, everything you work with is outside you. Walls count, and voices, and furniture, and the ground. Anything else can be left alone, even if it is strong. A small share of your attention on one real object is enough to begin with.
  - id: details
    role: teach
    wordings:
      - Details give attention something to hold. When you look at a thing, find its color and its edges. When you hear a sound, find its direction. When you touch a surface, find out if it is rough or smooth. Plain, dull things are very good for this.
      - You can make this as active as you like. Turn your head to look. Reach out and touch things. Say the labels aloud, in an ordinary voice, about one every five seconds. If one sense is unpleasant or hard to use, leave it out, and use the others.
      - You get to choose what you notice. Pick things that are neutral, or that you like a little. Stay long enough to learn one fact about each, such as its shape or its temperature. If something bothers you, pass over it. You can also move, or stop, at any point.
  - id: recap
    role: recap
    wordings:
      - With eyes open, notice what is around you. Sights are see, sounds are hear, and touching something solid is feel. Give each a few seconds.
      - As before, keep your eyes open and your attention on your surroundings. Look, listen and touch, saying see, hear or feel for each thing.
      - You have done this before, with open eyes. Pick a sight, a sound or a solid surface. Name it see, hear or feel, then pick another.
  - id: color
    role: cue
    wordings:
      - Find something blue, or nearly blue. [pause 4s] Say see, and look for another.
      - Pick any color near you. See if you can find it in two more places.
      - What is the brightest color around you? Look right at it, and note it as see.
  - id: outline
    role: cue
    wordings:
      - Choose one object, and follow its outline with your eyes, all the way around.
      - Find a straight edge, like the side of a door. Look along it from one end to the other.
      - Look for a corner where two surfaces meet. Follow one of its lines as far as it goes, and say see.
  - id: shapes
    role: cue
    wordings:
      - See if there is something round near you. [pause 4s] Now try for something square.
      - Look for a thing that is taller than it is wide. When you have one, say see, and find a second.
      - How many rectangles can you find from where you are? Try for three, one after another.
  - id: near-far
    role: cue
    wordings:
      - Look at something right beside you. [pause 3s] Now look at the farthest thing you can find.
      - Pick an object some way off. Guess how many arm lengths it is from you, and label it see.
      - Find one thing that is in front of another. Look at the nearer one, then at the one behind it.
  - id: light
    role: cue
    wordings:
      - Where is the light coming from? Find one surface that it falls on.
      - Look for a shadow, or the darkest patch near you. See if you can work out what is making it.
      - Find something that shines, even a little. Notice the brightest spot on it, and say see.
  - id: turn
    role: cue
    wordings:
      - If it is comfortable, turn your head to the left, and name one thing there. [pause 4s] Now try the right.
      - See what is above you. Find one mark or shape up there, and say see.
      - You might check what is beside you and behind you. Take your time, and pick out one ordinary thing in each place.
  - id: name-things
    role: cue
    wordings:
      - Name three objects near you, aloud if you like. Everyday names will do.
      - Pick one thing, and describe it in two words, such as gray wall. [pause 4s] Then do the same for its neighbor.
      - Choose an object, and tell yourself what it is used for. Then go on to the one beside it.
  - id: count
    role: cue
    wordings:
      - Find something that repeats, like tiles, buttons or leaves. Count up to five of them.
      - Choose a thing with corners, and count them. Point to each one, if that helps.
      - Look for a pattern, on cloth or on the ground. Count a few of its lines, and begin anywhere if you lose your place.
  - id: small-detail
    role: cue
    wordings:
      - Look at the nearest surface, and find one small mark on it. A scratch or a speck will do.
      - Pick something you know well. Find one detail on it that you had not noticed.
      - Is there any writing near you? If so, look at the shape of one letter, and if not, find a seam or a crack.
  - id: material
    role: cue
    wordings:
      - Find something made of wood, metal or plastic. Touch it if you can, and say feel.
      - Choose an object, and work out what it is made of. Then look for something else made of the same stuff.
      - Look for one hard thing and one soft thing. Give each of them a few seconds, and the word see.
  - id: near-sound
    role: cue
    wordings:
      - Listen for the nearest sound, apart from this voice. Say hear when you have it.
      - Pick one sound around you, and work out which side it is on. You can turn toward it, if you like.
      - What is the plainest sound in this place? Name what is making it, or take a guess, and label it hear.
  - id: far-sound
    role: cue
    wordings:
      - Listen for something far off, perhaps traffic or a bird. Note it as hear.
      - With your eyes open, find the most distant sound you can. Is it coming nearer, or staying where it is?
      - See if any sound is reaching you from beyond this spot. If there is none, a nearby one is just as good.
  - id: steady-sound
    role: cue
    wordings:
      - Is anything humming, like a fan or an engine? Listen for whether it is high or low.
      - Find a sound that keeps going, and follow it for a few seconds. If all is quiet, rub your sleeve and follow that.
      - Try to pick out two different sounds around you. Say hear for the steadier one, and then for the other.
  - id: make-sound
    role: cue
    wordings:
      - Tap something near you, twice. Listen to the sound it makes, and say hear.
      - You might scratch lightly at some fabric, then at something hard. Notice how the two sounds differ.
      - If you can, knock softly on a solid surface. Try a second spot, and find out which one sounds lower.
  - id: ground
    role: cue
    wordings:
      - If your feet are on something, press them into it a little. Notice how firm it is.
      - Find the place where you meet the floor, the seat or the bed. Push against it lightly, and say feel.
      - Try pressing down with one heel or one elbow, then the other. There is something solid under each. That contact is feel.
  - id: support
    role: cue
    wordings:
      - What is holding you up right now? Name it, and notice whether it is hard or padded.
      - If there is something behind your back, lean into it. Notice where it starts and where it stops.
      - Reach for the edge of whatever you are on, or the nearest wall. Take hold or press, and label that feel.
  - id: texture
    role: cue
    wordings:
      - Rub a bit of cloth between your fingers. Is it smooth, or can you find the weave?
      - Run a thumb along the nearest surface. Look for a ridge or a rough patch, and say feel when you meet one.
      - Find a hem, a button or a zipper. Go over it slowly by touch, from one side to the other.
  - id: temperature
    role: cue
    wordings:
      - Touch something within reach. Is it cooler than your hand, or warmer?
      - See if you can find a cool surface, like a wall or a cup. Lay your palm on it, and say feel.
      - Try two different things with the back of your wrist. Work out which of them is the warmer one.
  - id: hold
    role: cue
    wordings:
      - If there is a small, blunt object nearby, pick it up. Notice how much it weighs.
      - Take hold of something ordinary, like a cushion or a sleeve. Squeeze it a little, and find out how much it gives.
      - You might turn some everyday thing over in your hand, your phone perhaps. Find its smoothest side, and note that as feel.
  - id: pulled-away
    role: cue
    wordings:
      - If you got pulled away, that is all right. Name the first object in front of you.
      - Lost track? You can start again from here. Touch the nearest solid thing, and say feel.
      - If things have gone foggy, move your eyes to something new. Say its color aloud, and then the word see.
  - id: where-you-are
    role: cue
    wordings:
      - Say to yourself what kind of place this is. Then find one object that belongs here.
      - Look for something that shows what season it is, such as clothing or the light. Give it the word see.
      - Tell yourself where you are, in a few plain words. Then touch one part of this place, and say feel.
  - id: one-of-each
    role: cue
    wordings:
      - Try one of each now. Find a sight, then a sound, and then something to touch.
      - Choose one thing within reach. Look at it, and say see. [pause 3s] Tap it, and say hear. [pause 3s] Hold it, and say feel.
      - Which is easiest right now, looking, listening or touching? Use that one for the next three things you notice.
  - id: big-and-small
    role: cue
    wordings:
      - What is the biggest thing you can see? Now find one of the smallest.
      - Find something about the size of a book. Say see, and look for another.
      - Look for something thin, like a cord or a stem. Follow it as far as it goes.
  - id: old-and-new
    role: cue
    wordings:
      - Find the thing near you that looks oldest. What tells you so?
      - Look for something that looks new or clean. Give it the word see.
      - Find a spot that has been worn by use. Notice its color.
  - id: moving-or-still
    role: cue
    wordings:
      - Is anything near you moving? If so, watch it, and if not, pick something still.
      - Find something too heavy to lift. Look at where it meets the ground.
      - Look for a thing that could be opened, like a door or a bag. Find the part that opens it.
  - id: more-colors
    role: cue
    wordings:
      - Look for something green. [pause 4s] Now look for something white.
      - Find an object with two colors on it. Say both of them.
      - What color is the ground here? Check whether it is the same all over.
  - id: pairs
    role: cue
    wordings:
      - Find two things that match. Then find one way they differ.
      - Pick two objects near you. Decide which is taller.
      - Find one thing resting on another. Name the top one, then the one below.
  - id: loud-and-soft
    role: cue
    wordings:
      - What is the loudest sound here? Say hear, and then find a softer one.
      - Wait for a new sound to start. Any small click or rustle will do.
      - Say one ordinary word aloud, if you like. Listen to how it sounds in this place.
  - id: strong-moment
    role: apply
    purpose: Acknowledge in a few words what the listener is going through, then point them to one solid thing they can touch.
    words: 46
    wordings:
      - Whatever is going on for you, there is something solid within reach. Put a hand or a foot against it, and say feel while you notice how firm it is.
      - What you came in with can be here while you do one small thing. Touch the nearest surface, and find out whether it is warm or cool.
      - However this moment is for you, the ground is still underneath. Press against whatever is holding you up, and give that contact the word feel.
      - situation: I am panicking, my heart is racing and my chest is tight
        text: Panic can be very frightening, and you only need to do one small thing. Press your hand on something solid, and say feel. Now look at that same spot, and say its color.
      - situation: nothing feels real and I am far away from myself
        text: When things seem far off or unreal, firm contact is a place to start. Push your feet or hands against something hard, and say feel. Then name that thing aloud, even if it still seems distant.
      - situation: a bad memory keeps breaking in like it is happening again
        text: If a memory is pushing in, you do not have to go through it. With your eyes open, find one thing that belongs to this place and this year. Touch it if you can, and say its name.
      - situation: everything is too much and I am overwhelmed by all I have to do / overwhelmed by my to do list / I can't keep up with everything
        text: When it is all too much, one object is enough. Choose a plain one near you, and look only at its color. Say see, and leave everything else until later.
  - id: thoughts
    role: apply
    purpose: Let what is on the listener's mind stay in the background, and point them to one thing they can see around them.
    words: 46
    wordings:
      - Your thoughts can carry on without you for now. Pick one object in front of you, and look for the place where the light hits it.
      - Whatever is waiting for you needs no answer this second. Find something nearby with a clear shape, and say see as you follow its edge.
      - Thoughts about your day may keep turning up. Each time they do, choose a different thing around you, and name its color to yourself.
      - situation: I am dreading something that is coming and can't stop thinking about it / nervous about tomorrow / dreading my exam or interview / anxious about my presentation / waiting for results and fearing the worst
        text: Worry may keep taking you to a place you have not got to yet. Have a look at the place you are in. Find three things that are staying still, and say see for each.
      - situation: I keep hearing the argument we had over and over / we had a big fight / had a row with my partner / fell out with my sister
        text: If the argument is still going in your head, let it go on without your help. Listen for a sound that a microphone here would pick up. Say hear, and then find one more.
      - situation: I keep beating myself up over a mistake / I feel like a failure / I'm not good enough / I feel so guilty about what I did / I said something stupid
        text: Harsh thoughts may be keeping all the attention on you. Try giving some to an object nearby. Describe it with plain facts, its size and its color, and leave out whether it is any good.
      - situation: I am scared about debt and bills I can't pay / can't afford the rent / I'm in debt
        text: Money fears can follow you everywhere, and they do not have to be solved this second. Look for the simplest thing in view. Follow its edge from one corner to the next, and say see.
      - situation: I keep procrastinating / I can't concentrate / distracted by my phone
        text: If your attention has been hopping about, give it something short to do. Choose one object, say see, and stay until you find a detail you had missed. Then choose another.
      - situation: I feel awkward around people / nervous about a party / I hate small talk
        text: Around people, attention can turn back to check how you are coming across. This is practice in sending it the other way. Find something nearby, say see, and get interested in it.
  - id: mood
    role: apply
    purpose: Let the listener's mood be as it is, without exploring it, and point them to a sound or sight around them.
    words: 46
    wordings:
      - How you feel does not need any work just now. Listen for one sound in your surroundings, and say hear as you find its direction.
      - However things have been going for you, this place has its own small noises. Pick out one of them, and notice whether it is steady or comes and goes.
      - Whatever you are feeling can come along while you look and listen. Find one thing around you that you like a little, and give it a few seconds.
      - situation: I am very sad and keep crying about what I lost / there has been a death in the family / my dog died / it's the anniversary and I miss her / heartbroken since the breakup
        text: You can be sad, and even cry, while you do this. See if there is something soft within reach, a sleeve or a blanket perhaps. Hold it, notice its texture, and say feel.
      - situation: I am so angry I can hardly think straight / it's so unfair and I'm fuming / I'm so annoyed with them
        text: With this much anger, it may help to have something that pushes back. Press your palms steadily against a wall or a seat, and say feel. Then ease off, and look at what you were pressing.
      - situation: I am lonely and have nobody to talk to / no company for days / I have no friends here
        text: Being on your own can be hard. You might listen for any sign of life around you, a car, a bird or a door. If it is quiet, look at something that another person made.
      - situation: I had good news and I am in a great mood / they offered me the job, I'm thrilled / I passed and I'm celebrating
        text: A good mood is a fine time to look at things. Find the color you like best from where you are, and say see. Then pick something dull, and give it the same chance.
  - id: energy
    role: apply
    purpose: Meet the listener's level of energy or comfort with one easy task of looking, listening or touching.
    words: 46
    wordings:
      - However much energy you have, one small task is enough. Let your eyes land on something near you, and say see, then do the same with its neighbor.
      - Whatever keeps pulling at you may pull again. When it does, tap something solid, and notice both the touch and the sound that it makes.
      - What you have been dealing with can wait to one side. Choose looking, listening or touching, whichever takes least effort, and find one thing that way.
      - situation: I am exhausted but I can't get to sleep / wide awake at 3am / insomnia
        text: When you are worn out and still awake, keep the task small. Find the faintest light around you, or the edge of some cloth. Say see or feel, slowly, with no need to do more.
      - situation: I am hurting and don't want to focus on my body / my back aches / I have a headache / my knee is sore / bad cramps
        text: You can leave the sore place out of this, and get as comfortable as you are able. Choose something a good way off, a sight or a sound. Give it whatever attention you can spare.
      - situation: I am jittery and restless and need to move / wired and fidgety
        text: You can move as much as you want while you do this. Touch three different surfaces, one after another, and say feel for each. Then decide which was the smoothest.
      - situation: I am caring for someone and always on alert / I'm a full time carer / looking after a parent with dementia
        text: Looking after someone may have you watching and listening all the time. Find one thing nearby that needs nothing from you, a wall or a cup perhaps. Look at it for a few seconds.
  - id: release
    role: release
    wordings:
      - You can let the labels go now. Keep your eyes open, and keep touching something solid if you like.
      - There is nothing more you have to find. The things around you are there whenever you want them.
      - Leave off the naming when you are ready. Just look and listen in your usual way.
