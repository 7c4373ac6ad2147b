id: public-speaking
name: Public speaking
summary: Find your footing before you speak to a group.
category: big-event
suits: [see-hear-feel, focus-out, feel, nurture-positive]
never: [gone, flow, do-nothing]
examples:
  - giving a presentation in an hour
  - terrified of public speaking
  - best man speech on saturday and I'm dreading it
  - my voice shakes when I talk in front of people
  - about to go on stage for my talk
  - have to present to the whole company
  - class presentaion tomorrow, everyone will be staring
  - what if I forget my speech halfway through
  - pitching to a room of investors later
  - bad stage fright
  - keynote at a conference, 300 people
  - I go bright red when I have to speak to a group
  - hosting a webinar and im so nervous
  - have to give a toast
  - last talk I gave bombed and now i have another
  - excited for my speach, just want to steady myself before the mic
  - teaching my first class tomorrow
tips:
  - Know your first sentence by heart, and let your notes carry the rest.
  - Say each thought to one person, and then choose another.
  - A pause feels much longer to the speaker than it does to the audience.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. Before long you will be the one talking. For now, you get to be the one who listens.
      - Hello. There is no audience here, and nothing to remember. You can be as dull as you please for a while.
      - Welcome. Think of this as backstage, where nobody is looking yet and you do not have to be on.
  - id: settle
    role: settle
    wordings:
      - Sit or stand in a way that nobody needs to see. Let the floor or the seat have your weight. [pause 4s] Your eyes can stay open. Pace if you need to, and stop when you want.
      - Put down any notes, and find a position with a little room in it. Your tongue and jaw can be off duty. [pause 4s] Feel free to keep your eyes open, to move, or to cut this short.
      - You might shake out your hands, and then let them rest. Be as upright as is comfortable, and no more. [pause 4s] This works with eyes open, and you may shift or step out of it at any time.
  - id: arrival
    role: arrival
    purpose: Acknowledge the speaking ahead, and let nerves or excitement be here.
    words: 46
    wordings:
      - You have something to say to some people, and it is on its way. Whatever that stirs up, nerves or excitement or both, can be here with you.
      - The speaking you have ahead of you may already have been delivered many times in your head. You can let that audience go home for a while.
      - Whatever you are going to talk about, you would probably like it to go well. That wish may come with a good deal of energy, and there is room for it.
      - situation: my voice shakes and I blush when I speak in front of people / my voice wobbles when I present / I go red and everyone can see I'm nervous
        text: Perhaps the worry is that the nerves will show. Trying to hide them is a second performance on top of the first. Here, at least, you can leave that one out.
      - situation: I'm scared I'll forget my words in the middle of my speech / what if my mind goes blank up there
        text: You may keep running the lines, just to be sure they are still there. It is a natural thing to do. See if they can be left unattended for a little while.
      - situation: I'm about to go on stage any moment now / I'm on in five minutes
        text: The last stretch of waiting is often the most uncomfortable part. You may be full of energy with nowhere to put it yet. It can buzz away while you are here.
      - situation: I'm presenting to senior people who know more than I do / presenting to the board / pitching to investors and executives
        text: Speaking to people whose opinion counts can make you feel rather small. Perhaps you have already supplied all their objections. They have not said a word yet, and you need not answer.
      - situation: I'm giving a wedding toast or eulogy for someone I love / best man speech / speaking at my brother's wedding / speaking at my father's funeral / maid of honor speech / saying a few words at the memorial
        text: When the words are about someone you love, you want very much to do them justice. Feeling may rise up as you think of it. That feeling belongs with what you have to say.
      - situation: my last presentation went badly and I keep reliving it / my last talk bombed
        text: A bad time in front of people can stay vivid for a long while. It may be playing again now. You can wince at it, and still be someone who is having another try.
      - situation: I haven't rehearsed enough and my slides aren't ready / my talk isn't finished
        text: There may be more you meant to polish, and an urge to go and do it. Most talks are given a little unfinished. Yours can stay as it is while you pause.
      - situation: I have to give a presentation / I hate public speaking / everyone will be looking at me / speaking in front of the class / leading the team meeting / demo for the client / giving a lecture or a sermon
        text: Having a room turn to look at you is a lot for anyone to take calmly. Your nerves may have started on it early. For now, nobody is facing your way.
      - situation: I have stage fright / speaking at a conference / presenting to the whole company / running the all hands / hundreds of people will be watching me speak
        text: A lot of faces can be an alarming thought, however friendly they turn out to be. Many good speakers feel it every time. You can have the nerves here, with no audience.
  - id: energy
    role: theme
    wordings:
      - A body getting ready to speak can be quite lively. You do not have to quiet it in order to practice, or in order to talk.
      - Plenty of seasoned speakers still get butterflies, and go on with them. If yours are about, this is a chance to get used to their company.
      - Nerves feel enormous from where you are, and usually look smaller from the seats. Let them be whatever size they are, and carry on.
  - id: pauses
    role: theme
    wordings:
      - Here you are, saying nothing, and nothing needs filling. A little of this same quiet can go between your sentences when you speak.
      - When you lose your place in this practice, you just go on from where you are. A talk can be picked up in the same unfussy way.
      - You might let this practice go a bit slower than feels natural. Listeners tend to like that speed, since they are hearing it all for the first time.
  - id: only-people
    role: theme
    wordings:
      - If an audience shows up in your thoughts, it may be a stern one. Real audiences are mostly people who hope it goes well, and are wondering about lunch.
      - You may find yourself checking how you come across, even now. There is nobody to come across to. For the moment, you can go unwatched.
      - Speaking is mostly handing something over to people who might want it. It does not have to be handed over gracefully. The same goes for how you do this practice.
  - id: intention
    role: intention
    purpose: Offer one small, concrete thing to do in the first moments of speaking.
    words: 46
    wordings:
      - When the time comes for what you have to say, let yourself arrive before you start. Feel the floor, take in the room, and then begin.
      - As you begin the speaking ahead of you, you might choose one person to say the first sentence to. Then give the next sentence to someone else.
      - Out of everything you plan to say, pick the one thing you most want people to keep. If all else wobbles, you can say that plainly.
      - situation: I talk way too fast when I'm presenting
        text: You might choose two places in your talk to stop completely. Have some water nearby, and take a sip at each. People will use the time to catch up.
      - situation: I'm afraid of losing my place in my talk / I'll forget my words
        text: If you lose your place, stop and look at your notes for as long as it takes. You can repeat your last point, and nobody else has the script.
      - situation: I'm dreading the questions after my presentation
        text: When a question comes, you might say it back before you answer. If you do not know, say so, and offer to find out. That is a complete reply.
      - situation: I might cry while giving my speech / giving a eulogy
        text: If feeling catches you partway through, you can stop and let it have a moment. People will generally wait, and kindly. Keep the next line written where you can find it.
      - situation: I'm presenting on a video call to blank screens
        text: If you cannot see your listeners, think of one friendly person and talk to them. Keep a hand on the table, and remember that muted people are always quiet.
  - id: close
    role: close
    wordings:
      - That is the end of the quiet part. You might hum a note or say a word, just to meet your voice again.
      - We will finish here. Look about you, and go when you are ready. You only have to say one sentence at a time.
      - The practice is done. Nervous or not, you have something to tell them, and your ordinary voice will do.
