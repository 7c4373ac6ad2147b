id: hear
name: Hear
summary: Attend to hearing alone, both the sounds around you and the talk in your mind.
labels: [hear]
avoid: [imagery]
examples:
  - I'd like a listening meditation
  - just sounds please
  - hear in and hear out
  - it's noisy here, can I use the noise to meditate
  - I want to listen to my inner chatter without getting caught up
  - there's rain outside and I'd love to just listen to it
  - my inner monologue never stops and I want to observe it
  - use sound as the anchor insted of the breath
  - noting practice with hearing only
  - song stuck in my head, can we work with that
tips:
  - You do not need a quiet place, because any noise gives you something to practice with.
  - Treat talk in your mind as one more sound, and notice its tone more than its meaning.
  - Whatever hearing you have will do, and if ringing in your ears bothers you, add a soft sound to listen to.
  - While a kettle heats, try listening from the first tick to the last.
passages:
  - id: only-hearing
    role: teach
    wordings:
      - This practice is about listening. When you notice a sound, say to yourself, hear, and listen for a few seconds. [pause 4s] Then notice the next sound, or the same one again. Words in your mind count as sounds too. Sights and sensations can carry on in the background.
      - Let a sound come to you, any sound at all. [pause 4s] Note it as hear, and stay with it a few seconds. Do the same for whatever follows, including any talk inside your head. If something else takes your attention, simply start listening again.
      - There is one label here, the word hear. It goes with every sound around you, and with every phrase or tune in your mind. Say it silently, then give that sound a few seconds of full attention. [pause 3s] Keep on like that, one sound after another, letting the other senses be.
  - id: inner-talk
    role: teach
    wordings:
      - Much of thinking is a kind of talk, and you can listen to it. Try saying your own name silently. [pause 4s] Wherever that seemed to happen is the place to listen. When words turn up there by themselves, label them hear, as you would a voice in the street.
      - Some sounds reach you through the air, and some are made in the mind. The inner ones may be whole sentences, or a mumble, or a scrap of music. You do not have to start them or stop them. If you have few, the outer ones are enough.
      - A thought in words has a meaning, and it also has a sound. It is fast or slow, sharp or mild. In this practice, you attend to the sound. The meaning will sometimes sweep you along anyway, and when you notice, you can say hear and listen again.
  - id: how-to-listen
    role: teach
    wordings:
      - The mind likes to identify a sound and be done with it. See if you can keep listening after you know what it is. Notice its pitch, its loudness, and how it changes. A label every five seconds or so is plenty, said softly enough to hear past.
      - You do not have to go out and fetch sounds. They arrive by themselves, and your part is to notice. None of them is an interruption, since they are what you are here for. And when there is nothing to hear, you can listen to the quiet.
      - Try giving every sound the same even label, whether it is birdsong or a drill. You can have your preferences and listen anyway. It is fine to miss things, or to name a sound after it has ended. If anything is painfully loud, do move away from it.
  - id: recap
    role: recap
    wordings:
      - As before, attend only to hearing, whether sounds around you or talk in the mind. Say hear, listen a few seconds, and repeat.
      - You know how this goes. Each sound, outer or inner, gets the word hear and a few seconds of listening.
      - Let sounds and spoken thoughts come to you. Note them one by one as hear, with the other senses left in the background.
  - id: next-sound
    role: cue
    wordings:
      - You cannot know what the next sound will be. Wait for it, and say hear.
      - Whichever sound is clearest right now, let it have your attention for a few seconds.
      - Let your ears be open in every direction. When something reaches them, give it the label, and listen to what it does.
  - id: distance
    role: cue
    wordings:
      - Listen for the most distant sound there is. [pause 4s] Now find the very nearest.
      - Each sound comes from somewhere. Notice whether the next one is ahead of you, behind, or off to a side.
      - You might let your listening travel outward, past the things nearby. Find out how far it reaches, and note what is there as hear.
  - id: texture
    role: cue
    wordings:
      - Take one sound, and notice whether it is high or low, rough or smooth.
      - Once you know what is making a sound, there is still the sound itself. Listen as though you had to imitate it afterward.
      - What seems like one noise may be two or three together. See if you can pick out a single strand, and label that hear.
  - id: steady
    role: cue
    wordings:
      - If there is a steady hum, stay with it for several labels. Is it as steady as it seemed?
      - Choose one lasting sound, and keep it company while the others come and go.
      - There may be a background noise that you stopped noticing long ago. Let it come to the front, and follow it without a break for a little while.
  - id: start-to-end
    role: cue
    wordings:
      - See if you can follow one sound from its beginning to its very end.
      - Some sounds stop all at once, and others thin out slowly. Notice which kind the next one is.
      - A short sound may be over before you can name it. Say hear anyway, and listen to the place where it was.
  - id: quiet
    role: cue
    wordings:
      - When there is little to hear, keep listening. Quiet has a character of its own.
      - Between sounds, you may find a faint hiss, or nothing you could name. Stay as attentive there as you would be for a whisper.
      - If your mind has nothing to say just now, there is no need to prompt it. Listen to the lull, or to whatever is going on outside.
  - id: inner-tone
    role: cue
    wordings:
      - When words pass through your mind, listen for the tone of voice. Is it hurried, or bored, or kind?
      - Your mind may be offering a commentary. Note it as hear, like a radio next door.
      - The next time you catch yourself thinking in words, notice how loud they are. See whether they come as full sentences or only scraps.
  - id: out-then-in
    role: cue
    wordings:
      - An outer sound often gets an inner remark. See if you can hear both, one after the other.
      - As you label, notice which side the sound is on, the world or the mind.
      - You might listen outward for a few labels, and then to your thoughts for a few. Try to bring the same mild interest to each.
  - id: wandering
    role: cue
    wordings:
      - If you stopped listening to a thought and joined in, just say hear. You are back.
      - Attention slips off, and the sounds go on without it. Whenever you notice, there will be one ready for you.
      - Perhaps a picture or an itch took you away. It can stay where it is, while you find out what there is to hear now.
  - id: unwanted
    role: cue
    wordings:
      - If a sound annoys you, try listening to its shape. Any complaint about it is hear too.
      - You may notice yourself tensing against some noises and leaning toward others. See if the next one can pass through with no help and no hindrance.
      - No sound here has to be approved of. Let it be as loud and as long as it is, or choose a different one to listen to.
  - id: drowsy
    role: cue
    rousing: true
    wordings:
      - If you are fading, say the label aloud, and listen to your own voice.
      - As sleepiness comes on, inner talk can turn to nonsense. That is still hear, and you can open your eyes if you would like to be more awake.
      - When listening goes woolly, seek out the highest, crispest sound available. Notice exactly when it starts and when it stops.
  - id: doubt
    role: cue
    wordings:
      - Is this working? If your mind asks that, you have something to note as hear.
      - You may be unsure whether a sound was real or only in your head. The label is the same, so you need not decide.
      - The label is itself a bit of inner talk, which can be puzzling. You do not have to label the label. Just listen to whatever comes after it.
  - id: restless
    role: cue
    wordings:
      - If you need to shift, listen to the rustle that shifting makes. It counts.
      - Impatience often has a few favorite phrases, such as how much longer. When one comes around, note it as hear, and notice its rhythm.
      - When you feel jumpy, let your listening jump too. Go from sound to sound quite briskly, and slow down when you are ready.
  - id: all-together
    role: cue
    wordings:
      - Try hearing everything at once, as a single piece of music. One label will do.
      - You might stop picking out sounds, and let them all arrive together. Include any murmur in your mind as part of the mix.
      - Widen your listening until near and far are both in it. Say hear to the whole of that, and stay for a few seconds.
  - id: high-and-low
    role: cue
    wordings:
      - Find the lowest sound there is, perhaps only a rumble. Then go up, and find the highest.
      - Sounds come in layers, some above the others. Choose the middle layer for a while.
      - Does the next sound keep to one pitch? Many slide a little, up or down.
  - id: rhythm
    role: cue
    wordings:
      - Some sounds come around again. If one does, notice whether it keeps good time.
      - Listen for the spacing between noises. It may be even, or bunched, or have no pattern at all.
      - Inner talk has a beat, like any speech. You can follow the beat and let the sense go by.
  - id: this-voice
    role: cue
    wordings:
      - This voice is a sound like the others. Hear it stop, and hear what is left.
      - Just now, these words are covering something quieter. Find out what it is.
      - Words can be heard as plain noise, all hums and hisses. Try it with these, and then with your own thoughts.
  - id: the-place
    role: cue
    wordings:
      - Every place has its own sound, even with nothing going on. Listen to this one.
      - You can hear something of how large a space is. Do sounds stop short here, or ring a little?
      - Some noises reach you directly, and some come through a wall or from around a corner. Notice how the muffled ones differ.
  - id: own-sounds
    role: cue
    wordings:
      - You make a few small sounds yourself, without meaning to. They get the same hear as the others.
      - If a tune is going around in your mind, listen to it properly. How much of it is really there?
      - Beneath clear inner words, there may be a sort of murmur. You need not make it out.
  - id: beginnings
    role: cue
    wordings:
      - A new sound may be about to start. Be there for its very first instant.
      - There is a moment before you know what a noise is. It is very short, and you may catch one.
      - Notice how a sound takes your attention. Some barge in, and some have been edging nearer for a while.
  - id: pleasant
    role: cue
    wordings:
      - Is there a sound here that you like, even slightly? Give it a longer turn.
      - A plain noise can become rather agreeable when you stop asking what it is for. Try one and find out.
      - Choose the softest sound you can find. Let your listening be just as soft.
  - id: receiving
    role: cue
    wordings:
      - If you have been straining after sounds, ease off. They are delivered anyway.
      - Try listening with no label for a little. When you start to drift, the word hear is ready.
      - Let the gaps between labels grow longer. The hearing can go on right through them.
  - id: moving-sounds
    role: cue
    wordings:
      - A sound may be on its way somewhere. Go with it as far as you can.
      - Listen to your left for a while. Then cross over, and listen to your right.
      - Is anything sounding above you, or below? Those directions are easily forgotten.
  - id: two-at-once
    role: cue
    wordings:
      - Choose two sounds, and hear them together. They may make an odd duet.
      - When a loud sound passes, a small one often comes out from behind it. Wait for that one.
      - A thought and a noise may overlap. Notice which of them you were following.
  - id: thoughts
    role: apply
    purpose: Invite the listener to hear their thoughts about what is on their mind as sound, noticing tone and pace.
    words: 46
    wordings:
      - What is on your mind may put itself into words. When it does, note it as hear, and listen to the pace and tone of the voice.
      - You may catch some inner talk about whatever is waiting for you. Let it speak, say hear, and notice how it sounds when nobody answers.
      - The things you have been mulling over may have a phrase that keeps returning. If it comes, label it hear, and follow it to its last syllable.
      - situation: my head is full of what ifs about something coming up / nervous about tomorrow / dreading my exam or interview / anxious about my presentation / waiting for results and fearing the worst
        text: Worry often starts its sentences the same way, with what if. When you catch that opening, say hear, and notice how fast the voice is going. The question can stay unanswered for now.
      - situation: I keep rehearsing comebacks from a fight I had / we had a big fight / had a row with my partner / fell out with my sister
        text: You may be hearing their words, then yours, then theirs again. Give both speakers the same label, hear. See if you can listen for volume and rhythm, as if through a wall.
      - situation: my inner critic is so loud and nasty right now / I feel like a failure / I'm not good enough / I feel so guilty about what I did / I said something stupid
        text: A harsh inner voice can sound very sure of itself. Note it as hear, and remember that being loud does not make it right. You can turn to the sounds around you whenever you have had enough.
      - situation: I keep going over how I will pay for everything / can't afford the rent / I'm in debt
        text: The mind may keep reciting what is owed and when. Those matters deserve a proper hour, and this need not be it. When the recital starts, say hear, and listen to it as a murmur.
  - id: body
    role: apply
    purpose: Let the listener's body be as it is in the background, while sounds come to them without effort.
    words: 46
    wordings:
      - Listening asks very little of your body, in any condition. Let it be as it is, and note the next sound that reaches you as hear.
      - Your mind may have remarks to make about the state of your body. Label those remarks hear, and then listen for something farther away.
      - What you have been doing lately can stop for a while, since sounds come by themselves. Let one arrive, and stay with it for a few seconds.
      - situation: I have an ache that will not let up / my back aches / I have a headache / my knee is sore / bad cramps
        text: An ache often comes with talk about how long it will last. That talk is hear, and so is any sound around you. Choose whichever is easier company, and move if your body asks you to.
      - situation: there is a tight knot in my stomach from nerves / I feel sick with nerves
        text: The knot can be left alone for now. You might send your listening a long way from it, to the farthest sound you can find. Say hear, and notice how much room lies in between.
      - situation: I am drained and too tired to concentrate / no energy / shattered after a bad night / burned out
        text: Hearing goes on even when you have nothing left to give it. Let the sounds do the traveling, and say hear when one happens to reach you. Missing most of them is fine.
      - situation: I am restless and itching to get up and do something / wired and fidgety
        text: Restlessness may keep suggesting other things you could be doing. Each suggestion is hear, and none needs a decision. If it helps, tap a finger, and listen to the small sound of that.
  - id: mood
    role: apply
    purpose: Invite the listener to notice the tone their mood gives to inner talk, alongside the sounds around them.
    words: 46
    wordings:
      - Today's mood may have its own tone of voice. Listen for it in your thoughts, note it as hear, and let it sound the way it sounds.
      - Whatever you are feeling may have something to say, or may be silent. Give it a few seconds of listening, and then give the same to a sound nearby.
      - However things are with you, the world is making its usual noises. Let those and your own thoughts take turns, with the word hear for each.
      - situation: I am sad and I miss hearing their voice / there has been a death in the family / my dog died / it's the anniversary and I miss her / heartbroken since the breakup
        text: With loss, a remembered voice or a few sad words may come. You can listen as tenderly as you like, and say hear. If it becomes too much, let some everyday sound keep you company.
      - situation: I am fuming and ranting in my head / it's so unfair and I'm fuming / I'm so annoyed with them
        text: Anger can make a long speech, and it may have a point. For now, note it as hear, and notice which words it leans on. Listen for whether it ever stops between sentences.
      - situation: I feel lonely and it is too quiet here / no company for days / I have no friends here
        text: Quiet can be hard when you would like some company. See if there is any sound of others going about their lives, however far off. If lonely thoughts speak up, give them a friendly hear as well.
      - situation: I got brilliant news and keep telling it in my head / they offered me the job, I'm thrilled / I passed and I'm celebrating
        text: You may be hearing the good news over again, or practicing how to tell it. Note that as hear, and enjoy the lift in the voice. Happy talk is as good to practice with as any.
  - id: pull
    role: apply
    purpose: Invite the listener to return to one sound whenever something pulls them away.
    words: 46
    wordings:
      - The thing that calls you away probably uses a few words to do it. See if you can catch those words, and note them as hear.
      - Other parts of your life may speak up while you are listening. Let each have its sentence, and then find a sound that is happening around you.
      - Something that matters to you may carry you off for a while. When you notice, pick up the first sound you meet, and begin again with hear.
      - situation: I am overloaded at work and keep remembering things to do / overwhelmed by my to do list / I can't keep up with everything
        text: With a heavy workload, the mind may keep calling out reminders. Answer each with hear, as a way of saying it was received. Then listen for a sound that wants nothing done about it.
      - situation: I look after someone and am always listening out for them / I'm a full time carer / looking after a parent with dementia
        text: If you care for someone, your ears may be on duty all the time. Anything that really needs you can still get through. Meanwhile, let the other sounds be only sounds, each with a quiet hear.
      - situation: I can't sleep and every little noise bothers me / wide awake at 3am / insomnia
        text: When sleep will not come, small noises can seem very large. Try letting each one in, with a slow hear, and the same for any grumbling afterward. You have no need to keep track of them.
      - situation: I am bored and feel nothing much at all / feeling meh and empty
        text: If your mind says this is boring, that is one sound to note already. With eyes open, see if you can find two more around you. They do not have to be interesting, only there.
  - id: release
    role: release
    wordings:
      - You can stop labeling sounds now. They will come and go without being listened for.
      - Let the word hear fade out, and allow your other senses to join in again.
      - The careful listening can end here. Leave the sounds, inner and outer, to their own business.
