id: gone
name: Gone
summary: Notice the small moments when a sound, a thought or a sensation ends.
labels: [gone]
avoid: [imagery]
examples:
  - can we do just note gone
  - I want to practice noticing when things end
  - the gone technique please
  - id like to catch the moment a thought stops
  - listening to sounds until they disappear
  - a meditation on vanishings
  - I always notice things starting but never finishing
  - want to explore the little gap after a sound fades
  - help me notice sensations passing away
  - noting endings, I tried it once and liked it
tips:
  - Sounds are often the easiest place to begin, because their endings are so clear.
  - A partial ending counts, and so does one that is followed by the same thing starting again.
  - You never have to make anything end, and long waits between endings are normal.
  - If this feels bleak, frightening or unreal, stop, look around and touch something solid, or try Focus Out.
passages:
  - id: notice-endings
    role: teach
    wordings:
      - This practice is about small endings. When a sound stops, a thought breaks off, or a sensation fades, note that moment as gone. Try it with the end of this sentence. [pause 4s] Then wait easily for another. If it ever feels unsettling, leave it, and feel what is supporting you.
      - We usually notice things as they start. Here you notice when they stop, whether a noise, an itch or a thought. Each time you catch that, say gone to yourself. [pause 4s] In between, just be with whatever is here. Should this make you uneasy, look around and touch something solid instead.
      - Listen to any sound, or feel any sensation, and stay until some of it ends. At that instant, think the word gone. [pause 5s] Carry on like that, one ending at a time, without making anything stop. You can drop this whenever it feels uncomfortable, and simply take in the room.
  - id: partial-endings
    role: teach
    wordings:
      - A thing does not have to vanish entirely. If a noise drops a little, or one throb of a feeling passes, that part is gone. It counts even when it comes straight back. [pause 4s] You will miss most endings, and catching one now and then is plenty.
      - Some endings are complete, like a door clicking shut. Many more are partial, as when a pressure lightens or one word gives way to the next. You can note either kind as gone. [pause 3s] Being a moment late is fine, and so is guessing.
      - Long things are often made of short ones. A hum has pulses, and a thought has phrases. So you need not wait for the whole thing to finish. Whenever some piece of it drops away, that is an ending, and it gets the same quiet label.
  - id: what-follows
    role: teach
    wordings:
      - Just after an ending, there may be a small quiet where the thing used to be. If you find one, rest there until something else comes. [pause 4s] It may feel peaceful, or quite ordinary. If it feels hollow or frightening, turn to the solid things around you, and stay with those.
      - See what comes right after the word gone. Sometimes there is a little stillness, and sometimes the next thing is already here. Enjoy the stillness when you get it. [pause 4s] And if endings begin to weigh on you, there is nothing to push through, so let the technique go.
      - When something stops, you might linger for a second before moving on. That brief rest is part of the practice too. [pause 4s] Keep it light, and keep some sense of the place you are in. Feeling distant or unreal is a good reason to stop and move a little.
  - id: recap
    role: recap
    wordings:
      - Whenever all or part of something ends, note it as gone. If that becomes unsettling, stop and feel what supports you.
      - As before, catch the moment a sound, thought or sensation stops, and say gone. You can trade this for something solid at any time.
      - Once again, notice an ending, label it gone, and rest briefly afterward. If you feel uneasy, just look around instead.
  - id: see-it-out
    role: cue
    wordings:
      - Choose one passing thing, and stay with it all the way out.
      - Attention tends to leave early, off to meet the next arrival. See if you can remain for the very last bit of this one.
      - You might give yourself to a single sound or sensation for as long as it lasts. Be there when it finishes, like seeing a guest to the door.
  - id: sounds
    role: cue
    wordings:
      - Listen for the next sound that stops, and mark it with gone.
      - Short noises are good to practice on. A click, a creak or a footstep is over almost as soon as you hear it.
      - If a sound is fading into the distance, go with it. Can you tell just when you stop being able to hear it?
  - id: body
    role: cue
    wordings:
      - A tickle or a twinge may let up, and that is an ending.
      - You could press a finger lightly against something, then lift it. Notice the instant when the pressure is no longer there.
      - Small events in the body keep finishing, such as a swallow or a twitch. When you catch one being over, note it as gone.
  - id: sights
    role: cue
    wordings:
      - Whenever your gaze moves on, the view you just had is gone.
      - If your eyes are open, each blink brings a tiny ending, and then the room is back. You might catch one or two.
      - A patch of light may dim, or a picture in the mind may drop out of view. Either can be noted as it leaves.
  - id: thoughts
    role: cue
    wordings:
      - When a sentence in the mind runs out, notice where it stopped.
      - Thoughts often break off as soon as they are noticed, sometimes halfway through a word. That is a very good moment for the label gone.
      - You do not need the thinking to be over. One remark ends before the next begins, and that small ending is enough.
  - id: partial
    role: cue
    wordings:
      - If something eases only a little, that little bit counts as gone.
      - With anything that goes on and on, look for the places where it dips. Each dip is a part of it ending.
      - It may stop and come right back. The stopping still happened, and you can note it again the next time around.
  - id: afterward
    role: cue
    wordings:
      - After the next ending, linger a second in whatever quiet it leaves.
      - Where a sound or a feeling has just been, there may be a bit of room. You could rest there until it fills.
      - See if you can tell the ending from what follows it. One takes an instant, and the other may last a little while.
  - id: no-hurrying
    role: cue
    wordings:
      - Nothing needs to be hurried out, so let each thing take its time.
      - If you are saying gone in the hope that something will take the hint, you can ease up. The word only reports what has already happened.
      - Let welcome things finish when they finish, and unwelcome things stay as long as they stay. The label can have the same mild tone for both.
  - id: waiting
    role: cue
    wordings:
      - When nothing seems to be ending, keep easy company with what continues.
      - Endings come unevenly, several together and then none for ages. The waiting is part of this, and needs no label.
      - There is no need to hunt. Settle back among the sounds and sensations that are here, and let an ending come to your notice.
  - id: wandering
    role: cue
    wordings:
      - If you have just come out of a daydream, there is your ending.
      - By the time you know you were distracted, some of the distraction is already over. Note that as gone, and you are practicing again.
      - A great many things may have ended while your mind was elsewhere. They managed well enough, and you can begin with the next.
  - id: drowsy
    role: cue
    rousing: true
    wordings:
      - If you are sleepy, let the plainest, most obvious endings be enough.
      - Drowsiness can smear one moment into another. If you want to be more alert, try saying gone aloud, with your eyes open.
      - When a foggy spell lifts, even slightly, that is something ending. If the fog stays and you are glad of the rest, let it.
  - id: restless
    role: cue
    wordings:
      - If you need to shift, notice the moment when the movement stops.
      - An urge to fidget may peak and then drop a notch. See if you can catch the drop, whether or not you move.
      - When you feel impatient, give yourself brisker material. Tap a finger a few times, and note the end of each tap as gone.
  - id: doubt
    role: cue
    wordings:
      - Noticing afterward that something has stopped is still noticing, and it counts.
      - You may wonder whether you caught the exact instant. Nobody is holding a stopwatch, and roughly then is near enough.
      - If this seems too ordinary to be right, you are probably doing it. A noise was there, it stopped, and you knew.
  - id: way-out
    role: cue
    wordings:
      - If endings feel unsettling, leave them, and feel the solid support under you.
      - Check how this is sitting with you. If it seems bleak or unreal, set it aside, look around, and name a few things that are here.
      - Plenty is staying, too, including the floor and the weight of your body. You can attend to those instead, for as long as you want.
  - id: this-voice
    role: cue
    wordings:
      - Each of these words ends before the next can start. Catch the end of the last one.
      - Here is an easy ending, and you can see it coming. This voice is about to stop.
      - A sentence may echo in the mind after it is spoken. Notice when the echo has finished too.
  - id: sudden-or-slow
    role: cue
    wordings:
      - Some things stop with a clean edge, and some taper. Which kind is the next?
      - With a slow fade, there may be no exact last moment. Say gone when you are fairly sure.
      - An abrupt ending can be almost as noticeable as a bang. Let one of those find you.
  - id: one-sense
    role: cue
    wordings:
      - You might keep to endings in one sense for a while. Sound is usually the easiest.
      - If you have only been listening, try the body. Its endings are softer, and just as frequent.
      - Let the next ending come from anywhere. You need not know beforehand which sense will bring it.
  - id: relief
    role: cue
    wordings:
      - Now and then, what ends is something you did not like. Take a moment over the relief.
      - A small tension may have left without saying goodbye. If you find it missing, that is gone.
      - Many little bothers have already finished since you began. You did not have to see to any of them.
  - id: arrivals
    role: cue
    wordings:
      - Every ending makes room for something. Notice what comes in next.
      - Things arrive just as often as they leave. If this feels one sided, enjoy a few beginnings.
      - Follow something short from start to finish. It had a beginning and a middle as well.
  - id: attention-leaves
    role: cue
    wordings:
      - When attention moves on, the last thing drops from notice. That counts, even if it is still going on somewhere.
      - An interest can end as plainly as a noise. One moment you care, and then you do not.
      - You may have been about to do something, and then the impulse passed. There is a gone.
  - id: the-label-ends
    role: cue
    wordings:
      - The word gone is itself over very quickly. You need not chase that one.
      - Try noticing a few endings without the word. A slight nod in the mind is enough.
      - Say the label lightly, as you might mention that the rain has stopped. It is only news.
  - id: making-one
    role: cue
    wordings:
      - You can supply an ending whenever you like. Hum one short note, and hear it finish.
      - Make some small, easy movement, and stop. There was a last instant of moving.
      - Say any word silently, just once. Notice how completely it is over.
  - id: pleasant-endings
    role: cue
    wordings:
      - Something agreeable may finish too. Let it go as politely as it came.
      - A quiet spell ends when a sound begins. That is one more kind of gone.
      - If you wish something had lasted, notice the wish. It will have its own ending, by and by.
  - id: brisk-or-sparse
    role: cue
    wordings:
      - With a patter of small noises, endings come thick and fast. Take one in every few, and let the others go.
      - You might wait for only the clearest endings. Two or three in a minute is a fair catch.
      - If you have been pouncing on them, sit back. An ending noticed lazily is just as over.
  - id: thoughts-ending
    role: apply
    purpose: Notice the small endings within the listener's thoughts, without trying to stop them.
    words: 46
    wordings:
      - Even on a big subject, thoughts arrive one at a time, and each one finishes. When you catch one finishing, you might note it as gone.
      - The same subject may come around more than once. See if you can notice where each round stops, before the next one starts.
      - The mind may keep commenting on what is happening for you. Let it speak, and listen for the small gap at the end of each remark.
      - situation: I keep worrying about how something is going to go / nervous about tomorrow / dreading my exam or interview / anxious about my presentation / waiting for results and fearing the worst
        text: The thing ahead may stay uncertain, but each worried thought about it has a last word. See if you can catch that word ending. Another may follow, and it has a last word too.
      - situation: an argument keeps playing on a loop in my head / we had a big fight / had a row with my partner / fell out with my sister
        text: Even a loop has a place where it stops before starting over. If the quarrel plays again, listen for the end of one line, and note it as gone.
      - situation: I keep telling myself I messed everything up / I feel like a failure / I'm not good enough / I feel so guilty about what I did / I said something stupid
        text: A harsh thought may talk as though it will be true forever, and then it runs out of words. Notice that moment, without replying. If this leaves you lower, listen to outside sounds instead.
      - situation: I cannot stop thinking about bills and money / can't afford the rent / I'm in debt
        text: The money question may need an answer another time. Here you might notice that each calculation breaks off somewhere. Mark the break with gone, and take whatever rest it offers.
  - id: body-endings
    role: apply
    purpose: Notice small or partial endings in what the listener feels in the body.
    words: 46
    wordings:
      - All through your body, small sensations are starting and stopping. Pick one area, and note it as gone when any of them lets up.
      - Notice what stands out in your body right now, and stay nearby. If some part of it fades, even briefly, give that moment the label gone.
      - Your body may hold some traces of what you have been doing. Let them last as long as they last, and notice if one quietly drops away.
      - situation: I am so tired I can barely concentrate / no energy / shattered after a bad night / burned out
        text: When you are worn out, you can let the endings come to you. A noise stops, or a muscle gives up a little work. One of those every so often is quite enough.
      - situation: I have a throbbing pain that keeps coming back / my back aches / I have a headache / my knee is sore / bad cramps
        text: If the pain comes in pulses, you might notice the end of just one, even though more may follow. If that makes it louder, use sounds instead, and move however you need to.
      - situation: my stomach keeps clenching up with stress / I feel sick with nerves
        text: A clench may hold for a while and then slacken by a fraction. That fraction is an ending you can note. If it stays tight, let it, and listen for a sound finishing.
      - situation: I cannot sleep and I hear every little noise / wide awake at 3am / insomnia
        text: If you are awake and hearing everything, each noise at least has the courtesy to end. Say gone very softly when it does, and lie in the quiet that comes after.
  - id: mood-endings
    role: apply
    purpose: Notice moments when a feeling dips or pauses, without hurrying it, and offer a way out.
    words: 46
    wordings:
      - What seems like one long mood may be made of many brief stirrings. When one of them settles, you can note gone, and let the rest continue.
      - However you are feeling today, the feeling may have small gaps in it. See if you notice one, or stay with something solid if that suits you better.
      - Let what you are feeling be here, with no hurry for it to leave. If it dips for a second, simply notice the dip as it happens.
      - situation: I am sad and missing someone I have lost / there has been a death in the family / my dog died / it's the anniversary and I miss her / heartbroken since the breakup
        text: When you are missing someone, endings may be the last thing you want to notice. You can leave this technique aside, and feel what is holding you up. Nothing about them has to be let go.
      - situation: I am still fuming and it keeps flaring up / it's so unfair and I'm fuming / I'm so annoyed with them
        text: Anger may come in flares, and each flare has a moment when it drops. See if you can catch one dropping. Your reasons will still be there if you need them.
      - situation: I feel lonely and everything is too quiet / no company for days / I have no friends here
        text: If you are feeling alone, keep this to small, homely things, like a creak or a passing car. Should the quiet after them feel too empty, stay with sounds that carry on instead.
      - situation: I am happy today because something went really well / they offered me the job, I'm thrilled / I passed and I'm celebrating
        text: Gladness may come in little bursts, each time you remember. Enjoy one right through to its end, without holding on. You may find some contentment left where it was.
  - id: pull-endings
    role: apply
    purpose: Catch the moment when whatever pulls at the listener lets go, however briefly.
    words: 46
    wordings:
      - Whatever keeps drawing you away also lets go of you now and then. See if you can catch that instant of release, and note it as gone.
      - Something from your day may take hold of your attention for a while. When you find that its grip has loosened, you have noticed an ending.
      - What is waiting for you may come to mind, stay a bit, and slip out again. You know its entrances well, so try attending to its exits.
      - situation: I have endless work and nothing is ever finished / overwhelmed by my to do list / I can't keep up with everything
        text: When the work never seems finished, it may be a change to notice things that are. That sound is complete, and so is that thought. Neither needs any following up.
      - situation: I look after someone and never get a break / I'm a full time carer / looking after a parent with dementia
        text: Thoughts of the person you care for may keep calling you. Between one call and the next there might be a second with nothing needed. Notice it begin, and let yourself have it.
      - situation: I am antsy and keep wanting to check my phone / wired and fidgety
        text: The urge to reach for something may feel as if it will last until you obey. Watch one for a few seconds, and see whether any of it drops. You are free to move either way.
      - situation: I feel numb and bored and kind of far away / feeling meh and empty
        text: If you already feel flat or far away, endings may not be what you need. Try looking at a color, or pressing your hands on something firm. You can stay with what is plainly here.
  - id: release
    role: release
    wordings:
      - You can stop listening for endings now. Notice what is still here, starting with the surface beneath you.
      - Put the label down, and let things finish unobserved. Feel the warmth and weight of your own body.
      - That is enough of endings for now. Take in the place around you, which has been here all along.
