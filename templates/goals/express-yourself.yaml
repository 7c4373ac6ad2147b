id: express-yourself
name: Express yourself
summary: Leave a little more of yourself in what you say and do.
category: starting-the-day
suits: [auto-move, feel, nurture-positive, see-hear-feel]
never: []
examples:
  - I want to be more myself today
  - tired of wearing a mask all the time
  - I always hold back what I really think
  - want to find my own voice
  - im such a people pleaser
  - I say I don't mind when I actually do
  - help me be more authentic
  - I censor myself constantly
  - want to dress how I like and not care
  - I make myself small so nobody notices me
  - feel like nobody sees my real personality
  - want to be more spontanious and less stiff
  - I bottle everything up
  - feeling bold, want to let it show today
  - I just go along with everyone elses opinions
  - would like to stop apologizing for who I am
tips:
  - Start with low stakes, such as saying which lunch you would prefer.
  - Keeping something private is also a choice, and you are the judge of where it is safe to be open.
  - If words are slow to come, try a gesture, a tune or a scribble first.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. There is no audience here, so you can be as odd, as plain or as quiet as you really are.
      - Hello. You have your own way of doing things, and here it does not need toning down.
      - Come on in, unedited. For now you can leave off working out how you are coming across.
  - id: settle
    role: settle
    wordings:
      - Take up as much room as you want, elbows included. Nobody is judging the shape you make. [pause 4s] Keep your eyes open if that is your way, and move or stop whenever you choose.
      - How would you arrange yourself if no one had ever told you to sit nicely? You might try that. [pause 5s] Eyes open, if that is more you. Fidgeting is allowed, and so is calling it off.
      - Choose a posture that feels like your own, upright or sprawled. Your jaw has nothing to hold back here. [pause 3s] You decide whether your eyes are open, when to move, and when you have had enough.
  - id: arrival
    role: arrival
    purpose: Acknowledge what the listener would like to show or say, and leave them free to keep it private.
    words: 46
    wordings:
      - You have come with something of your own on your mind, spoken or unspoken. It does not have to be put into good words to belong here.
      - Whatever you are feeling has its own tone and its own size. For now you do not have to adjust either one to suit anybody.
      - There is what you came in with, and there is the version you might tell other people. Here you can keep the first one, just as it is.
      - situation: I always say yes just to keep everyone happy / I'm a people pleaser / I can't say no / I say I don't mind when I do / I go along with everyone
        text: Perhaps you know what everyone else wants before you know what you want. That is a skill, and a tiring one. There is nobody here to please.
      - situation: I feel like I'm wearing a mask all day / always pretending to be someone I'm not / I'm a different person at work and it's exhausting / I put on a front
        text: Keeping up a face takes effort, and you may have had good reasons for it. It can come off here, or just loosen. You can have it back afterward.
      - situation: I have opinions but I stay quiet and never speak up / I knew the answer and kept quiet in the meeting / I bite my tongue / I wish I had said something / I hold back what I really think / I censor myself / I bottle everything up
        text: You may have a good many sentences that got as far as your teeth. They were still your thoughts, even unheard. There is room for all of them here.
      - situation: I'm afraid people will judge the real me / I worry what people think of me / I make myself small
        text: Being seen is a risk, and some part of you may be keeping careful watch. It can go on watching. Nothing has to be shown to anyone right now.
      - situation: I don't even know what I like or feel anymore
        text: After a lot of fitting in, your own preferences can get faint. If you ask and hear nothing back, that is all right. Not knowing is an honest answer.
      - situation: people tell me I'm too much and too loud
        text: If you have been told you are too much, you may have learned to keep checking your volume. You can leave that alone here. Your full size fits.
      - situation: I feel bold and full of things to say
        text: Perhaps there is plenty in you wanting to get out. Enjoy having it. It can hum away here without being spent or hushed.
      - situation: I want to be more myself / I want to find my own voice / help me be authentic
        text: You would like more of yourself to make it out into the day. Nothing has to be invented for that. Whoever you are when nobody is looking can do this practice.
  - id: the-editor
    role: theme
    wordings:
      - Most people have an editor inside, who checks each thing before it goes out. Nothing is going out just now, so yours may find there is little to do.
      - You may catch yourself trying to look like someone who meditates well. It is a funny thing to do with no one watching. Your own way will serve.
      - Nothing in this practice has to be made presentable. It can be clumsy, lopsided or strange, and no one will ever ask to see it.
  - id: before-words
    role: theme
    wordings:
      - What you have to say often starts before there are words for it. It may be only a leaning, toward or away. Practice leaves some room for that early stage.
      - A like or a dislike may turn up as you go along. However slight it is, it is yours, and you did not have to ask anyone.
      - Some true things take a while to find their sentence. If something is half formed in you, it can stay half formed while you carry on.
  - id: yours-to-share
    role: theme
    wordings:
      - Knowing what you feel does not oblige you to announce it. Whatever you find here, you choose who hears about it, and when.
      - Some company is safe to be open in, and some is not. Your caution has its own good sense, and this practice takes none of it away.
      - Being yourself does not have to be loud. A quiet person being quiet is doing it perfectly well, and so are you, practicing in your own manner.
  - id: intention
    role: intention
    purpose: Offer one small, safe way to let something of their own show today.
    words: 46
    wordings:
      - In whatever comes next, someone may ask what you would prefer. You might take a second to find out, and then tell them the real answer.
      - As you go about what you have planned, do one small part in your own style. It could be a word, a color, or the way you say hello.
      - If what is on your mind wants saying, try it first on paper. Write one sentence without softening it, and decide later whether anyone sees it.
      - situation: I can never say no when people ask for things / I always say yes / people pleasing
        text: When the next request comes, you could say that you will think about it. That leaves a little time to learn what your own answer is.
      - situation: I apologize before everything I say
        text: See if you can let one remark go out today with no apology in front of it. Say the thing, and let the sentence end there.
      - situation: I want to dress and act more like myself
        text: You might choose one small thing that is really to your taste, and bring it along. Pick a place that feels safe, and never mind if only you notice.
      - situation: I bottle up my feelings and say I'm fine
        text: The next time someone you trust asks how you are, try adding one true word. Tired would do, or hopeful, or whichever one fits.
      - situation: it isn't safe to be myself around some people
        text: Where it is not safe, you owe nobody your openness. You might think of one person or place where it is, and plan a little time there.
      - situation: I never speak up in meetings / I keep my opinions to myself
        text: Next time you are in a group, you might say one thing early, before it is polished. A question counts. It is easier to speak again once you have heard your own voice.
  - id: close
    role: close
    wordings:
      - That is all from this voice. The next one you hear could be your own, whenever you care to speak.
      - We will end there. Take all of yourself along, and show as much of it as you choose.
      - Now it is over to you. Stretch, hum or say nothing at all, and go on in your own way.
