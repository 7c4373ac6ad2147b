id: improve-focus
name: Improve focus
summary: Put the other things down before you pick up one.
category: ready-to-work
suits: [focus-out, see-hear-feel, hear, see]
never: []
examples:
  - can't concentrate on my work
  - I keep switching tabs instead of writing this report
  - need to lock in for a few hours
  - my attention span is shot
  - about to do some deep work
  - so distracted today, nothing's getting done
  - keep procrastinating on this one task
  - I've reread the same paragraph five times
  - notifications keep pulling me off task
  - help me focuss on my reading
  - too many tasks and I keep jumping between them
  - noisy office and I need to concentrate
  - brain is all over the place and I have a spreadsheet to finish
  - want to stay on one thing at a time at my desk
  - cant consentrate working from home
  - need to get my head down and get started
tips:
  - Name the one task before you begin, in words plain enough that you will know when it is done.
  - Keep a scrap of paper nearby for stray errands, so that they need not be done at once.
  - Everyone drifts, so practice the return and leave out the scolding.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. Many things would like your attention. For now, they can all form a line and wait.
      - Hello. The work will keep. Before you pick up one thing, here is a chance to put down the other twelve.
      - Come in as scattered or as sharp as you are. No concentration is required at the door.
  - id: settle
    role: settle
    wordings:
      - If there is a screen nearby, you might turn a little away from it. Be upright enough to stay alert. [pause 4s] You can do all this with your eyes open. Move when you need to, and stop if you want.
      - Put down anything you are holding, and give your fingers a rest. [pause 3s] Find a position that will not need much managing. You can keep your eyes open, and you can shift or quit at any time.
      - Three things, and none of them strict. Let your spine be as tall as is comfortable. [pause 3s] Have your eyes open, if that keeps you fresh. And know that you may always move, or stop.
  - id: arrival
    role: arrival
    purpose: Acknowledge the work that is waiting and the state of the listener's attention, without blame.
    words: 46
    wordings:
      - You have some work waiting, and it would like all of you. However much of you has turned up so far is enough to begin with.
      - Whatever you mean to get done is still there, just where you left it. You do not have to keep it in your head while you are here.
      - You have come with something to do, and a mind going at its own speed. It can keep that speed for now, fast or slow.
      - situation: I keep checking my phone and switching tabs / a dozen tabs open and chat pinging / distracted by every notification / my attention is all over the place
        text: Your attention may have been called away so often that it now leaves without being called. That is no flaw in your character. It can arrive here still twitching.
      - situation: I have too many tasks and can't pick one / so much to do, I don't know where to start / behind on all my reading and coursework
        text: When everything is due, each task can interrupt all the others. None of them is being done right now, so for once they are being treated equally.
      - situation: I've been putting off this task for days / I keep procrastinating / tidying the house instead of writing my essay / doing anything except my assignment / it's due soon and I haven't started / I need to get started / I've been avoiding my taxes for weeks / the paperwork is still sitting there
        text: A task that has been put off tends to grow in the dark. There may be some dread around it by now. You do not have to like it, or start it yet.
      - situation: my brain is foggy and nothing I look at goes in / I keep rereading the same paragraph / brain fog
        text: Perhaps the words keep going past without stopping. Straining at fog seldom thins it. You can be as dim as you feel here, and nothing needs to go in.
      - situation: it's noisy and people keep interrupting me / can't concentrate in this loud office
        text: It is hard to get far into anything while you are braced for the next interruption. If you are irritated, that is fair. This does not need perfect conditions.
      - situation: something personal keeps pulling my mind off work
        text: Something outside the work may be asking for you, and it may well matter more. No wonder your mind keeps going there. It does not have to be shut outside.
      - situation: I feel sharp and ready for a long stretch of deep work / about to start a work session and want to lock in / I want to focus on one thing at a time
        text: It sounds as though you are ready, perhaps even impatient to begin. That eagerness can idle here a while. It does not need to be put to work yet.
      - situation: I can't concentrate / my mind keeps wandering when I try to work or study / my ADHD is bad today / I start things and finish none / scatterbrained
        text: Your attention may have been slipping off all day, however often you put it back. It will slip here too. This time, putting it back is the whole job.
  - id: drifting
    role: theme
    wordings:
      - Minds wander, in meditation and at work alike. Finding out that yours has wandered is the useful part, and that part happens by itself.
      - If you were somewhere else just then, nothing needs explaining. The practice is where you left it, much as a page would be.
      - People who concentrate well drift too. They may just spend less time on the apology afterward. You can skip the apology here as often as you like.
  - id: light-grip
    role: theme
    wordings:
      - Frowning feels like concentration, but it is mostly just frowning. This practice may need less force than you are used to bringing to your work.
      - Think how a child gets absorbed in a beetle, with no discipline at all. Attention has an easy side, and you may come across it here.
      - A pen held too tightly soon tires the hand. Attention is much the same. For this, and for the work to come, a light hold is enough.
  - id: it-can-wait
    role: theme
    wordings:
      - An errand may pop up and claim that it will only take a second. They all say that. It can go undone while you practice.
      - There is often a dull patch just before the urge to switch to something else. If you meet one here, you can find out what comes after it.
      - For as long as this lasts, other things are going unanswered. That is what doing one thing feels like. It may be a little uncomfortable, or a relief.
  - id: intention
    role: intention
    purpose: Offer one concrete way to begin a single task and stay with it.
    words: 46
    wordings:
      - Out of the work that is waiting, choose one piece, and name its very first step. Let that be the first thing you touch when this is over.
      - Before you start on what you have to do, put a scrap of paper beside you. When something else calls, write it there and go on with the task.
      - As you turn to whatever is next, decide how long you will give it. Choose a stretch short enough to believe in, and let it have you until then.
      - situation: messages and notifications keep breaking my concentration / email and chat keep distracting me
        text: If you can, mute the messages and choose a time when you will check them. Knowing that they have an appointment may make them easier to leave.
      - situation: I can't make myself start this task / I'm procrastinating / avoiding my essay
        text: You might agree to do just the first two minutes, and to do them badly. Open the thing, make one mark, and see how it looks from inside.
      - situation: my to do list is huge and I keep jumping around
        text: You could copy one item onto an empty page, and put the long list away. When that item is done, go back for one more.
      - situation: I need to study but keep rereading the same page
        text: Try taking one paragraph, then looking up and saying what it meant in your own words. If nothing comes, go over it once more, without the scolding.
      - situation: I get interrupted and lose my place constantly
        text: When the next interruption comes, jot down a few words about what you were about to do. They will be holding your place when you get back.
  - id: close
    role: close
    wordings:
      - That is the end of this one thing. When you are ready, go and do the next one thing.
      - We are finished. Take the shortest way to your work, and let the detours wait until later.
      - Time to begin, without any rush. You will drift now and then, and you know the way back.
