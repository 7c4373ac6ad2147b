id: nurture-positive
name: Nurture Positive
summary: Choose a kind phrase, a good feeling or an image, and keep it company.
labels: []
avoid: []
examples:
  - can we do loving kindness
  - I want to practice being kinder to myself
  - a gratitude meditation please
  - give me a phrase or affirmation to repeat
  - id like to visualize something good
  - nurture positive
  - metta for someone I love
  - I want to build up a warm feeling instead of just observing
  - need some self compasion today
  - help me send good wishes to a friend
tips:
  - A phrase or a feeling works as well as an image, and one of the three is enough.
  - Choose words you can believe, since a modest wish is often easier to mean than a grand claim.
  - If no warm feeling comes, repeating the phrase is still the whole practice.
  - When kindness toward yourself is hard, start with a friend or an animal.
passages:
  - id: choose-and-hold
    role: teach
    wordings:
      - In this practice you choose something good and keep it in mind. It could be a phrase, like may I be well, or a warm feeling, or an image of someone dear. Any one will do. [pause 6s] Repeat it or stay with it, and when it slips away, begin it again.
      - Here you get to pick what the mind dwells on. Try a few kind words, such as may I be at ease. A pleasant feeling, if you have one, works equally well. [pause 6s] Keep returning to your choice, slowly, and let other thoughts go on in the background.
      - This technique is called Nurture Positive. Find one thing you would like more of, perhaps patience or kindness. Give it a short phrase, or find the feeling of it in your body, whichever comes easily. [pause 6s] Hold that lightly, and renew it whenever it fades.
  - id: keep-it-believable
    role: teach
    wordings:
      - It helps to choose something you can believe. If the words feel too grand, make them smaller, or turn them into a wish. [pause 4s] Any feeling that goes with them can be faint. Offering them again is your whole part in this.
      - You do not have to feel anything special for this to count. Some days the phrase is only words, and the warmth stays away. Go on at an easy pace, leaving a little space after each repetition. [pause 4s] If something answers in the body, enjoy it.
      - See whether your choice fits the person you are today. A modest wish that you mean is plenty. If it is hard to offer it to yourself, begin with a friend, or an animal you are fond of. [pause 5s] Then stay with that one for a while.
  - id: no-contest
    role: teach
    wordings:
      - Other thoughts and moods will turn up, and some may disagree with what you chose. You have no argument to win. Let them carry on at the edges, while the good thing keeps its place in the middle. If they grow too strong, you can always stop.
      - Kindness sometimes stirs up its opposite. You might meet sadness, or a rather sarcastic remark. That is common, and it can stay. [pause 3s] Go back to your words, feeling or image, without using them to drown anything out. If it hurts to continue, take a break.
      - Nothing unpleasant has to leave before you can do this. A sore mood and a good wish can be here at the same time. Give most of your attention to the wish, and let the mood have whatever room it takes up.
  - id: recap
    role: recap
    wordings:
      - Choose your phrase, feeling or image, and hold it lightly. Renew it when it fades, and leave everything else in the background.
      - As you have before, pick something good, in words or as a feeling, and keep coming back to it.
      - Settle on a kind phrase, a warm feeling or an image you like. Stay with it, and let other moods come and go.
      - Take up a wish that has served you before, or find a new one. Repeat it slowly, with no quarrel against anything else.
  - id: once-more
    role: cue
    wordings:
      - Offer it one more time, with all of your attention behind it.
      - See if you can stay for one whole repetition, from its very start to its end. Then try the next one.
      - Let the good thing you chose fill the front of your mind. For these few seconds, it is your only occupation.
  - id: wandering
    role: cue
    wordings:
      - If you have drifted, your good wish is right where you left it.
      - The mind may have gone off on some errand of its own. Welcome it back in the same friendly tone you have been practicing.
      - Sometimes the words keep going while you are somewhere else entirely. When you notice, join them again, and mean the next one.
  - id: pace
    role: cue
    wordings:
      - You might leave a little more room between one repetition and the next.
      - If you are using words, say them at the speed you would use for someone you love. Let each phrase finish before another starts.
      - There is no quota of good wishes to get through. Offer one, and wait long enough for it to be received.
  - id: body-answer
    role: cue
    wordings:
      - Does anything in the body answer, perhaps a softening around the eyes?
      - You might check whether this has a feeling to go with it. There could be warmth in the hands, or ease in the face, or nothing yet.
      - If there is a pleasant feeling anywhere, find out where it is strongest. Notice how far it reaches, and where it thins out.
  - id: tone
    role: cue
    wordings:
      - Listen to the tone of your wish, and let it be a friendly one.
      - Get to know the details of what you are holding. Words have a voice, and a feeling has a place.
      - What exactly is the flavor of this, just now? It might be tender, or glad, or simply steady, and it may have changed since you began.
  - id: objections
    role: cue
    wordings:
      - An objection can sit nearby while you carry on wishing someone well.
      - If part of you is rolling its eyes, it is welcome to stay and watch. Go on with what you chose.
      - A harder feeling may be here alongside the good one. Neither needs to win, so you can leave them both as they are.
  - id: nothing-felt
    role: cue
    wordings:
      - On days when no warmth comes, meaning well is the whole practice.
      - You may wonder whether this counts when you feel so little. It does, each time you choose to offer it again.
      - If it seems a bit artificial, well, you are doing it on purpose. Most things feel that way while they are being learned.
  - id: drowsy
    role: cue
    rousing: true
    wordings:
      - If you are fading and want to stay alert, try whispering your phrase.
      - Sleepiness can blur the words. You could make them a little more distinct, or let one soft word be enough.
      - Should you grow drowsy, let the wish be very simple. If you would prefer to be more awake, let some light into your eyes.
  - id: restless
    role: cue
    wordings:
      - If the body wants to fidget, let it, and include it in your goodwill.
      - When it is hard to keep still, give the wish a rhythm. You could tap one finger lightly each time you offer it.
      - Impatience may be asking how much more of this there is. Shift if you need to, and wish the impatient one well too.
  - id: smile
    role: cue
    wordings:
      - You could try the smallest smile, and see whether any feeling follows.
      - If it would be welcome, rest a hand somewhere comforting, such as your other arm. Let that touch carry the same message.
      - Let your face take on the look it has when a friend walks in. Keep it slight, and notice what comes with it.
  - id: someone-easy
    role: cue
    wordings:
      - Think of someone who is easy to like, and wish them well.
      - If your goodwill needs a fresh start, remember a small kindness that someone once did you. Stay with how it was to receive it.
      - You might bring to mind a person or an animal you are glad exists. Let that gladness be what you hold for a while.
  - id: widen
    role: cue
    wordings:
      - If you like, let your wish reach one more person than before.
      - Somewhere, a stranger may be having a day very much like yours. You might offer them the same good thing you have been holding.
      - See whether the goodwill wants to spread, to the people nearby or farther off. If it prefers to stay small, keep it small.
  - id: fading
    role: cue
    wordings:
      - When the good feeling thins out, let it, and quietly offer another wish.
      - There is no need to grip what is pleasant. It brightens and dims by itself, and you can be easy with both.
      - Check whether you are squeezing for a bigger feeling. You might use half the effort, and enjoy whatever amount is here.
  - id: simplify
    role: cue
    wordings:
      - Perhaps one word could now stand in for the whole of your wish.
      - If you have been shopping around for the perfect phrase, the one you have is good enough. Stay with it a little longer.
      - Words, feeling or image, keep whichever is coming most easily. You can set the other two aside, and give this one your time.
  - id: receiving
    role: cue
    wordings:
      - You have been the one offering. Try being the one who hears it, this time.
      - Suppose these words came from someone who is fond of you. Let them arrive that way.
      - After the next wish, wait a moment. Some part of you may be slow to take it in.
  - id: thanks
    role: cue
    wordings:
      - Think of one thing that went all right lately. A silent thank you can be your phrase for a while.
      - Somebody made the thing you are resting on. You could send a little goodwill their way.
      - Something is in working order today that might not have been. Be glad of it, briefly.
  - id: a-quality
    role: cue
    wordings:
      - Recall a time when you were patient, or brave, or fair. That is in your repertoire, and you can dwell on it.
      - Think of a quality you admire in someone. Wish yourself a little of the same.
      - What would you like to be good at, as a person? Say its name, as if calling it over.
  - id: slight-acquaintance
    role: cue
    wordings:
      - There is probably someone you often pass and hardly know. They might like a good day too.
      - Pick a person you have no strong feelings about. Wish them well, and notice whether they become more real.
      - Someone did their job today, and it made your life easier. You need no name to wish them well.
  - id: glad-for-them
    role: cue
    wordings:
      - If something good has happened to a friend, borrow a little of their pleasure. They will not miss it.
      - Somewhere, a person has just had wonderful news. You might wish that it lasts.
      - Think of someone you like, doing what they love. Be glad for them, for a moment.
  - id: other-times
    role: cue
    wordings:
      - You could offer the wish to yourself at a younger age. Any age you feel kindly toward will do.
      - There is a you who will be here next week, dealing with things. Send something ahead.
      - Include yourself as you are on an off day. That one could probably use it most.
  - id: without-words
    role: cue
    wordings:
      - Let the words thin out, and keep the attitude. If it fades, say them again.
      - Between repetitions, some goodwill may carry on by itself. Rest in that until it needs renewing.
      - For a moment, be friendly toward nothing in particular. Whatever comes along can have some.
  - id: home-again
    role: cue
    wordings:
      - Come home to the wish you began with. It may sound a little different by now.
      - If your phrase has worn smooth, change one word. Then mean the new version.
      - Ask what you would most like to hear just now. If it is kind and true, say that.
  - id: ordinary-wishes
    role: cue
    wordings:
      - A wish can be very practical. May you eat well, and be warm enough.
      - Try wishing for something small and likely. A kind word from someone would do.
      - What would make this hour a little easier? Wish yourself that.
  - id: good-company
    role: cue
    wordings:
      - Many people have quietly wished you well over the years. You did not hear about most of it.
      - Somebody else is probably doing this very practice now. You may be included in their wish.
      - Remember a time when you made someone laugh, or feel at home. You can be pleased about that.
  - id: for-thoughts
    role: apply
    purpose: Offer a kind phrase alongside what the listener is thinking about, without arguing with it.
    words: 46
    wordings:
      - Let what is on your mind be here, just as it is. Beside it, you might repeat a simple wish, such as may I meet this kindly.
      - Think briefly of the hours ahead, and choose a quality you would like to bring. Say its name to yourself, slowly, a few times over.
      - Your thoughts may keep circling back to what matters today. Each time they do, you could answer with a few friendly words, and leave it at that.
      - situation: I keep worrying about something that is coming up / nervous about tomorrow / dreading my exam or interview / anxious about my presentation / waiting for results and fearing the worst
        text: Your mind may be rehearsing all the ways it could go. Give it one other line to practice, perhaps may I be steady, whatever comes.
      - situation: I keep going over an argument I had with someone / we had a big fight / had a row with my partner / fell out with my sister
        text: The argument may still be running, with better lines each time. You need not wish the other person anything yet. Try offering yourself the words, may I be at ease.
      - situation: I keep beating myself up and feel like a failure / I feel like a failure / I'm not good enough / I feel so guilty about what I did / I said something stupid
        text: If the voice inside has been harsh, consider what you would say to a friend in your place. Choose a few of those words, and repeat them, even if you only half believe them.
      - situation: I am stressed about money and how to pay the bills / can't afford the rent / I'm in debt
        text: Money worries are real, and a phrase will not pay for anything. It can still be a decent way to speak to yourself. You might try, may I find the help I need.
      - situation: I feel lost and don't know what to do with my life / I have no purpose
        text: You do not need a direction in order to wish yourself well on the way. You might try the words, may I find what matters to me. Let them repeat, with no answer due.
  - id: for-body
    role: apply
    purpose: Direct goodwill toward the listener's body as it is, without asking it to change.
    words: 46
    wordings:
      - In good repair or not, your body has carried you this far. You might offer it a few words of thanks, or a little wordless warmth.
      - Notice what your body has brought along today, comfortable or otherwise. See if you can wish it well, the way you would wish an old friend well.
      - Somewhere in the body you may feel the effects of your day. Send a little friendliness to that place, and ask nothing of it in return.
      - situation: I am exhausted and have nothing left to give / no energy / shattered after a bad night / burned out
        text: When you are this tired, even a kind wish can seem like work. Make it a single word, perhaps rest, and let it come around as slowly as it likes.
      - situation: my body hurts and the pain is wearing me down / my back aches / I have a headache / my knee is sore / bad cramps
        text: It can be hard to feel friendly toward a body that hurts. Shift if that would help, then try wishing the sore place some comfort. It does not have to respond.
      - situation: my stomach is in a tight knot from nerves / I feel sick with nerves
        text: If something in your middle is clenched, you might rest a hand nearby. Let the hand stand for a few kind words, with no request that anything loosen.
      - situation: I am lying awake and cannot get to sleep / wide awake at 3am / insomnia
        text: Plenty of other people are lying awake too, each in a separate room. You might wish them a comfortable night, slowly, and count yourself among them.
  - id: for-mood
    role: apply
    purpose: Let the listener's mood stay, and hold something kind or glad alongside it.
    words: 46
    wordings:
      - Your mood does not have to improve for this. Find a few warm words that would suit it, and offer them at an easy pace.
      - Consider how you are feeling today, and how a good friend would greet that. See if you can hold the same attitude toward yourself for a little while.
      - Whatever you are feeling has room beside it for one good thing. Choose a phrase, a feeling or an image, and let the two keep company.
      - situation: I am so sad, I lost someone and I miss them / there has been a death in the family / my dog died / it's the anniversary and I miss her / heartbroken since the breakup
        text: Nobody is asking you to cheer up. If it feels bearable, hold a little tenderness for what you miss, and for yourself, missing it. A word or two is plenty.
      - situation: I am furious about how I was treated / it's so unfair and I'm fuming / I'm so annoyed with them
        text: You can be angry and still be on your own side. Leave forgiveness out of it for now, and try repeating, may I be strong and clear.
      - situation: I feel lonely and like nobody is there for me / no company for days / I have no friends here
        text: Loneliness can make warmth seem a long way off. See if you can recall one time when a person or an animal was glad of you. If none comes, try saying, may I find good company.
      - situation: I just got great news and I feel so happy / they offered me the job, I'm thrilled / I passed and I'm celebrating
        text: With good news, you may have a feeling ready made. Find where the gladness is in your body, and stay there, perhaps with the words thank you.
      - situation: I feel so grateful / thankful for what I have
        text: Since some thankfulness is here already, choose just one thing it is about. Stay with that one, and let the words thank you come around at an easy pace.
  - id: for-the-pull
    role: apply
    purpose: Turn whatever keeps pulling the listener away into a reminder to offer goodwill.
    words: 46
    wordings:
      - A thing that keeps interrupting is probably something you care about. Give it one good wish as it passes, then return to what you were holding.
      - You may find yourself drawn back to what you were doing before this. Let each visit remind you to offer your kind words or warm feeling once more.
      - If something from your day keeps dropping in, greet it politely. Then pick up your phrase, feeling or image again, as warmly as you did the first time.
      - situation: I have way too much work and cannot keep up / overwhelmed by my to do list / I can't keep up with everything
        text: The list may keep announcing what is still undone. Each time it does, you might wish some ease to the person who has to do it all.
      - situation: I am looking after someone who is unwell and it is a lot / I'm a full time carer / looking after a parent with dementia
        text: Your care may be so used to going outward that it forgets the way back. Offer one wish to the person you look after, and the next to yourself. Go on taking turns.
      - situation: I feel restless and jittery and cannot sit still / wired and fidgety
        text: All that energy can come along, and you can move as much as you need. Try a short, friendly phrase with a beat to it, and let it keep pace with you.
      - situation: I feel flat and numb and nothing interests me / feeling meh and empty
        text: When everything is flat, there is no need to manufacture a glow. Pick one thing that is slightly all right, such as being warm enough, and give it a plain thank you.
      - situation: someone I love is struggling / worried about my friend / my child is having a hard time
        text: You may not be able to change what they are going through. You can still wish them well from here. Try the words, may you have what you need, and let them come around slowly.
  - id: release
    role: release
    wordings:
      - You can let the phrase, feeling or image go now. Anything it leaves behind is yours to keep.
      - Offer it one last time, and then leave off. Be however you are, with nothing to keep up.
      - Let the wishing come to a stop by itself. There is nothing more that you need to hold.
