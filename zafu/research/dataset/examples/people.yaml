# Model-written, and no teacher has read them. Every listener is invented.
- goal: difficult-conversation
  technique: see-hear-feel
  note: Asking my manager for a raise at 3. I've rehearsed it in the shower all week.
  passages:
    arrival: Asking for a raise matters, or you would not have rehearsed it all week. You can feel several ways about it at once.
    thoughts 2: You may find yourself rehearsing with your manager again. Check whether that is something you see or something you hear, and give it that word.
- goal: difficult-conversation
  technique: feel
  note: have to tell my roommate im moving out and she has no idea
  passages:
    arrival 2: You have news about moving out, and perhaps no perfect way to tell your roommate. For now, it can wait here with you, unsaid.
    intention: Before you talk to your roommate, you might put the news into one plain sentence. See if you can say it near the beginning.
- goal: difficult-conversation
  technique: nurture-positive
  note: We need to talk to Dad about giving up the car. He's going to be so hurt.
  passages:
    arrival: Talking to your dad about the car matters, and you do not want to hurt him. You can feel several ways about it at once.
    for-the-pull: If your dad keeps coming to mind, that is probably because you care. Give him one good wish as he passes, then return to what you were holding.
- goal: difficult-conversation
  technique: rest
  note: I have to give a poor review to someone on my team who I really like.
  passages:
    thoughts 2: Thoughts about the review can carry on in the background. See if there is some quiet just before or after one, and linger there.
    intention 2: During the review, let there be a short gap before each reply. Feel the ground under you in that gap, and then speak as someone who likes them.
- goal: difficult-conversation
  technique: feel
  note: I feel anxious. My friend still owes me money from the trip and I hate bringing it up.
  passages:
    thoughts 2: The money from the trip may cross your mind again. Leave the amount aside, and see whether anything tightens, lifts or warms as it passes.
    intention: Before you speak to your friend, you might put the matter of the money into one plain sentence. See if you can say it near the beginning.
- goal: difficult-conversation
  technique: hear
  note: Telling my in-laws we aren't coming for the holidays this year. Calling them tonight.
  passages:
    arrival 2: You have something to tell your in-laws about the holidays, and perhaps no perfect way to say it. Until tonight, it can wait here with you.
    thoughts 2: You may catch tonight's call starting early in your head. Let both sides speak, say hear, and notice how it sounds when you do not answer.
- goal: manage-conflict
  technique: feel
  note: I feel angry. A colleague presented my idea as his own and everyone clapped.
  passages:
    arrival: You watched your idea get applause under another name, and you are angry. That can be as hot as it is, with no ruling needed here.
    mood: The anger about your idea may have an address, somewhere in the body. If you find it, say feel, and let it take up the room it needs.
- goal: manage-conflict
  technique: see-hear-feel
  note: argued with my wife about the dishes AGAIN. its never really about the dishes
  passages:
    arrival 2: The argument with your wife has followed you here, along with whatever lies under the dishes. It does not need an answer from you at this moment.
    intention 2: Before the dishes come up again, try putting what you really need into a single sentence. Leave out the words always and never, and see what remains.
- goal: manage-conflict
  technique: focus-out
  note: The neighbour has parked across my drive for the third time this week.
  passages:
    thoughts: Your thoughts about the neighbour and the drive can carry on without you for now. Pick one object in front of you, and look for the place where the light hits it.
    intention: If the parking comes up with your neighbour, you might let one full second pass before you answer. In that second, choose the one thing you most want understood.
- goal: manage-conflict
  technique: rest
  note: My teenager slammed the door on me over screen time and I shouted back.
  passages:
    arrival: A door was slammed, you shouted, and the feelings may still be warm. They can be as they are, with no ruling on you or your teenager.
    body 2: The shouting may have left some muscles still at work. Let one of them ease off, and notice the rest that takes its place.
- goal: manage-conflict
  technique: hear
  note: The family group chat blew up over politics and I keep drafting replies in my head
  passages:
    arrival 2: The group chat has followed you here, and the replies keep writing themselves. It does not need an answer from you at this moment, or a better argument.
    thoughts: Another reply to the chat may put itself into words. When it does, note it as hear, and listen to the pace and tone of the voice.
- goal: manage-conflict
  technique: feel
  note: My co-founder and I can't agree about hiring and now we're just being icy. Jaw is clenched.
  passages:
    body 2: The icy mood over hiring has left a trace in your jaw. Choose that or something milder, and stay with it as feel for a label or two.
    intention 2: With the hiring still unsettled, try putting what you need into a single sentence. Leave out the words always and never, and see what remains.
- goal: forgiveness
  technique: nurture-positive
  note: I forgot my best friend's birthday and I can't stop kicking myself.
  passages:
    arrival: The missed birthday is still with you, and you have been hard on yourself about it. You do not have to go through it again here.
    for-mood 2: Consider how you feel about the birthday, and how someone kind would greet that. See if you can hold the same attitude toward yourself for a little while.
- goal: forgiveness
  technique: feel
  note: My sister told everyone something I said in confidence. She's apologised but I'm not there yet.
  passages:
    arrival 2: Your sister has apologised, and you are not there yet. The hurt can rest beside you here, and what becomes of it is up to you.
    intention 2: If there is something unsaid to your sister, you could write it down. This page can stay in confidence, and you can end it wherever you like.
- goal: forgiveness
  technique: see-hear-feel
  note: snapped at my little boy over spilled cereal. his face!! feel awful
  passages:
    thoughts: Sooner or later, that moment with the cereal will probably come by. If it comes as his face, note see, and if it comes as words, note hear.
    intention: When the spilled cereal next comes to mind, you might say to yourself that it mattered. Then do one small, kind thing for your boy, and one for you.
- goal: forgiveness
  technique: rest
  note: An old business partner left me with the bills. It was long ago and I'm tired of being bitter.
  passages:
    arrival 2: You have carried those bills in your mind a long way, and the bitterness is tiring. It can rest beside you here, and what becomes of it is up to you.
    mood: The bitterness can stay just as it is. Alongside it, look for something quiet in sight, sound or body, and note that as rest.
- goal: forgiveness
  technique: nurture-positive
  note: Sent the wrong file to the printers and it cost us a lot. Nobody blames me except me.
  passages:
    for-thoughts: Let the thought of the wrong file be here, just as it is. Beside it, you might repeat a simple wish, such as may I be gentle with mistakes.
    intention: When that file next comes to mind, you might say to yourself that it mattered. Then do one small, kind thing for the only person still taking the blame.
- goal: support-others
  technique: nurture-positive
  note: My daughter started university and rings every night homesick.
  passages:
    arrival: Your daughter is on your mind, homesick and calling every night. There is room here for her, and there is room for how those calls leave you.
    intention: When your daughter rings tonight, you might ask what would help. Then leave a longer gap than usual for her answer.
- goal: support-others
  technique: feel
  note: my mate lost his job and i never know what to say
  passages:
    arrival 2: You want to be good to your mate, and the words are hard to find. That wish does not have to turn into anything yet, and you can just let it be here.
    intention 2: For your mate, think of one small thing you could gladly do, with no clever words needed. Offer just that, and make it easy to say no.
- goal: support-others
  technique: hear
  note: I do my mum's shopping, cooking and paperwork now. I love her and I'm worn out.
  passages:
    arrival: You do a great deal for your mum, with love, and it has worn you out. There is room here for her, and there is room for how you are.
    body: After all the shopping and cooking, listening asks very little of your body. Let it be as tired as it is, and note the next sound that reaches you as hear.
- goal: support-others
  technique: see-hear-feel
  note: My husband is swamped with his dissertation and I keep trying to fix it for him.
  passages:
    pull: The urge to fix things for your husband can simply be the next thing you note. Ask whether it arrived as see, hear or feel, and carry on from there.
    intention: When the dissertation next comes up, you might ask your husband what would help. Then leave a longer gap than usual for the answer.
- goal: support-others
  technique: nurture-positive
  note: A new apprentice at the garage is struggling and I remember being that kid.
  passages:
    arrival 2: You see the apprentice struggling, and you know how that feels. Your wish to help does not have to turn into a plan yet, and you can let it be here.
    for-the-pull 2: You may find yourself drawn back to the garage. Let each visit remind you to offer your kind words once more, to the apprentice and to yourself.
- goal: emotional-intimacy
  technique: feel
  note: Been seeing someone for two months and I go quiet whenever it gets serious.
  passages:
    arrival 2: You are getting closer to someone, and part of you goes quiet when it turns serious. Both feelings can be here, and they do not have to agree.
    thoughts: The thought of things getting serious may have an echo in your body. When it comes by, notice any place that responds, and note it as feel.
- goal: emotional-intimacy
  technique: nurture-positive
  note: Since the twins arrived my partner and I only talk about logistics
  passages:
    arrival: Your partner is on your mind, and so is the distance that all the logistics have made. For now it can be just the distance that it is.
    intention 2: When the twins give you a moment, ask your partner a question that has nothing to do with logistics. Then let them get all the way to the end.
- goal: emotional-intimacy
  technique: see-hear-feel
  note: My brother and I only ever discuss football. I'd like to actually know him.
  passages:
    arrival: You would like to know your brother beyond the football. For now, the distance between you can be just the distance that it is.
    intention: Somewhere between the football scores, you might tell your brother one small thing you would usually keep back. Choose something light enough to offer easily.
- goal: emotional-intimacy
  technique: rest
  note: I feel lonely. Long distance is hard, she's eight time zones away.
  passages:
    mood: The loneliness of being time zones apart can stay just as it is. Alongside it, look for something quiet in sight, sound or body, and note that as rest.
    intention 2: When your time zones next line up, ask her a question you do not know the answer to. Then let her get all the way to the end.
- goal: enjoy-social-life
  technique: focus-out
  note: party tonight where i only know the host. kinda want to cancel
  passages:
    arrival: There is a party tonight, full of new faces, and part of you would like to cancel. Wary or curious or a bit of each, you can come in just like that.
    intention: If you go to the party, see if you can learn one thing that somebody there loves. Ask a second question about it, and enjoy the answer.
- goal: enjoy-social-life
  technique: hear
  note: After every dinner with friends I replay everything I said and cringe.
  passages:
    arrival 2: Dinner is over, even if the replay is not. Nobody is waiting for you to say anything now, and you can enjoy the lull.
    thoughts 2: You may catch a line from dinner playing again. Let it speak, say hear, and notice how it sounds when nobody answers.
- goal: enjoy-social-life
  technique: nurture-positive
  note: New in town. Going to a choir rehearsal on Thursday to try and meet people.
  passages:
    for-thoughts 2: Think briefly of walking into the choir on Thursday, and choose a quality you would like to bring. Say its name to yourself, slowly, a few times over.
    intention 2: At the rehearsal, watch for one moment that you really like. It could be a hello from someone new, or just the sound of the choir.
- goal: enjoy-social-life
  technique: see-hear-feel
  note: I feel happy. School reunion this weekend, haven't seen some of them in decades!
  passages:
    arrival: The reunion is nearly here, with faces you have not seen in decades. You can come in just as happy and eager as you are.
    thoughts: Sooner or later, someone from school will probably come to mind. If you get a face, note see, and if you get a voice, note hear.
- goal: enjoy-social-life
  technique: focus-out
  note: Day two of a conference and I've run out of small talk. Hiding in the stairwell.
  passages:
    arrival 2: You have run out of small talk, and the stairwell asks for none. The conference is not waiting for you to say anything, and you can enjoy the lull.
    mood 2: Away from the conference, this stairwell has its own small noises. Pick out one of them, and notice whether it is steady or comes and goes.
- goal: express-yourself
  technique: auto-move
  note: I always say I don't mind when people ask where to eat. I do mind.
  passages:
    arrival 2: You often say you do not mind, and privately you do. That preference has its own size, and for now you do not have to adjust it to suit anybody.
    intention: Someone may soon ask where you would like to eat. You might take a second to find out, and then tell them the real answer.
- goal: express-yourself
  technique: feel
  note: ive written poems for years and never shown anybody
  passages:
    arrival: You have come with poems of your own, which nobody else has seen. They do not have to be shown to anyone to belong here.
    thoughts 2: The idea of showing a poem may cross your mind. Leave the question of who aside, and see whether anything tightens, lifts or warms as it passes.
- goal: express-yourself
  technique: nurture-positive
  note: I had the answer in the meeting and sat on it until someone else said it.
  passages:
    for-mood: Your feeling about that meeting does not have to improve for this. Find a few warm words for the one who had the answer, and offer them at an easy pace.
    intention: In another meeting, you may find that you have an answer again. You might take a second to feel it there, and then say just the first sentence.
- goal: express-yourself
  technique: auto-move
  note: Wore grey to the office for ten years. Bought a yellow coat and haven't dared yet.
  passages:
    moving-with-mood 2: Whatever you feel about that yellow coat can have a say in this movement. Keep it small and comfortable, and see what sort of rhythm turns up.
    intention 2: As you go about your day, you might let one small part be in your own style. It could be a touch of yellow, or the coat itself for one short walk.
- goal: challenging-situations
  technique: see-hear-feel
  note: Still no word on my visa. I check the portal every hour.
  passages:
    arrival 2: The wait for your visa has been taking up a lot of room. For now, you do not have to check on it or explain it to anyone.
    pull: The urge to check the portal can simply be the next thing you note. Ask whether it arrived as see, hear or feel, and carry on from there.
- goal: challenging-situations
  technique: feel
  note: They announced layoffs and we find out who on Wednesday.
  passages:
    arrival: You are waiting to hear about the layoffs, and that does not have to stay outside. However you feel between now and Wednesday is allowed.
    intention: With Wednesday still some way off, you might ask only what the next hour needs. It may be as plain as food, or a little fresh air.
- goal: challenging-situations
  technique: focus-out
  note: A pipe burst and the kitchen is ruined. On hold with the insurance all morning.
  passages:
    strong-moment: After the burst pipe and a morning on hold, there is still something solid within reach. Put a hand or a foot against it, and say feel while you notice how firm it is.
    intention 2: Think of one person who could hear a little about the kitchen, without putting you on hold. You might send them a line, even if it only says hello.
- goal: challenging-situations
  technique: rest
  note: car broke down, rent is due, and payday isnt til the 30th
  passages:
    arrival 2: The car and the rent have come at once, and they take up a lot of room. For these minutes, you do not have to solve either one.
    thoughts: The mind may not have finished with the rent and the car, and it can keep talking. Listen for the small pauses it leaves, and note each of those as rest.
- goal: challenging-situations
  technique: feel
  note: I feel sad. Didn't get into the nursing programme. Found out this morning.
  passages:
    arrival: The news about the nursing programme is only hours old, and it does not have to wait outside. The sadness is allowed, just as it is.
    mood 2: This morning's news has left you sad, and that needs no more explaining here. Notice whether it is warm or cool, light or heavy, and label it feel.
- goal: challenging-situations
  technique: nurture-positive
  note: Our cat has been missing for two days. I've put posters up everywhere.
  passages:
    for-the-pull: Your cat may keep coming to mind, because you care so much. Send one good wish each time, then return to what you were holding.
    intention: The posters are up, and you might ask only what the next hour needs. While you wait for news of your cat, it may be as plain as food or a warm drink.
- goal: challenging-situations
  technique: rest
  note: Jury duty all week and I'm not allowed to talk about it with anyone.
  passages:
    arrival 2: A week on the jury may be taking up a lot of room, with nowhere to put it. Here you do not have to decide anything, or explain it to anyone.
    thoughts: After a day on the jury, the mind may keep talking where you cannot. Listen for the small pauses it leaves, and note each of those as rest.
- goal: panic-attack
  technique: focus-out
  note: on the train, its packed and im getting panicky
  passages:
    arrival: A packed train can feel like a great deal. You can leave the feeling unexplained, and look at one thing in front of you.
    strong-moment: Even on a packed train, there is something solid within reach. Put a hand or a foot against it, and say feel while you notice how firm it is.
- goal: panic-attack
  technique: focus-out
  note: Had to leave my trolley in the supermarket. Sitting on a bench outside, shaky.
  passages:
    arrival 2: You have made it out to the bench, and the supermarket does not need sorting out now. There is a place around you, and you can start by seeing its colors.
    strong-moment 2: The shakiness can be here while you do one small thing. Touch the bench beside you, and find out whether it is warm or cool.
    intention 2: Before you decide about the supermarket, choose one easy thing to do first. A sip of water would do, or a look along the street.
- goal: panic-attack
  technique: focus-out
  note: Flight boards soon and the fear is building
  passages:
    thoughts 2: The flight needs no answer this second. Find something nearby with a clear shape, and say see as you follow its edge.
    intention: If the fear comes back on the flight, you might look for three things of one color. Say their names quietly, one after another.
- goal: grounding
  technique: focus-out
  note: Everything feels far away and foggy. I'm in my kitchen.
  passages:
    arrival: Things feel far away, and you do not have to explain that. You are here in your kitchen, and you can look at one thing near you.
    intention: You do not have to be on your own with this foggy feeling. You might call or message someone you trust, and ask them to keep you company.
- goal: grounding
  technique: focus-out
  note: too much noise and too many people at the office today, im overloaded
  passages:
    arrival 2: The office was too much today, and that needs no answer right now. You might look slowly to one side, and then the other, and see what is there.
    energy: When you are overloaded, one small task is enough. Let your eyes land on something near you, and say see, then do the same with its neighbor.
- goal: driving
  technique: on-the-road
  note: Stuck in traffic and late for school pickup
  passages:
    arrival: You are running late for pickup, and that can have your attention once you have parked. For now, the traffic ahead is the one thing that needs you.
    can-wait 2: The school needs nothing from you until you get there. The traffic around you comes first, so give it your ordinary, full attention.
- goal: driving
  technique: on-the-road
  note: Driving home after a double shift.
  passages:
    fit-to-drive: After a double shift, the road still needs you alert. If you are too tired to give it your full attention, pull over somewhere safe.
    intention 2: Whatever is waiting at home, let it wait until the car has stopped. You can take a quiet moment then, with the shift behind you, before you get out.
- goal: driving
  technique: on-the-road
  note: On the motorway, still fuming about the sales meeting
  passages:
    can-wait: The sales meeting can wait until you have parked. For now, keep your eyes on the motorway, and drive with your usual care.
    fit-to-drive 2: However the meeting has left you, keep driving in your normal, careful way. If the anger makes that hard, find a safe place and park.
