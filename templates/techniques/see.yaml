id: see
name: See
summary: Attend to seeing alone, both the sights around you and the pictures in your mind.
labels: [see]
avoid: [imagery]
examples:
  - I'd like to work with just seeing
  - a visual meditation where I look at things
  - see in and see out please
  - I think in pictures and want to watch them come and go
  - can I meditate on the view from my window
  - want to really notice color and light
  - images keep popping into my head and I'd like to observe them
  - I'm a visual person, sounds and body stuff don't work for me
  - noting practise with sight only
  - help me look at things the way a painter does
tips:
  - Blink and move your eyes as usual, since there is no need to stare.
  - Mental pictures are often vague or absent, and outer sights are enough for the whole practice.
  - Whatever sight you have will do, including blur or simple light and dark.
  - On a familiar route, try giving five seconds to something you always pass.
passages:
  - id: only-seeing
    role: teach
    wordings:
      - This practice is about seeing. Let your eyes land on anything, and say to yourself, see. [pause 3s] Take it in for a few seconds, then let them land again. If a picture appears in your mind, that is see as well. Sounds and sensations can stay in the background.
      - Notice something visual, a color, a shape, or just a patch of light. [pause 3s] Note it as see, and stay with it for a few seconds. Then do the same with whatever you notice next, around you or in your mind. When anything else draws you off, come back to looking.
      - You will need only one word, and the word is see. Use it for any sight in front of you, and any picture that crosses your mind. After each label, spend a few seconds simply looking. [pause 3s] Then label again, the same thing or a new one, leaving the other senses be.
  - id: inner-pictures
    role: teach
    wordings:
      - Seeing happens in two places. One is the world in front of you. The other is wherever memories and plans appear, often just behind or before the eyes. Those inner pictures may be very faint, and some people have none. There is no need to produce any.
      - Your eyes can be open or closed for this. If they are open, you will mostly notice things around you. If they are closed, you may find patterns of dark and light, and scraps of remembered places. All of it takes the same label. Use whichever way is more comfortable, and change when you like.
      - Many thoughts have a visual side. A place comes to mind, and with it comes a hint of its shape. That hint is inner seeing, and it is seldom any sharper than that. When such pictures come by themselves, look at them as you would at anything else.
  - id: how-to-look
    role: teach
    wordings:
      - The mind usually names a thing and moves on. Here you can stay past the name, and notice color, edge and shading. Let your eyes be easy, and blink as you normally would. About one label every five seconds leaves time for a proper look.
      - You do not have to reach out with your eyes, since light comes to you. Let each sight arrive, say the word in a level voice, and receive the details. A stain gets the same welcome as a flower. Blurry or dim seeing works as well as sharp.
      - Your gaze will shift by itself every few seconds, and you can let that set the pace. Each time it settles, offer one label. Then look as if you might be asked to draw what is there. Whether you like the thing makes no difference to the method.
  - id: recap
    role: recap
    wordings:
      - As before, attend only to seeing, whether sights around you or pictures in the mind. Say see, look for a few seconds, and repeat.
      - You know the one word, see. Give it to each sight or mental picture, linger a little, and leave the other senses in the background.
      - Let attention move among visual things, outer and inner. Note each as see, and take it in before going on.
  - id: landing
    role: cue
    wordings:
      - Wherever your eyes have landed is the right place. Say see, and take it in.
      - Let your gaze go where it wants, and notice the moment it stops. Give that spot a few unhurried seconds.
      - Something in view is drawing you slightly more than everything else. Let it, and note it as see.
  - id: color
    role: cue
    wordings:
      - Pick a surface that seems all one color. Look until you find a second color in it.
      - For a few labels, you might notice only color. Leave aside what the things are, and take them as patches, side by side.
      - Find a shade that you have no good name for. The word see will cover it.
  - id: light
    role: cue
    wordings:
      - Notice where the view is brightest, and where it is dimmest. Give each a label.
      - Shadows tend to get passed over. Find one, and see whether its border is sharp or soft.
      - You might look at how light falls across one thing. Follow it from the bright side around to the dark.
  - id: edges
    role: cue
    wordings:
      - Find where one thing ends and another begins. Let your eyes travel that line.
      - The gaps between objects have shapes of their own. Choose one gap, and look at it as you would at a thing.
      - Notice how you can tell that one object is nearer than another. Look at the place where they overlap, and say see.
  - id: one-thing
    role: cue
    wordings:
      - You might stay with a single sight for several labels. Let it show you more.
      - Choose something small, and keep coming back to it. When you think you have seen all there is, give it one more look.
      - Try narrowing to a patch no bigger than a coin. Keep your eyes easy, and find out how much is in there.
  - id: whole-view
    role: cue
    wordings:
      - Without moving your eyes, notice how far the view extends to each side. All of that can be one see.
      - Try taking in the whole scene at once, with nothing in it singled out.
      - Things at the margins of sight are vague, and you can let them stay vague. Attend to them for a while, with your gaze still ahead.
  - id: inner-picture
    role: cue
    wordings:
      - If a picture crosses your mind, notice where it seems to hang. Is it in front of you, or somewhere inside?
      - A remembered scene may be mostly fog, with one clear detail. Label it see, just as it is.
      - When a mental image appears, check whether it is still or moving. Then watch what becomes of it, without helping it along.
  - id: out-or-in
    role: cue
    wordings:
      - With the next label, notice whether the sight is around you or in your mind.
      - When a daydream starts, the things in front of you may fade, even with open eyes. See if you can catch that changeover.
      - An object may remind you of somewhere else, and then there are two things to look at. Note the object, and then the memory, each as see.
  - id: wandering
    role: cue
    wordings:
      - If you have been lost in words, look at what was in front of you all along.
      - Sounds and sensations will take you away at times. Let them go on behind the scenes, and find the next color or shape.
      - It is easy to go on gazing long after you have stopped noticing. If that has happened, one fresh see brings you back.
  - id: liking
    role: cue
    wordings:
      - Try looking at something plain or untidy without fixing it in your mind. Just say see.
      - You may like some sights and want others moved. Notice the preference, and give both kinds the same few seconds.
      - A lovely image can leave, and an odd one can stay. If one is upsetting, you are free to look at something real and ordinary instead.
  - id: drowsy
    role: cue
    rousing: true
    wordings:
      - If the view is swimming with sleepiness, raise your gaze toward somewhere brighter.
      - Drowsiness can bring strange little pictures that make no sense. Those are see too, and you can open your eyes wider if you want to stay alert.
      - When you feel dull, try moving your eyes on purpose. Go from something near to something far, with a clear label for each.
  - id: doubt
    role: cue
    wordings:
      - If no mental pictures come, nothing is wrong. Light and shade are plenty to work with.
      - This may seem too simple to be meditation. You are seeing, and you know that you are, and that is the whole skill.
      - Not sure whether that was an image or just an idea? Call it see if it had any shape at all, and move along.
  - id: restless
    role: cue
    wordings:
      - If your eyes want to roam, let them. Just have them pause at each stop.
      - Wanting something more interesting to look at is very natural. Before you go in search of it, find one more detail right where you are.
      - When you feel fidgety, look for anything that is moving, even slightly. Follow it for as long as it goes, saying see now and then.
  - id: easy-eyes
    role: cue
    wordings:
      - If you have started to stare, blink a few times. Let the view come to you.
      - Notice whether you are squinting to do this well. The muscles around your eyes can ease off, and the colors will still arrive.
      - Seeing takes almost no effort. For the next few labels, find out how little you can put in and still notice clearly.
  - id: surfaces
    role: cue
    wordings:
      - Some surfaces shine, and some soak up the light. Find one of each kind.
      - You can often tell how a thing would feel just by looking. What is it, in the view, that tells you?
      - Look for grain, weave or speckle. Few things are as plain as they first seem.
  - id: distance
    role: cue
    wordings:
      - Let your gaze travel out as far as it can go. Bring it home in easy stages, with a label at each.
      - When something near is sharp, what lies beyond it blurs. Give the blur a see of its own.
      - There is space between you and the thing you are looking at. Take in that depth for a moment.
  - id: overlooked
    role: cue
    wordings:
      - Find a part of the view you have not visited at all. It has been there the whole time.
      - Look a little above where you usually look, or a little below. Most of a place goes unseen.
      - Choose the dullest thing available. Stay with it until it is slightly less dull.
  - id: likeness
    role: cue
    wordings:
      - Find two things that share a color. Go between them until you can tell the shades apart.
      - A curve in one place may be echoed in another. Let your eyes find the pair.
      - Look at something, look away, and look again. The second sight is a new one, and gets its own label.
  - id: no-names
    role: cue
    wordings:
      - Names arrive very fast, wall, cup, window. Let them come, and keep looking after they have been said.
      - Take the view as flat for a moment, like a painting. Which patch is the largest?
      - Pick something so familiar that you never look at it. What shape is it really, from this angle?
  - id: shifting
    role: cue
    wordings:
      - Light is rarely quite steady. Watch one patch, in case it brightens or dims.
      - Each blink hands you the view again. Say see to the fresh copy.
      - After something bright, a faint stain may linger in your sight. That can be looked at too.
  - id: no-label
    role: cue
    wordings:
      - Try a few sights with no word at all. If the looking goes slack, bring the word back.
      - Let the label be brief and the look be long. Most of the time belongs to the color.
      - You might slow down to one see for every ten seconds. Find out what turns up in the second half.
  - id: enjoying
    role: cue
    wordings:
      - If some color pleases you, help yourself. There is no need to know why.
      - Somewhere in view, two things may happen to look well together. Nobody arranged it, and you can enjoy it anyway.
      - Let a sight be good company for a while. It asks for nothing in return.
  - id: upright-and-level
    role: cue
    wordings:
      - Find a line that runs straight up and down. Then find one that leans.
      - Most views have a few curves among the corners. Go and visit one.
      - Look for something that repeats. Are the copies really alike?
  - id: reflections
    role: cue
    wordings:
      - Something nearby may be reflecting a little light. Look at the gleam, and not at the thing.
      - One color can spill onto its neighbor. Check a pale surface for a tint.
      - Can you look through anything from here, a gap or a pane? Give what lies beyond it a see.
  - id: thoughts
    role: apply
    purpose: Invite the listener to notice any pictures that come with what is on their mind, and to label them see.
    words: 46
    wordings:
      - Plans and worries often come with pictures attached. If one appears, note it as see, and look at its shape and color for a few seconds.
      - Whatever lies ahead of you may show up as a little scene. Notice how clear or hazy that scene is, and give it the word see.
      - The things you have been thinking about may leave glimpses of faces or places. Label each glimpse see, and then notice what is actually in front of you.
      - situation: I keep picturing everything going wrong at something coming up / nervous about tomorrow / dreading my exam or interview / anxious about my presentation / waiting for results and fearing the worst
        text: Your mind may be showing you scenes that have not happened. When one appears, say see, and notice how much of it is blank or blurred. Then compare it with something real in front of you.
      - situation: I keep seeing their face from the argument we had / we had a big fight / had a row with my partner / fell out with my sister
        text: After a quarrel, one expression can keep coming back. If it does, note it as see, and notice its size and where it seems to be. It is a picture now, and needs no answer.
      - situation: I keep cringing at myself and how stupid I looked / I feel like a failure / I'm not good enough / I feel so guilty about what I did / I said something stupid
        text: You may be getting a picture of yourself from the outside, at a bad moment. Notice that it is a view you never really had. Label it see, in the tone you would use for a chair.
      - situation: I can't stop thinking about my bank balance / can't afford the rent / I'm in debt
        text: Money worry may flash up as a number, a screen or an envelope. If so, say see, and look at it as a shape for a few seconds. Then let your eyes find something nearby.
  - id: body
    role: apply
    purpose: Let the listener's body be as it is in the background, while they give their attention to something they can see.
    words: 46
    wordings:
      - However your body feels, it can stay in the background for now. Choose one patch of color or light, and give it the word see for a while.
      - What you came in with may be affecting how hard you look at things. Let your eyes be comfortable, and note whatever sight reaches them without any effort.
      - Your body has done its share, and can be let alone while you look. Find a still object, and take in its outline from top to bottom.
      - situation: something hurts and I need somewhere else to put my attention / my back aches / I have a headache / my knee is sore / bad cramps
        text: Pain may keep calling, and you can adjust your position whenever it helps. In between, offer your attention something with plenty of detail, like a fold of cloth. Say see, and explore it slowly.
      - situation: I feel tight in my chest and knotted up inside / I feel sick with nerves
        text: When the body is tight, the view often narrows too. You might leave the tightness alone, and notice how much space there is to either side of you. Call that whole wide scene see.
      - situation: I am tired and my eyes are worn out from screens
        text: Tired eyes do not have to focus on anything. Let them settle on something distant or dim, and allow it to blur. A smudge of light is a perfectly good see.
      - situation: I am antsy and can't keep still for long / wired and fidgety
        text: If you are restless, your eyes can do some of the moving for you. Let them go from one thing to another, with a see at every stop. Your body is welcome to shift as well.
  - id: mood
    role: apply
    purpose: Invite the listener to notice how things look in their present mood, and any pictures it brings.
    words: 46
    wordings:
      - A mood has a say in what catches your eye. Notice what you are drawn to look at, and note it as see without asking why.
      - Whatever you are feeling may bring its own pictures along. Let each one show itself for a few seconds, with the same quiet label, see.
      - On good days and bad, light goes on falling on the things nearby. Pick one of them, and notice exactly how it looks from here.
      - situation: I am sad and memories of someone keep coming back / there has been a death in the family / my dog died / it's the anniversary and I miss her / heartbroken since the breakup
        text: Sadness may bring pictures of someone or something dear. You can look for as long as feels right, with a soft see. When it is enough, let your eyes find an ordinary thing near you.
      - situation: I am really mad and keep seeing what they did / it's so unfair and I'm fuming / I'm so annoyed with them
        text: Anger tends to show the same short clip many times. If it plays, say see, and notice where it begins and where it cuts off. Between showings, take in the colors around you.
      - situation: I feel lonely and everyone else seems to have people / no company for days / I have no friends here
        text: Loneliness may show you scenes of other people, together somewhere. Note those as see, and notice how much the mind has painted in. Then give a kind look to something that is here with you.
      - situation: I am delighted, something really good just happened / they offered me the job, I'm thrilled / I passed and I'm celebrating
        text: The good moment may want to be looked at again, and you can let it. Say see, and notice which part is brightest. You might check whether the things around you look any different too.
  - id: pull
    role: apply
    purpose: Invite the listener to come back to one sight whenever something pulls them away.
    words: 46
    wordings:
      - When you are drawn away, there is often a picture leading. Catch that picture if you can, say see, and you are already back.
      - Other things you care about will probably come to mind. After each visit, let your eyes settle on one shape, and look at it as if for the first time.
      - Something from your day may keep stepping in front of the view. When you notice, find the nearest bit of light, and start again with see.
      - situation: I have so much work that everywhere I look is another task / overwhelmed by my to do list / I can't keep up with everything
        text: When there is too much to do, everything in sight can look like a job. Pick one such thing, and notice only its color and shape. For a few seconds, it is just something to see.
      - situation: I am caring for a family member and keep thinking about them / I'm a full time carer / looking after a parent with dementia
        text: The person you look after may keep appearing in your mind. You can note their face as see, with as much fondness or weariness as you have. For this moment, looking is all that is asked.
      - situation: I am awake in the dark and can't sleep / wide awake at 3am / insomnia
        text: Even darkness has something to look at, a grain or a faint glow. With eyes open or closed, give it a slow see now and then. Any stray pictures can wander through as they please.
      - situation: I am bored and numb and everything looks gray / feeling meh and empty
        text: When everything seems dull, you do not have to find it beautiful. With your eyes open, choose two plain things, and work out which is darker. One small, true difference is enough to label.
  - id: release
    role: release
    wordings:
      - You can let the word see go now. Your eyes can do whatever they like.
      - There is no more need to look carefully. Let sounds and sensations back in beside the sights.
      - Let the labeling end, and leave the light and the pictures to themselves.
