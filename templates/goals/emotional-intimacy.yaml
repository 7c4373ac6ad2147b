id: emotional-intimacy
name: Emotional intimacy
summary: Let someone you trust a little nearer, at your own pace.
category: socializing
suits: [feel, nurture-positive, see-hear-feel, rest]
never: [gone]
examples:
  - I want to feel closer to my partner
  - we've become more like roommates
  - I find it hard to be vulnerable with people I love
  - I pull away whenever someone gets close
  - date night and I want to really connect
  - want to let my walls down with her
  - feel lonely even in my marriage
  - we only ever talk about logistics
  - falling in love and it's a bit scary
  - want deeper conections with my best friends
  - I go numb when he shows affection
  - want to open my heart more to my wife
  - I get clingy and need constant reassurance
  - miss the closeness we used to have
  - hard to let anyone in emotionaly
  - feeling so much love for my husband and want to stay open to it
tips:
  - Closeness tends to grow by small steps, so share one true thing and see how it is received.
  - Ask about something you think you already know about them.
  - You choose who comes near, and wariness around someone who frightens or belittles you deserves your trust.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. Being near another person takes some nerve. Here you can begin with your own company.
      - Hello. Nothing will be pried open here. You can come as near as you like, and no nearer.
      - You are welcome, along with the parts of you that take a while to warm up to people.
  - id: settle
    role: settle
    wordings:
      - Settle the way you would beside someone you need not impress. One hand might rest on the other, if that is pleasant. [pause 4s] Eyes may stay open, and you can always move, or draw back and stop.
      - Find a position in which you feel a little sheltered. Curled up is as good as upright. [pause 4s] You can keep your eyes open, and your guard up too. Shifting and stopping are always allowed.
      - Ask your body how it would like to be, as you would ask someone dear. [pause 4s] Perhaps the belly can stop holding itself in. Open eyes, a change of position and an early ending are all yours to choose.
  - id: arrival
    role: arrival
    purpose: Acknowledge the listener's wish for closeness, and any caution that comes with it.
    words: 46
    wordings:
      - There is someone on your mind, and some distance between you, small or large. For now it can be just the distance that it is.
      - Whatever you feel about being near to people has come along with you. It may be more than one feeling, and they do not have to agree.
      - You have brought a wish to know someone, and to be known. It is a tender thing to want, and you can have it quietly here.
      - situation: we've drifted apart and feel like roommates / my marriage has lost its spark / more like housemates than a couple / we barely talk anymore / distant from my partner / I miss the closeness we used to have / we only talk about logistics / we sit on our phones and don't talk / we never touch anymore
        text: Two people can run a life together and still miss each other. It often happens with nobody meaning it to. If you feel that missing, it has a place here.
      - situation: I shut down whenever someone gets close to me / I push people away / I put walls up / I find it hard to open up / hard to let anyone in / I go numb when they show affection / I love them but can never say it / I'm bad at showing affection
        text: Perhaps something in you shuts a door when a person comes near. It may have learned that for good reasons. No one is going to lean on it here.
      - situation: I'm scared they'll leave if they really know me / afraid of being vulnerable with my partner
        text: The more someone matters, the more there can seem to be at stake in being known. That fear has a lot of company in the world. You need reveal nothing now.
      - situation: I feel lonely even when we're together
        text: Being lonely beside someone has its own particular ache. It can be hard to mention, even to yourself. You do not have to explain it away or decide what it means.
      - situation: I'm falling for someone and it's exciting and scary / I've started seeing someone and I really like them / new relationship nerves
        text: When someone begins to matter, delight and alarm often arrive together. You may hardly be able to tell them apart. There is no need to know yet where this goes.
      - situation: I keep needing reassurance that they still love me / I get anxious when they don't text back / jealous and insecure in my relationship / I get clingy / he hasn't texted back
        text: You may be listening very hard for any change in their tone. That is a tiring watch to keep. The wish to be sure can be here, without any shame attached.
      - situation: I feel so close to them and full of love / it's our anniversary and I'm so in love / feeling so much love for my partner
        text: It sounds as though there is real warmth between you just now. You do not have to do anything with it. It is a good thing to have brought along.
      - situation: I want to feel closer to my partner / I want to really connect with someone I love
        text: You would like to be nearer to someone, and that wish is already a kind of warmth. It cannot be hurried along. You might begin by being good company for yourself.
  - id: being-known
    role: theme
    wordings:
      - Getting to know yourself goes much like getting to know anyone. You spend time together, and do not demand much. That is roughly what is happening now.
      - If something shy turns up in you as you practice, it need not be stared at. Shy things tend to come nearer when they are left some room.
      - Here you are with someone who knows all your worst material, and has stayed anyway. You might be a little gentle with that person as you go on.
  - id: own-pace
    role: theme
    wordings:
      - People come near and draw back, and come near again. You may do the same with this practice. The drawing back is part of how it works.
      - Your guard does not have to come down all at once, or for everyone. A door is a good thing to have, and the handle is on your side.
      - Trust is built in small amounts, each one tested before the next. Go only as far into this as feels all right, and let that be far enough.
  - id: still-unknown
    role: theme
    wordings:
      - Even your own mind can surprise you, after all these years together. The people you love are at least as unfinished, and as little known.
      - It is easy to stop meeting someone once you know what they will say. Practice is a way of not being so sure what comes next.
      - No two moments of this have been quite alike, familiar as it all seems. The same goes for a voice you have heard every day for years.
  - id: intention
    role: intention
    purpose: Offer one small, freely chosen step toward someone the listener trusts.
    words: 46
    wordings:
      - With the person you have in mind, you might share one small thing you would usually keep back. Choose something light enough that you can bear to offer it.
      - When you are next with someone who matters, ask a question you do not know the answer to. Then let them get all the way to the end.
      - Think of whoever you would like to be nearer to, and one thing you love in them. If the moment feels right, tell them, without making a joke of it.
      - situation: we only talk about chores and schedules now / we feel like roommates
        text: Once the practical things are covered, you might stay a little longer. Ask what has been on their mind lately, apart from all that needs doing.
      - situation: I go quiet and pull away when things get emotional / I shut down when people get close
        text: If you feel yourself withdrawing from someone you trust, you could say just that. Tell them you have gone quiet, and that you would like to come back in a while.
      - situation: I find it hard to accept love or compliments
        text: The next time some affection comes your way, see if you can leave it unreturned for a second. Let it reach you first, and then say thanks.
      - situation: we have some time alone together coming up / date night tonight
        text: You might put the phones somewhere else, and ask nothing great of the occasion. Being in the same place, with time to spare, is a good beginning.
      - situation: I miss someone I love who is far away / long distance relationship
        text: You could send them one tiny detail from your day, the kind too small to be news. It is what they would know if they were there.
  - id: close
    role: close
    wordings:
      - This is as far as we go. Go toward the people you trust, at whatever speed is really yours.
      - That is near enough for one visit. May you be known a little, by someone who is careful with it.
      - The practice is over, and you can gather yourself up. Keep what is private, and share what you would like to.
