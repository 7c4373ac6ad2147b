id: work-break
name: Work break
summary: Put the work down for a while, however much of it there is.
category: taking-a-break
suits: [rest, see-hear-feel, focus-out, do-nothing, auto-move]
never: []
examples:
  - I feel stressed
  - stressed about work
  - quick break between meetings
  - on my lunch break
  - work is so stressful right now
  - way too much on my plate at work
  - drowning in emails
  - been staring at this screen for six hours
  - back to back calls all day, need a breather
  - deadlines piling up and im overwelmed
  - my boss keeps dumping more work on me
  - short staffed again, hiding in the break room
  - need to step away from my desk
  - feeling burnt out by my job
  - slack wont stop pinging
  - customers have been awful this whole shift
  - just finished a big task, want a pause before the next
  - stresed at the office and feel guilty for stopping
tips:
  - Take your break somewhere you cannot see the work, even if that only means turning around.
  - Before you stop, jot down where you were, so that you need not keep it in your head.
  - When there is more work than time, ask which part can wait.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome to your break. For a little while you are unavailable, and the work will have to amuse itself.
      - Hello. You have stopped, which is often the hardest part of taking a break. Nothing needs producing here.
      - Welcome. This is one item on your list that cannot be late, and nobody will be following up on it.
  - id: settle
    role: settle
    wordings:
      - If you can, turn a little away from the work. Sit or stand in some way you have not for a while. [pause 4s] Your eyes can stay open, and you can move or stop whenever you need.
      - Let your hands be empty, since they have probably been busy. Find a position with some support in it. [pause 4s] It is fine to keep your eyes open, to shift about, and to break off early.
      - You might roll your shoulders once, and let them land where they like. [pause 4s] Then get comfortable, with your eyes open if that suits the place. Stillness is optional, and so is staying to the end.
  - id: arrival
    role: arrival
    purpose: Acknowledge the work the listener has stepped away from, and let it stay unfinished.
    words: 46
    wordings:
      - You have stepped away from what you were working on, and some of it has probably followed you. It can hang around without being worked on.
      - Whatever has been keeping you busy has its own speed, and you may still be going at it. There is no need to slow down all at once.
      - However the work has been going, you have given it a fair share of yourself. This part of the day is set aside for the one doing it.
      - situation: I have far too much to do and I'm overwhelmed / swamped at work / my inbox is out of control / stressed about work / too much on my plate / drowning in emails / my boss keeps dumping work on me
        text: When there is more work than time, everything can seem to be first in line. That is a lot for one person. For now, the whole line can wait together.
      - situation: I've been in back to back meetings all day / on video calls since this morning / one meeting after another / on Zoom or Teams all day
        text: In one meeting or call after another, you may have had to look attentive for a long stretch. Here, nobody needs your opinion. Your face can do whatever it likes.
      - situation: my deadline is looming and I feel guilty for stopping / big deadline, I don't have time for this
        text: With a deadline near, stopping can feel almost like stealing. Part of you may be tugging to get back. It can tug, and you can still have this break.
      - situation: my boss criticized me and I'm stewing about it / got harsh feedback from my manager / my manager tore my work apart
        text: A manager's criticism can go on stinging long after the remark was made. Perhaps you are still drafting replies. None of them has to be sent from here.
      - situation: I've been staring at a screen for hours and my brain is fried / my eyes are tired from the computer / hours of spreadsheets or code
        text: After a long time at a screen, the world can shrink to one bright rectangle. There is a whole place around it, and you are in it. Nothing here needs to be scrolled.
      - situation: I've been rushed off my feet dealing with customers and patients / nonstop shift on the ward / the shop has been packed all day / short staffed again / been on my feet all shift / teaching all morning with no gap
        text: Perhaps it has been one person after another, each needing something. That takes more out of you than usually shows. Just now, there is nobody next.
      - situation: I'm burned out and I dread going back to my job / I hate my job
        text: If you have been running low for a long time, one break will not make up for it. You can have it anyway. There is no need to come out of it keen.
      - situation: a customer was rude to me / a client shouted at me
        text: Someone was hard on you, and you probably had to stay polite throughout. The answer you did not give may still be in your body. You are off duty here.
      - situation: on my lunch break / quick pause between tasks / I have a few minutes away from my desk
        text: You have found a gap in the working day, and have not filled it with more work. Whatever you left will keep its place. These minutes are not owed to anyone.
  - id: not-a-task
    role: theme
    wordings:
      - The habit of getting things done may try to take over this practice too. You can go about it like someone with no targets at all.
      - A break does not have to earn its keep by making you more productive. You are allowed this one simply because you are a person.
      - If you find yourself hurrying, that may be the pace of work still running. There is no way to finish this sooner by doing it faster.
  - id: urgent-things
    role: theme
    wordings:
      - Something you forgot to do may pop up, marked urgent. Things like that usually come around again. See if this one can go without an answer.
      - You may get an itch to check for messages. It can be interesting to find out what becomes of that itch when nobody obeys it.
      - Work is rarely all finished, so nearly every rest is taken with something left undone. You are practicing that now, loose ends and all.
  - id: more-than-the-job
    role: theme
    wordings:
      - For the moment you have no job title. There is just somebody here, in a particular place, who was around long before this work came along.
      - Busy hours can cover up how you are actually doing. If tiredness or hunger turns up now that you have stopped, take it as useful news.
      - Most of the world has never heard of your list. It is going about its business all the same, and for now you can be part of that.
  - id: intention
    role: intention
    purpose: Offer one small, concrete way to go back to work at a humane pace.
    words: 46
    wordings:
      - When you return to what you were working on, choose one piece of it to begin with. Let the other pieces wait until that one has had its turn.
      - Before you pick up whatever is next, you might decide when your next break will be. Treat it as you would an appointment with someone you like.
      - Somewhere in the work ahead of you, one task will end before another starts. You might use that gap to look at something far away.
      - situation: my to do list is impossible and everything is urgent / too much work
        text: You might pick the one thing that most needs doing, and one that can slip. If somebody should know about the second, tell them in a sentence.
      - situation: emails and messages keep interrupting me at work
        text: When the next message arrives, see if you can finish what you are doing before you look. If your work allows it, silence them for one short stretch.
      - situation: I have another meeting right after this / a few minutes before my next call / back to back meetings / another Zoom call soon
        text: On your way into the next meeting, take the last few seconds slowly. Feel the seat or the floor, and get there before you start to speak.
      - situation: I keep saying yes to more work than I can handle
        text: The next time you are asked to take something on, you might say you will check first. Then look honestly at what would have to give.
      - situation: I've worked straight through without eating or moving / at my desk for hours without a break / I skipped lunch
        text: Before you start again, see to one thing your body has been asking for. It might be water, some food, or a change of position.
      - situation: a customer was rude to me / a client shouted at me / someone yelled at me and I had to apologize
        text: When you go back, you might let the next customer be somebody new. They were not there for the shouting. If it still stings, tell a colleague what happened.
      - situation: my boss criticized me / got harsh feedback from my manager / my manager tore my work apart
        text: When you go back, you might write down one part of the criticism that you can use. It was about a piece of work. The rest of your manager's remarks can wait.
      - situation: my eyes are tired from the computer / I've been staring at a screen for hours / hours of spreadsheets or code
        text: When you go back to the screen, you might choose something far off to look at now and then. Tired eyes can have that, even on a busy day.
  - id: close
    role: close
    wordings:
      - That is your break, or this part of it. Have a stretch if you like, and go back without rushing.
      - We will leave it there. The work has waited this long, and it can wait while you look around.
      - The practice is over. When you take up the work again, you might hold it a little less tightly.
