id: see-hear-feel
name: See Hear Feel
summary: Notice each moment as seeing, hearing or feeling, one thing at a time.
labels: [see, hear, feel]
avoid: [imagery]
examples:
  - I'd like to do see hear feel
  - can we do the noting practice with all three senses
  - everything is jumbled together and I want to sort out what's what
  - teach me basic mindfulness with labels
  - thoughts and feelings all tangled, help me pick them apart
  - want to just notice whatever comes up and name it
  - the shinzen one with the three words
  - my attention jumps all over so give me something that lets it
  - see hear feel pls, inner and outer
  - I want to practise labeling my experience moment by moment
tips:
  - When two things arrive together, pick either one, because there is no wrong choice.
  - A picture in the mind counts as see, talk in the mind as hear, and emotion in the body as feel.
  - If you keep losing the thread, try saying the labels aloud, about one every five seconds.
  - A line at the store is long enough for a dozen labels.
passages:
  - id: three-words
    role: teach
    wordings:
      - Let your attention go where it likes. If it lands on a sight or a mental picture, say to yourself, see. For a sound or words in your head, say hear. For anything in the body, say feel. [pause 3s] Stay with each for a few seconds, then notice the next.
      - This practice uses three words. See is for sights and pictures in the mind. Hear is for sounds and inner talk. Feel is for body sensations, including emotions. [pause 3s] Whatever stands out, give it its word, and keep it company for a few seconds. Then find what stands out next.
      - Something is catching your attention right now. [pause 3s] If it is visual, around you or in your mind, note it as see. Sounds and spoken thoughts are hear, and body sensations are feel. Linger a few seconds with that one thing, and begin again with whatever follows.
  - id: out-and-in
    role: teach
    wordings:
      - Each of the three has an outer side and an inner side. There is the light around you, and there are remembered faces. There is traffic, and there is your own commentary. There is warm skin, and there is the flutter of excitement. The same three words cover them all.
      - You might wonder where thinking belongs. Looked at carefully, a thought comes as pictures, or as words, or as both. The pictures are see, and the words are hear. If the thought stirs something in your body, that part is feel. So thoughts are as useful here as anything else.
      - Inner events count just as much as outer ones. A scene from last week is see, the same as a wall. A sentence in your head is hear, the same as a passing car. And a pang of emotion is feel, the same as the touch of a sleeve.
  - id: pace-and-tone
    role: teach
    wordings:
      - A comfortable pace is one label every five seconds or so. It might go like this. Hear. [pause 4s] Feel. [pause 4s] The word takes an instant, and the remaining time is for the experience itself. You will miss most of what happens, and that is expected.
      - The tone of the label matters. Try a level, easy voice, the same for what you like and what you dislike. Leave a few seconds between labels, so each thing has time to register. You are allowed to guess, and you are allowed to be late.
      - Each noting has two parts. First you recognize what is here, and the word helps with that. Then you stay, and take in its details, without trying to improve it. People tend to hurry that second part. See if you can give it about five seconds.
  - id: recap
    role: recap
    wordings:
      - You know the three words, see, hear and feel. Notice what stands out, inside or outside, name it, and stay a few seconds.
      - Let attention roam among sights, sounds and sensations, thoughts and emotions included. Label each one see, hear or feel, at an easy pace.
      - As before, sights and mental pictures are see. Sounds and inner talk are hear, and the body is feel. Take them one at a time.
  - id: what-stands-out
    role: cue
    wordings:
      - What is most obvious right now? Give it one of the three words.
      - There is no need to go hunting. Wait for something to step forward, and name it see, hear or feel.
      - Whatever has your attention at this instant will do. Start with that, however ordinary.
  - id: stay
    role: cue
    wordings:
      - After the next label, try staying a little longer than you normally would. Find one detail that you missed at first.
      - Name one thing, and for a few seconds, let it have all of you.
      - If the labels have begun to hurry, leave more room between them. Each sight, sound or sensation can have a proper turn.
  - id: wandering
    role: cue
    wordings:
      - If you have been off in a story, ask whether it came in pictures or words. Label that, and you are practicing again.
      - The labels may have stopped a while ago without telling you. Just say the next one.
      - Everyone gets carried off. When you notice it has happened, skip the apology, and name the first thing you see, hear or feel.
  - id: several-at-once
    role: cue
    wordings:
      - When several things arrive together, choose any one. The others will not be offended.
      - A sound and a sensation may be competing for you. Take whichever is slightly stronger, and leave the other in the background.
      - You cannot label everything, and nobody could. Out of all that is going on, one thing every few seconds is plenty.
  - id: inner-talk
    role: cue
    wordings:
      - If there is a voice in your head remarking on all this, note it as hear. Listen to its tone for a moment.
      - Words in the mind are hear, whether they are wise or silly. You need not reply.
      - The next time you catch a sentence in your mind, notice where it seems to be spoken. Call it hear, and let it trail off or carry on.
  - id: inner-pictures
    role: cue
    wordings:
      - A face or a place may flicker through the mind. However faint, that is see.
      - Mental pictures are often no more than a hint of a shape. If one passes, label it see. If none do, there is plenty else to notice.
      - When a memory or a plan shows up, check whether it has a visual side. Any trace of a scene can be noted as see.
  - id: emotion
    role: cue
    wordings:
      - If a mood is around, check whether it shows in the face or throat. Whatever you find there is feel.
      - Some sensations have an emotional flavor, such as impatience or fondness. Those are feel as well.
      - You do not have to work out which emotion you are having. If it touches the body anywhere, feel is all the name it needs.
  - id: same-voice
    role: cue
    wordings:
      - See if the pleasant things and the unpleasant things can get the same level voice.
      - When something you dislike turns up, notice any bracing against it. The bracing is one more feel, and it is allowed too.
      - For the next few labels, leave each thing exactly as you found it. A nice one may go, and a dull one may stay.
  - id: drowsy
    role: cue
    rousing: true
    wordings:
      - If you are getting foggy, you might whisper the labels, and let in more light.
      - Sleepiness has its own sensations, a heavy head perhaps, or slack cheeks. Note those as feel, and notice how much detail they hold.
      - When everything starts to blur, try a slightly brisker pace, with eyes open. Favor the sights and sounds around you for a while.
  - id: doubt
    role: cue
    wordings:
      - Unsure which word fits? Make a guess, and go on to the next thing.
      - You may be asking yourself whether you are doing this right. That question is made of words, so it is hear, and now you are doing it.
      - A late label counts, and so does a wrong one. Either way, you looked to find out what was happening.
  - id: restless
    role: cue
    wordings:
      - An urge to fidget is feel. Notice where it starts, then move if you want to.
      - If attention is darting about, it can keep darting. Follow a step behind, and name a few of the places it lands.
      - Restlessness may come as jumpy legs, and a voice saying enough of this. The legs are feel, and the voice is hear. Try them separately.
  - id: repeats
    role: cue
    wordings:
      - The same label may come five times running. Check whether the thing itself has stayed the same.
      - You do not have to share your time fairly among the senses. If it is hear, and hear, and hear again, that is an accurate report.
      - When one sensation keeps calling you back, meet it as a new arrival each time. It may have shifted since you last looked.
  - id: faint-things
    role: cue
    wordings:
      - Behind the obvious things are fainter ones. You might catch a low hum, or the edge of a collar against your neck.
      - If little seems to be happening, small things will do. Try noting something barely there.
      - See how early you can catch the next event. A sound has a first instant, and so does an itch.
  - id: turning-away
    role: cue
    wordings:
      - If something is too strong, you can leave it in the background. Note the colors and sounds around you instead.
      - You have a say in where attention goes. Turning away from a hard thing is good practice too.
      - Whenever the inner world gets crowded, you can keep to the outer one. Light, noise and the surface beneath you give you all three labels.
  - id: one-sense
    role: cue
    wordings:
      - For a little while, you might keep to one of the three. Pick the one you have been neglecting.
      - Try a run of nothing but hear, then a run of nothing but feel. Open up to all three when you have had enough.
      - One sense has probably been getting most of the labels. Find out what the other two have been up to.
  - id: chains
    role: cue
    wordings:
      - One thing often sets off another. A noise brings a remark, the remark brings a mood, and each can have its word.
      - Notice what comes straight after the next sensation. Is it a picture, a comment, or more sensation?
      - A reaction is an event too. When you like or dislike something, ask which sense the liking is in.
  - id: zoom
    role: cue
    wordings:
      - Take the next thing from very near, just one corner of it. Then take the one after that whole.
      - A label can cover a speck or an entire scene. Try one of each size.
      - If you have been picking out small things, go broad. All the sound there is can be a single hear.
  - id: changing
    role: cue
    wordings:
      - While you stay with something, it may not stay the same. Check how it ends up, compared with how it began.
      - Sometimes a thing vanishes just as you name it. That is a complete noting, only a short one.
      - Follow the next sight, sound or sensation until it alters. Then let the label go to something new.
  - id: pleasant
    role: cue
    wordings:
      - Something mildly agreeable may be going on, unreported. Find which sense it is in, and give it a turn.
      - Trouble tends to push to the front. Let a comfortable thing be next, for a change.
      - When you come on something you enjoy, name it and enjoy it. The two do not get in each other's way.
  - id: no-words
    role: cue
    wordings:
      - You could drop the words for a few rounds, and keep the noticing. If it goes vague, take them up again.
      - Let the label get very quiet, hardly more than a nod. The staying is what matters.
      - Try recognizing the sense without saying its name. You knew it was a sound before any word arrived.
  - id: quiet-spells
    role: cue
    wordings:
      - There may be a spell when the mind has no pictures and no talk. The outer senses will keep you supplied.
      - When nothing stands out, wait. Something will, and it need not be interesting.
      - A dim view is still see, and a hush is still hear. Even stillness in the body can be felt.
  - id: fresh-start
    role: cue
    wordings:
      - However the last few minutes went, they are not being carried forward. Here is a first label.
      - Suppose you had only just learned the three words. What would you use one on?
      - The labels can turn into a chant, with nothing behind them. Let the next one wait until you have really found something.
  - id: time-passing
    role: cue
    wordings:
      - You may be wondering how long this has been. The question is hear, and any impatience is feel.
      - Boredom can be taken apart like anything else. What is it made of, just now?
      - A plan for afterward may have started. Was it shown to you, or told?
  - id: near-and-far
    role: cue
    wordings:
      - Notice where the next thing is. It may be across the room, or very near the middle of the mind.
      - Take something from outside, then something from inside. They get the same treatment.
      - A sound can have a place, and so can a thought. Point to the next one with your attention.
  - id: thoughts
    role: apply
    purpose: Invite the listener to notice whether what is on their mind comes as pictures or as words, and to label it see or hear.
    words: 46
    wordings:
      - Sooner or later, some concern of yours will probably come by. If it comes as pictures, note see, and if it comes as words, note hear.
      - You may find yourself thinking about whatever is waiting for you. Check whether the thought is something you see or something you hear, and give it that word.
      - The things you have been thinking about are welcome in this practice. Label their scenes see and their sentences hear, one piece at a time.
      - situation: I keep worrying about something that is coming up soon / nervous about tomorrow / dreading my exam or interview / anxious about my presentation / waiting for results and fearing the worst
        text: Your mind may be running previews of what is ahead. The scenes are see, the predictions are hear, and any lurch in the body is feel. Take whichever piece is here now.
      - situation: I keep replaying an argument and what I should have said / we had a big fight / had a row with my partner / fell out with my sister
        text: If the argument starts up again, you may get a face, some voices, and a much better reply. The face is see, and all the talking is hear, including the better reply.
      - situation: I can't stop telling myself how badly I messed up / I feel like a failure / I'm not good enough / I feel so guilty about what I did / I said something stupid
        text: Perhaps a voice in your head has been going over your faults. When it speaks, note it as hear, in a kinder tone than the one it uses. If it stings, that is feel.
      - situation: I am stressed about money and keep adding up the bills / can't afford the rent / I'm in debt
        text: Money worries can keep the mind doing the same sums. If figures appear, that is see, and if they are recited, that is hear. You can do the real arithmetic later, with a pen.
      - situation: I can't decide what to do / torn between two options / should I or shouldn't I
        text: A decision may keep presenting its two sides. Each future you glimpse is see, each argument is hear, and any leaning in the body is feel. You can note them all without casting a vote.
      - situation: my mind keeps going blank / I'm afraid I'll forget everything
        text: If your mind goes blank, notice what is there anyway. There may be a jolt, which is feel, and a voice saying oh no, which is hear. Even a blank comes with something to note.
  - id: body
    role: apply
    purpose: Invite the listener to note how their body is as feel, a few seconds at a time, among sights and sounds.
    words: 46
    wordings:
      - Tired or lively, a body always offers something to notice. Label one sensation feel, stay a few seconds, and let a sight or sound have the next turn.
      - What you came in with may show up somewhere in your body. If it does, note that place as feel, and notice how far the sensation spreads.
      - Your body has been with you through everything lately. Find the sensation that stands out most, and give it the plain word feel for a few seconds.
      - situation: my back hurts and the pain is hard to ignore / my back aches / I have a headache / my knee is sore / bad cramps
        text: When something hurts, there is the sensation, and often some talk about it. One is feel, and the other is hear. You can change position, or give your attention to sounds, whenever you like.
      - situation: I have a tight chest and a knot in my stomach / I feel sick with nerves
        text: If there is tightness, you might note it as feel, just for a few seconds. Then let a sound or a color come next, so the tight place is one thing among several.
      - situation: I am worn out and have no energy left / no energy / shattered after a bad night / burned out
        text: Being this tired, you can let things come to you. Heaviness is feel, a passing noise is hear, and a long gap between labels is quite all right.
      - situation: I am fidgety and can't sit still at all / wired and fidgety
        text: All that energy gives you plenty to label. A buzz in the limbs is feel, and a glimpse of somewhere you would rather be is see. Shifting around can be noted too.
  - id: mood
    role: apply
    purpose: Invite the listener to tell apart the pictures, words and body sensations in their mood, letting each be.
    words: 46
    wordings:
      - The mood you are in may have several strands. See if you can find a picture, a few words, or a sensation, and label just that one.
      - However you have been feeling, you can take it in parts. What shows in the mind is see, what is said there is hear, and what the body does is feel.
      - Something that touched you lately may still be around. Notice whether it reaches you as see, hear or feel, and let that part be as it is.
      - situation: I am sad and missing someone I have lost / there has been a death in the family / my dog died / it's the anniversary and I miss her / heartbroken since the breakup
        text: Missing someone can bring a face, a voice, and an ache, all together. You might meet just one of them, softly, as see, hear or feel. The sounds around you are there when you want a break.
      - situation: I am so angry about how I was treated / it's so unfair and I'm fuming / I'm so annoyed with them
        text: Anger often has a scene, a speech, and some heat. Try noting them separately, as see, hear and feel. Naming them takes nothing away from what happened, or from your right to mind it.
      - situation: I feel lonely and far away from everybody / no company for days / I have no friends here
        text: Loneliness may come as a hollow place in the body, with a few words about what it means. The hollow is feel, and the words are hear. You can notice the words without agreeing to them.
      - situation: I just got great news and I am buzzing / they offered me the job, I'm thrilled / I passed and I'm celebrating
        text: Good news is worth noticing in detail. If the moment replays, that is see, and if you are already telling people, that is hear. Give the gladness in your body a good long feel.
  - id: pull
    role: apply
    purpose: Invite the listener to treat whatever keeps pulling them away as the next thing to label.
    words: 46
    wordings:
      - A distraction can simply be the next thing you note. Ask whether it arrived as see, hear or feel, and carry on from there.
      - Other parts of your life may come calling while you are here. Each time, notice which sense they used to reach you, and answer with that one word.
      - Something you care about may draw you off more than once. Catch the first picture, phrase or sensation it sends, and label that like anything else.
      - situation: I have far too much work and my to do list never ends / overwhelmed by my to do list / I can't keep up with everything
        text: The list may keep announcing things you have not done. Each announcement is hear, and the jolt that follows is feel. However long the list, you only have one label to give at a time.
      - situation: I am looking after someone who is ill and can't switch off / I'm a full time carer / looking after a parent with dementia
        text: When someone depends on you, part of you may stay on duty. If their face appears, note see, and if your body gets ready to help, note feel. This much attention can be for you.
      - situation: I am lying awake and my brain will not shut off / wide awake at 3am / insomnia
        text: When sleep stays away, the mind often keeps talking. You might answer each remark with a slow, quiet hear, and the weight of your body with feel. Nothing needs a longer reply than that.
      - situation: I feel flat and bored and nothing interests me / feeling meh and empty
        text: Even flatness may have some detail to it. Perhaps there is a dullness you can feel, or a complaint you can hear. If you find nothing there, name a plain sight or sound nearby.
      - situation: I keep procrastinating / I can't concentrate / distracted by my phone
        text: The pull toward something else has parts. There may be a glimpse of it, a few persuasive words, and a small lean in the body. Note see, hear or feel, and stay a moment longer.
      - situation: I have a strong craving / I really want a cigarette or a drink
        text: A craving can seem like one solid thing. See if it comes apart into a picture, a sales pitch and a tug. Those are see, hear and feel, and each is smaller than the whole.
  - id: release
    role: release
    wordings:
      - You can let the three words go now. Seeing, hearing and feeling will carry on unassisted.
      - Let the next label be the last one. Sights, sounds and sensations can run together again.
      - There is nothing more to sort or name. Let it all arrive however it arrives.
