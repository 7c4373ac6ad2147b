# Model-written, and no teacher has read them. Every listener is invented. Each key under `passages`
# is an open passage of the goal or technique; "arrival 2" answers its second general wording.
- goal: work-break
  technique: rest
  note: been staring at a spreadsheet since 8 and the totals still dont match
  passages:
    arrival: You have stepped away from the spreadsheet, and those totals have probably followed you. They can stay unmatched for now, without being worked on.
    thoughts: The mind may not have finished with the totals, and it can keep counting. Listen for the small pauses between the numbers, and note each of those as rest.
- goal: work-break
  technique: see-hear-feel
  note: I feel stressed. Five video calls back to back and another one in twenty minutes.
  passages:
    arrival 2: Five calls in a row have their own speed, and you may still be going at it. The next one has not started, and there is no need to slow down all at once.
    intention 2: Before you join that next call, you might decide when your next break will be. Keep that time as faithfully as you have kept the other five.
- goal: work-break
  technique: focus-out
  note: Lunch rush just ended at the cafe. Ears ringing, ten mins out by the bins.
  passages:
    arrival: You have stepped out after the lunch rush, and some of its noise has come with you. The cafe can carry on for ten minutes without you working on it.
    mood 2: After the clatter of the cafe, this spot outside has its own small noises. Pick out one of them, and notice whether it is steady or comes and goes.
- goal: work-break
  technique: do-nothing
  note: My inbox has 200 unread and every time I answer one, three more arrive
  passages:
    with-the-pull 2: Those unread messages may cross your mind again and again. None of their visits is an interruption, since there is nothing here that needs an answer.
    intention: When you return to your inbox, choose one message to begin with. Let the others, even the new arrivals, wait until that one has had its turn.
- goal: work-break
  technique: rest
  note: I drive a forklift and my neck is stiff from looking over my shoulder all shift
  passages:
    body: Even with a neck that is stiff from the forklift, some part of you is probably quieter than the others. Find that part, and give it the word rest every few seconds.
    intention 2: Before you climb back on the forklift, you might decide when your neck will get its next break. Treat that as an appointment worth keeping.
- goal: work-break
  technique: hear
  note: Free period. Year nine were feral this morning and I have a pile of marking.
  passages:
    arrival: You have a free period after a wild morning, and the marking has probably followed you here. The pile can sit where it is, without being worked on.
    thoughts: This morning's class may still be talking in your head. When you catch their voices, note them as hear, and listen to the pace and tone.
- goal: work-break
  technique: see-hear-feel
  note: a customer yelled at me about a refund and i had to keep smiling
  passages:
    arrival: You kept smiling while a customer yelled, and some of that has probably followed you. Your face is off duty here, and the refund can wait.
    thoughts: Sooner or later, that customer will probably come to mind. If you get their face, note see, and if you get the yelling, note hear.
- goal: work-break
  technique: flow
  note: Chasing the same bug for three hours. Brain is going in circles.
  passages:
    in-thoughts: When the bug comes to mind, notice how the thoughts move. They may circle as they have for hours, and you can note that circling as flow.
    intention: When you go back to the bug, choose one small thing to check first. Let your other ideas wait until that one has had its turn.
- goal: work-break
  technique: rest
  note: I feel okay. Just sent off the quarterly report and want a breather before the next thing.
  passages:
    arrival 2: The report has gone, though you may still be moving at its speed. The next thing can wait, and there is no need to slow down all at once.
    mood 2: With the report sent, there may be some stiller moments on offer. When one comes, name it rest, and give it your attention for a few seconds.
- goal: improve-focus
  technique: focus-out
  note: Need to write my thesis chapter but I keep picking up my phone
  passages:
    arrival: Your chapter is waiting, and your phone keeps asking for you too. However much of your attention has turned up so far is enough to begin with.
    energy 2: The phone may pull at you again. When it does, tap something solid instead, and notice both the touch and the sound that it makes.
    intention: Choose one paragraph of the chapter, and name its very first step. Let that be the first thing you touch when this is over, ahead of the phone.
- goal: improve-focus
  technique: hear
  note: Builders are drilling next door and I'm supposed to be translating a contract.
  passages:
    arrival 2: The contract is still there, just where you left it, and so is the drilling next door. You do not have to keep the translation in your head while you are here.
    pull 2: The drilling may break in while you are listening. Let it have its turn, and then find one other sound that is happening around you.
- goal: improve-focus
  technique: see-hear-feel
  note: tax return. have been avoiding it for weeks. receipts all over the table
  passages:
    arrival: The tax return has been waiting a while, and the receipts are already on the table. However much of you has turned up for it is enough to begin with.
    intention: Out of all those receipts, choose one small pile, and name the very first step. Let that be the first thing you touch when this is over.
- goal: improve-focus
  technique: see
  note: I have read the same page of my anatomy textbook four times and nothing goes in.
  passages:
    body 2: Four times through the same page may have left your eyes working hard. Let them be comfortable, and note whatever sight reaches them without any effort.
    intention 2: Before you open the textbook again, put a scrap of paper beside you. When something else calls, write it there, and go on with the page.
- goal: improve-focus
  technique: see-hear-feel
  note: I feel restless. Twelve tabs open, three projects, can't pick one.
  passages:
    arrival 2: All three projects are still there, just where you left them. You do not have to pick one, or keep any tabs open in your head, while you are here.
    pull: One of those projects may call you away, and that can be the next thing you note. Ask whether it arrived as see, hear or feel, and carry on from there.
- goal: improve-focus
  technique: focus-out
  note: Working from home and I keep wandering off to do laundry instead of the grant application
  passages:
    thoughts: The grant application and the laundry can both carry on without you for now. Pick one object in front of you, and look for the place where the light hits it.
    intention 2: Before you start on the application, put a scrap of paper beside you. When the laundry calls, write it there and go on with the task.
- goal: improve-focus
  technique: hear
  note: Got a song stuck in my head and forty invoices to check before five
  passages:
    arrival: You have invoices waiting, and a song that would like your attention too. Whatever is left over for this is enough to begin with.
    thoughts: That song may start up again in your head. When it does, note it as hear, and listen to its pace and tone as you would any other sound.
- goal: test-interview
  technique: see-hear-feel
  note: I feel anxious. Driving test at 2pm, failed the parallel park last time.
  passages:
    arrival: Your driving test is this afternoon, and the parking may be on your mind. You do not have to feel ready in order to be here.
    thoughts: Sooner or later, that parallel park will probably come by. If it comes as pictures, note see, and if it comes as words, note hear.
- goal: test-interview
  technique: feel
  note: Final round interview tomorrow for a job I really, really want
  passages:
    arrival 2: This job matters to you, and the final round has probably had plenty of your attention already. Any nerves or eagerness about tomorrow can stay while you practice.
    thoughts: Wanting the job this much may have an echo in your body. When the interview comes to mind, notice any place that responds, and note it as feel.
    intention 2: In tomorrow's interview, give yourself permission to pause before you answer. A few seconds of thinking is an ordinary part of replying, even in a final round.
- goal: test-interview
  technique: rest
  note: chem exam in an hour, everyone in the library looks more prepared than me
  passages:
    arrival: Your exam is an hour away, and everyone around you seems more prepared. You do not have to match them, or feel ready, in order to be here.
    intention: When you sit down to the exam, you might feel the floor under you before you begin. Leave the others to their papers, and take only the first question.
- goal: test-interview
  technique: nurture-positive
  note: I am fifty-eight and have my first interview since being at home with the children. I fear I shall seem out of date.
  passages:
    arrival: An interview after your time at home is a big step, and you wonder how you will seem. That fear can come along, and you do not have to feel ready to be here.
    for-thoughts: Let the thought of seeming out of date be here, just as it is. Beside it, you might repeat a simple wish, such as may I meet this kindly.
- goal: test-interview
  technique: feel
  note: My English oral test is today. When I am nervous I forget the words and my throat is tight.
  passages:
    body: Your throat is tight ahead of the test, and you are free to start somewhere milder. Choose one sensation, say feel, and find out where it ends.
    intention 2: If a word goes missing in the test, give yourself permission to pause. A few seconds of thinking is an ordinary part of speaking any language.
- goal: test-interview
  technique: see-hear-feel
  note: Cello audition on Saturday and my hands go cold just thinking about it
  passages:
    body 2: The audition may be showing up already in your cold hands. If so, note that place as feel, and notice how far the coolness spreads.
    intention: When you sit down with the cello on Saturday, you might feel the floor under you before you begin. Then take only the first note.
- goal: test-interview
  technique: rest
  note: Bar exam next week. I'm dreaming in flashcards.
  passages:
    arrival 2: The exam has had so much of your attention that the flashcards follow you into your dreams. Any nerves about next week can stay while you practice.
    thoughts 2: The flashcards can keep turning over in the background. See if there is some quiet just before or after one, and linger there.
- goal: public-speaking
  technique: see-hear-feel
  note: Best man speech tonight and I'm scared the jokes will fall flat
  passages:
    arrival 2: Tonight's speech may already have been given many times in your head, jokes and all. You can let that audience go home for a while.
    thoughts 2: You may find yourself thinking about how the jokes will land. Check whether that is something you see or something you hear, and give it that word.
- goal: public-speaking
  technique: focus-out
  note: Presenting our budget to the board in 15 min. Slides are done, I am not.
  passages:
    arrival: The slides are ready, and the board is only minutes away. Whatever that stirs up can be here with you, even the sense of not being ready yourself.
    thoughts 2: The budget needs no answer this second. Find something nearby with a clear shape, and say see as you follow its edge.
    intention: When you stand before the board, let yourself arrive before the first slide. Feel the floor, take in the room, and then begin.
- goal: public-speaking
  technique: feel
  note: my voice shakes whenever i have to talk in seminar and im up first today
  passages:
    arrival: You are up first in the seminar, and you know your voice may shake. Whatever that stirs up can be here with you, with nothing to steady yet.
    intention 2: As you open the seminar, you might choose one person to say the first sentence to. Shaky or steady, give the next sentence to someone else.
- goal: public-speaking
  technique: nurture-positive
  note: I feel happy. I've been asked to give a talk on beekeeping at the village hall and I can't wait!
  passages:
    arrival: You have a talk on beekeeping ahead, and you can hardly wait. That excitement can be here with you, just as lively as it likes.
    for-thoughts 2: Think briefly of the village hall, and choose a quality you would like to bring to your talk. Say its name to yourself, slowly, a few times over.
- goal: public-speaking
  technique: see-hear-feel
  note: Speaking against the car park plan at the council meeting. I only get three minutes.
  passages:
    pull 2: The council meeting may come calling while you are here. Each time, notice which sense it used to reach you, and answer with that one word.
    intention: When your three minutes come, let yourself arrive before you start. Feel the floor, take in the council, and then begin.
- goal: public-speaking
  technique: feel
  note: First open mic tonight, butterflies like crazy
  passages:
    arrival: Your first open mic is on its way, and the butterflies are already here. Nerves or excitement or both, they can stay while you practice.
    mood: Your mood about the open mic has an address, wherever the butterflies are. If you find it, say feel, and let them take up the room they need.
- goal: peak-performance
  technique: flow
  note: Swim meet this afternoon, 200 fly, I always go out too fast
  passages:
    arrival 2: The swim will ask a good deal of you, and you know the pull to go out fast. It has not started yet, and you do not have to start it in your head.
    intention: For this afternoon's race, choose one word for the pace you want. Say it once before you swim, and leave the rest to your training.
- goal: peak-performance
  technique: see-hear-feel
  note: Chess tournament, round four. Still annoyed about the rook I blundered in round three.
  passages:
    arrival: Round four is ahead, and that rook is still bothering you. Whatever energy the annoyance brings can be here, without being turned up or down.
    thoughts: Sooner or later, the rook will probably come by. If it comes as a position on the board, note see, and if it comes as words, note hear.
- goal: peak-performance
  technique: auto-move
  note: opening night!! im dancing the solo and my legs wont stay still
  passages:
    moving-as-you-are: Your legs are already lively for opening night, so let that energy set the size of the movement. Notice how it finds a range, with little advice from you.
    intention 2: Just before your solo, find one place that is working harder than it needs to. Let it loosen a little, and then dance.
- goal: peak-performance
  technique: nurture-positive
  note: I'm cooking for a food critic tonight. First time running the kitchen.
  passages:
    arrival: Tonight the kitchen is yours for the first time, and you want to do it really well. Whatever energy the critic stirs up can be here as it is.
    for-thoughts 2: Think briefly of the kitchen tonight, and choose a quality you would like to bring to it. Say its name to yourself, slowly, a few times over.
- goal: peak-performance
  technique: feel
  note: Going for a deadlift PR today. Bit tight in the hamstrings, otherwise pumped.
  passages:
    body 2: Your hamstrings are a little tight, and the rest of you is keen to lift. Choose one of those sensations, and stay with it as feel for a label or two.
    intention 2: Just before your deadlift, find one place that is working harder than it needs to. Let it loosen a little, and then go.
- goal: peak-performance
  technique: see-hear-feel
  note: I take the penalties for our team and it's the cup final on Sunday.
  passages:
    arrival 2: Sunday's final may ask a good deal of you, especially if it comes to penalties. It has not started yet, and you do not have to take them in your head.
    mood 2: However you feel about the final, you can take it in parts. The goal in your mind is see, any commentary is hear, and what the body does is feel.
- goal: creative-work
  technique: do-nothing
  note: Stuck on chapter nine of my novel. Everything I write sounds fake.
  passages:
    arrival: Your novel has stopped at chapter nine, and nothing you write sounds true just now. It can stay at that stage for a while, and so can you.
    with-thoughts: The novel may come and go as it pleases. If you find yourself deliberately working on the chapter, you can let the work drop.
    intention: When you turn to chapter nine, begin with a version that is allowed to sound fake. Keep going for a little while before you look back at it.
- goal: creative-work
  technique: see
  note: bought a big canvas a month ago and its still blank
  passages:
    arrival 2: You have a big canvas, and so far it is blank. It does not need to show you what belongs on it just yet.
    thoughts: That blank canvas may appear in your mind. If it does, note it as see, and look at its shape and color for a few seconds.
- goal: creative-work
  technique: flow
  note: I've got a verse and a chorus but the bridge won't come
  passages:
    in-thoughts 2: Your thoughts about the bridge have a rhythm, as the verse and chorus do. See if you can follow that rhythm alone, as it quickens and slackens.
    intention 2: In the verse or the chorus, find the one line you are most curious about. You might play around there, and let the bridge come out of order.
- goal: creative-work
  technique: auto-move
  note: The client rejected all three logos and wants something with more pop, whatever that means.
  passages:
    arrival: Three logos have come back, with a request that is hard to pin down. The work can stay unfinished for now, and you need not guess what the client means.
    moving-with-thoughts: The puzzle of the logos can carry on while the body moves. Notice that the movement keeps finding its way, without any word from the client.
- goal: creative-work
  technique: do-nothing
  note: I feel calm. Sewing a quilt for a friend, too many ideas for the border.
  passages:
    with-thoughts 2: All those ideas for the border can carry on without your help. You do not have to follow one, choose one, or finish the quilt from here.
    intention 2: Among your ideas for the border, find the one you are most curious about. You might try a few inches of it, just to see.
- goal: gain-clarity
  technique: see-hear-feel
  note: Two job offers. One pays more, the other is near the sea. I have until Monday.
  passages:
    arrival: You have been turning two offers over, the money on one side and the sea on the other. They can lie still for a while, since it is not Monday yet.
    thoughts: Sooner or later, one of the offers will probably come by. If you get a view of the sea, note see, and if you get arguments, note hear.
- goal: gain-clarity
  technique: do-nothing
  note: should we keep renting or try to buy?? ive made so many pros and cons lists
  passages:
    with-thoughts: The question of renting or buying may come and go as it pleases. If you find yourself adding to the lists, you can let that work drop.
    intention 2: With renting and buying, ask what single fact would help more than another list. Then think who could tell you, or where you could find out.
- goal: gain-clarity
  technique: hear
  note: Everyone has an opinion on whether I should go back to college and I can't hear my own.
  passages:
    arrival 2: The question of college has come here with you, along with everyone's opinions. Your own may not be clear yet, and it can take its time.
    thoughts 2: You may catch other people's views on college in your inner talk. Let each one speak, say hear, and notice how it sounds when nobody answers.
- goal: gain-clarity
  technique: rest
  note: Something feels off about the business deal but I can't put my finger on it.
  passages:
    arrival 2: Something about the deal feels off, and it has not said what. Some of this may be clear and some not, and both parts can stay.
    intention: After this, try writing your doubt about the deal as one plain question. If it turns out to be two questions, take the smaller one first.
- goal: gain-clarity
  technique: gone
  note: I keep going back and forth on whether to sell the farm.
  passages:
    arrival: You have gone back and forth about the farm, and you may know both sides well by now. The question can lie still for a while, with nothing sold or kept.
    thoughts-ending 2: The farm may come around more than once, first one way and then the other. See if you can notice where each round stops, before the next one starts.
- goal: find-your-purpose
  technique: do-nothing
  note: Retired in the spring after forty years on the railway. The days are very long.
  passages:
    arrival: After all those years on the railway, the days have become long and open. What they are for can stay a question here, and you can get used to its company.
    intention 2: Somewhere in this long day, watch for a moment when you feel useful or absorbed. You might write down what you were doing, railway or not.
- goal: find-your-purpose
  technique: nurture-positive
  note: just graduated and all my friends have plans and i have no clue
  passages:
    arrival: You have graduated, and your friends seem to have their plans already. Yours can stay a question here, for as long as it needs.
    for-thoughts: Let the thought of having no plan be here, just as it is. Beside it, you might repeat a simple wish, such as may I be patient with this.
- goal: find-your-purpose
  technique: feel
  note: Marketing pays well but the only time I feel alive is volunteering at the community garden.
  passages:
    thoughts: The garden may have an echo in your body, and marketing may have another. When either comes by, notice any place that responds, and note it as feel.
    intention: You already know that the garden is something you care about. See if you can give it ten minutes today, before it feels convenient.
- goal: find-your-purpose
  technique: see-hear-feel
  note: Turning 40 next month and wondering if this is it
  passages:
    arrival 2: With a birthday coming, you are wondering whether there is more. That may say something about what you care for, and there is no need to work out the message now.
    mood: The mood around turning forty may have several strands. See if you can find a picture, a few words, or a sensation, and label just that one.
- goal: better-habits
  technique: feel
  note: Day 6 without cigarettes. The after-dinner one is the hardest.
  passages:
    arrival: You are some days without cigarettes, and after dinner is the hard part. However the evenings have been going, there is no report to hand in here.
    pull: The wish for a cigarette may show as a lean or a tug. Note that tug as feel, and then notice what is supporting you.
- goal: better-habits
  technique: gone
  note: i scroll for hours in bed and then im annoyed with myself
  passages:
    pull-endings: The urge to scroll takes hold of you, and it also lets go now and then. See if you can catch that instant of release, and note it as gone.
    intention 2: To make scrolling in bed a little less easy, you might move one object. Put the screen a bit farther off tonight, and something you like within reach.
- goal: better-habits
  technique: nurture-positive
  note: Said I'd run three times a week. Managed once.
  passages:
    arrival 2: You meant to run three times, and you ran once. You can come to this moment without adding up the week.
    for-mood 2: Consider how you feel about that one run, and how a good friend would greet it. See if you can hold the same attitude toward yourself for a little while.
- goal: better-habits
  technique: see-hear-feel
  note: I want to practise Spanish every day but I always forget until bedtime.
  passages:
    arrival: You would like more Spanish in your days, and it tends to slip your mind until bedtime. However that has been going, there is no report to hand in here.
    intention: Find the smallest version of your Spanish, perhaps a single sentence. Then pick something you already do each morning, and let it come right after.
- goal: better-habits
  technique: feel
  note: biting my nails again, dont even notice im doing it
  passages:
    pull: The pull toward your nails may show as a small lean or a tug in the hand. Note that tug as feel, and then notice what is supporting you.
    arrival 2: Your nails have had their good days and their other days, often without your noticing. You can come to this one without adding them all up.
- goal: better-habits
  technique: gone
  note: I buy things online whenever work gets dull. Three parcels came today.
  passages:
    pull-endings 2: The thought of buying something may take hold of your attention for a while. When you find that its grip has loosened, you have noticed an ending.
    intention 2: For the next dull stretch at work, you might move one object. Put something you enjoy within reach, and the means of buying a little farther off.
