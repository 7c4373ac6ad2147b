id: difficult-conversation
name: Difficult conversation
summary: Get ready to say something hard, and to hear the reply.
category: big-event
suits: [see-hear-feel, feel, nurture-positive, rest]
never: [gone, flow, do-nothing]
examples:
  - need to have a hard talk with my partner tonight
  - about to ask my boss for a raise
  - I have to break up with him and dont know how to say it
  - dreading this phone call with my mom
  - have to let an employee go tomorrow
  - telling my parents something they won't want to hear
  - been putting off talking to my roomate about the rent
  - she texted we need to talk and I'm meeting her soon
  - going to tell my manager I'm quitting
  - need to set a boundary with my sister
  - I have to come clean to my wife about something
  - giving tough feedback in a one on one later
  - planning to come out to my dad this weekend
  - keep rehearsing what im going to say to him
  - have to break bad news to the kids
  - dificult conversation coming up
tips:
  - Work out the one sentence that you most need to say, and say it early.
  - You can ask for a pause, or to finish the conversation another time.
  - If you are afraid of how someone may react, put your safety first, and do not meet them alone.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. There is a conversation ahead of you, and it has not started yet. Here, you need not find any words.
      - Hello. Before you give your attention to another person, you can have some of it for yourself.
      - Welcome. Some things are hard to say, and hard to hear. This is a quiet place to wait beforehand.
  - id: settle
    role: settle
    wordings:
      - Find a position in which you are not facing off with anyone. If your hands are closed, they might loosen. [pause 4s] Your eyes can stay open, and you can move or stop without giving a reason.
      - Let something support your back, if you can, and take up as much room as you need. [pause 4s] Have your eyes open or closed. Changing position is fine, and you may call a halt at any point.
      - Get comfortable, seated or otherwise, and let your face drop whatever expression it was preparing. [pause 4s] You are welcome to keep your eyes open. You can shift around, too, or leave before the end.
  - id: arrival
    role: arrival
    purpose: Acknowledge the conversation ahead, and let mixed feelings about it be here.
    words: 46
    wordings:
      - The conversation you have ahead of you matters, or it would not be on your mind. You can feel several ways about it at once.
      - You have come with something that needs saying, and perhaps no perfect way to say it. For now, it can wait here with you, unsaid.
      - Whatever you need to talk about, part of you may be in that room already. The rest of you can stay here a while, just as you feel.
      - situation: I have to end a relationship and I don't want to hurt them / I'm going to break up with my girlfriend / telling my husband I want a divorce
        text: You can be sure of a decision and still dread what it does to someone. There may be no wording that spares you both. The sadness of that can be here.
      - situation: I need to ask my boss for something and I'm intimidated / asking for a raise / negotiating my salary with my manager
        text: It is hard to ask when the other person has more say than you do. Perhaps you have already started bargaining yourself down. What you want can stay its full size for now.
      - situation: I have to confess something and apologize / I have to admit that I lied / I need to own up to a mistake / I have to tell my wife what I did
        text: Owning up to something can make the time beforehand very long. You may want it over with, and want it never to come. Both wishes can be here, along with your choice to be honest.
      - situation: I need to set a boundary with family and I feel guilty / I have to tell my mother no / telling my parents we aren't coming / telling my in-laws they can't stay / I have to refuse to lend my brother money
        text: Saying no to someone near to you can stir up very old feelings. Guilt may arrive even when the request is fair. It can come in without getting the deciding vote.
      - situation: I have to give someone bad news or hard feedback / I have to fire someone / breaking news that will upset them / letting an employee go / I have to tell my elderly father something he won't want to hear / telling the kids we're separating
        text: Knowing something that another person has yet to hear is a heavy job. If you are uneasy, that may be because you care how it lands. You can set the job down briefly.
      - situation: I'm letting one of my staff go / I have to make an employee redundant / laying off a good worker because there isn't enough work
        text: Telling an employee that their job is ending is one of the hardest parts of being in charge. You may dread giving the news. That dread can be a kind of respect for them.
      - situation: they said we need to talk and I don't know what about / my boss wants a word and didn't say why
        text: With so little to go on, the mind can write a great many scripts. You may have sat through several already. For now, you really do not know, and that can be left so.
      - situation: I'm going to tell them something personal and I fear rejection / coming out to my parents / telling a friend I have feelings for them
        text: Letting someone know you better can feel like a real risk. Whether and when you speak is still your choice. What is true of you is welcome here, before anyone has responded.
      - situation: I'm handing in my notice / I have to tell them I'm leaving
        text: Saying that you are leaving can be harder than deciding to. You may be feeling their side of it as well as your own. For now, one side is enough.
      - situation: I need to confront my friend / dreading a talk I have to have / I have to bring up a problem with my roommate / my business partner isn't doing their share and I have to raise it / asking a friend to pay me back
        text: You may have opened this conversation a dozen ways already, and played both parts. The other person has not seen any of those drafts. You can leave off rehearsing for now.
      - situation: difficult conversation coming up / I keep rehearsing what I'm going to say
        text: Some things are hard to say however well they are put. You need not have the words yet. For these few minutes, nobody is waiting for you to begin.
      - situation: I have to tell my dad he should stop driving / telling my elderly mother that she can't live alone any more / talking to my aging parents about care
        text: It is a strange turn, to be the one who raises this with a parent. You may be afraid of hurting them, and worried for them too. Both can come from caring.
  - id: rehearsing
    role: theme
    wordings:
      - The conversation may start up in your head, with you playing both parts. The other person has not learned those lines. You can let the rehearsal lapse.
      - If the perfect sentence comes to you now, there is no need to chase it. What you really mean is likely to be there when you look again.
      - You may be preparing an answer for every possible reply. There are more of those than anyone could cover. Here you can practice not knowing what comes next.
  - id: room-before-replying
    role: theme
    wordings:
      - In this practice, things come up and you do not have to act on them. That same bit of room can exist between hearing something and answering it.
      - An urge to defend yourself, or to smooth things over, may visit even here. You can let it come and go without doing what it says.
      - If some discomfort turns up, and you go on practicing anyway, that is worth knowing. An awkward silence between two people can be met in much the same way.
  - id: your-half
    role: theme
    wordings:
      - Only half of any conversation is yours. How the other person takes it will be their half, and you can leave it with them while you practice.
      - The other person may have worries of their own about this. You can allow for that without giving up anything that you need to say.
      - Being kind and being clear can happen together. You might try both on yourself now, honest about how you are, and easy about it.
  - id: intention
    role: intention
    purpose: Offer one small, concrete thing to do during the conversation.
    words: 46
    wordings:
      - Before the conversation you are facing, you might put what matters most into one plain sentence. See if you can say it near the beginning.
      - When you get to what needs talking about, let there be a short gap before each reply. Feel the ground under you in that gap, and then speak.
      - In the talk that lies ahead of you, you might ask one question you cannot already answer. Then listen to the whole of what comes back.
      - situation: I always back down and say it's fine when it isn't
        text: If you hear yourself about to agree just to end it, you might ask for time to think. Nothing has to be settled in one sitting.
      - situation: I'm worried I'll lose my temper when we talk
        text: You might decide now what you will say if things get heated. Something as simple as, I need a short break, will do. Then take the break.
      - situation: I need to say sorry without making excuses
        text: When you apologize, try naming what you did and then stopping. Leave some room for their answer. Your reasons can wait until they are asked for.
      - situation: I keep putting off this conversation
        text: You might begin by asking only for a time to talk. That takes one short message, and the hard part does not have to be in it.
      - situation: I'm scared of how they will react when I tell them
        text: Choose a place you can leave easily, and let someone you trust know where you are. If you do not feel safe, you do not have to have this conversation.
      - situation: I'm asking my boss for a raise
        text: You might say your request aloud once beforehand, in a single sentence. When the time comes, say that sentence and stop. The silence after it is theirs to fill.
      - situation: I'm going to break up with my boyfriend or girlfriend
        text: You might settle on the one true sentence you need them to hear. Say it early, and kindly. You do not have to keep explaining until they agree.
      - situation: I have to tell my dad he should stop driving / telling my elderly mother that she can't live alone any more / talking to my aging parents about care
        text: When you talk with your parent, you might begin with what you have noticed, and ask how it seems to them. Leave room for their pride. It may take more than one visit.
      - situation: I have to fire someone / I'm letting one of my staff go / making an employee redundant
        text: When you give the news about the job, you might say it early and plainly. Then leave them time to take it in. You can be clear and still be kind.
  - id: close
    role: close
    wordings:
      - We will end here. You can stumble over the words and still say the thing you mean.
      - Look around, and move when you feel like it. Whatever gets said, you might leave yourself some quiet afterward.
      - That is the practice finished. One conversation does not have to settle everything, and it may only need to begin.
