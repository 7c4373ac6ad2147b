id: creative-work
name: Creative work
summary: Make room for rough ideas before you judge them.
category: ready-to-work
suits: [do-nothing, flow, auto-move, see, see-hear-feel]
never: []
examples:
  - writers block again
  - staring at a blank canvas
  - need some inspiration for my design
  - about to work on my novel
  - I've run out of ideas
  - my inner critic hates everything I draw
  - want to get the creative juices flowing
  - stuck on the second verse of this song
  - heading into the studio
  - need to brainstorm and everything I think of is boring
  - havent painted in months and want to start again
  - so many story ideas, buzzing to make something
  - feeling totally uninspierd
  - everything I make feels derivative
  - want to be more playful with my art
  - my poem isnt working and I keep deleting lines
tips:
  - Make first and judge later, at separate times if you can.
  - If an idea comes while you practice, it is fine to jot down a word and carry on.
  - Stop work while you still know what comes next, so that there is somewhere to start.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. Nothing has to be made here, and none of this needs to be original or even interesting.
      - Hello. From the outside, a good deal of creative work looks like doing nothing much. This is that part.
      - Come in, and bring the mess. Half ideas, bad ideas and no ideas at all are equally welcome.
  - id: settle
    role: settle
    wordings:
      - Try a rough draft of a posture. [pause 3s] Now revise it once, and call it done. Your eyes can be open if you like having them open. Further edits are allowed, and so is abandoning the piece.
      - Set your tools down, and let your wrists go slack. Lean, perch or lie flat, whichever appeals. [pause 4s] You might leave your eyes open. Nobody is painting your portrait, so move or wander off as you wish.
      - Tip a little one way, then the other, if that is easy, and stay where it feels interesting. [pause 5s] Eyes open or shut is a matter of taste. You can always rearrange yourself, or stop partway.
  - id: arrival
    role: arrival
    purpose: Acknowledge where the listener is with their creative work, and let it be unfinished.
    words: 46
    wordings:
      - Whatever you are making is at some stage between nothing and finished. It can stay at that stage for now, and so can you.
      - You have come with something you would like to bring into the world. It does not need to show you its final shape just yet.
      - The work you have in mind may be talking to you today, or keeping quiet. Either way, you can be here without having to answer it.
      - situation: I'm staring at a blank page and nothing comes / writer's block / empty canvas and no ideas / I sit down to create and nothing comes / I need inspiration / feeling uninspired
        text: An empty page can stare back quite rudely. Nearly everyone who makes things has had that look from it. Here nothing is supposed to come, so you are up to date.
      - situation: everything I write or make seems like rubbish to me / I hate everything I make / my work is unoriginal / my inner critic trashes every draft / I keep deleting what I write
        text: Perhaps your taste is running well ahead of what you can make today. That gap can really sting. The work can go unjudged for now, and so can its maker.
      - situation: I have too many ideas and can't settle on one
        text: It may be crowded in there, with every idea waving at once. You do not have to pick a favorite now. Let them mill about and meet each other.
      - situation: I'm stuck in the middle of my project / stuck on a chapter of my novel / halfway through and I've lost the thread / stuck on this song / the ending doesn't work / rewriting the same scene again
        text: The middle is often where the shine comes off and the end is nowhere near. If that is where you are, you can stop pulling at the knot for now.
      - situation: I haven't made anything in a long time / haven't painted or played in years
        text: After a long time away, going back can feel as awkward as calling an old friend. You need not explain the absence. The wish to make something is still here.
      - situation: my work got rejected and I've lost my nerve / another rejection from a publisher
        text: It hurts to offer something you made and have it handed back. You may not feel like offering more just yet. Nothing you do here gets sent to anyone.
      - situation: I'm feeling inspired and can't wait to create / I have a new idea and I'm itching to start
        text: Something may have caught light, and that is one of the real pleasures. You do not have to clutch it. Jot down a word if you need to, and enjoy the glow.
      - situation: about to sit down and write / heading into the studio / getting ready to paint or make music
        text: There is something to be made, and you have stopped on the way to it. You need not start on it in your head. It can wait for you, unfinished, without any harm.
  - id: unbidden
    role: theme
    wordings:
      - You did not plan your last thought, and you cannot say what the next will be. Something in you makes things up all day, without being asked.
      - Ideas are known for turning up in the bath, and on buses. They seem to like a person who is not waiting. You need not wait for any here.
      - If something promising drifts by, you do not have to pounce. And if nothing does, the practice is just as whole. It owes your work nothing.
  - id: the-critic
    role: theme
    wordings:
      - The critic in you may have views on this meditation too. It is a useful colleague who tends to arrive too early. Its turn can come later.
      - Here a thing can happen without being good or bad. Early drafts need the same treatment, and they seldom get it from their makers.
      - Perhaps you have been reviewing this as it goes along. The review can be one more thing that happens. It does not have to be published.
  - id: not-knowing
    role: theme
    wordings:
      - Not knowing what comes next can feel like being stuck. It is also how it feels just before anything new. You can get used to it here, where nothing is due.
      - A field between crops looks as though nothing is going on. If this practice has bare patches, they can be left bare, with no apology.
      - This moment has never been done before, and you are managing it without an outline. A piece of work can be entered in much the same way.
  - id: intention
    role: intention
    purpose: Offer one small, playful way to begin making something.
    words: 46
    wordings:
      - When you turn to what you are making, begin with a version that is allowed to be bad. Keep going for a little while before you look back at it.
      - In the work you have in mind, find the one corner you are most curious about. You might start there, even if it is out of order.
      - Give whatever you are working on one small, slightly silly rule. Try only three colors, or only short words, and see what it does in reply.
      - situation: I don't know how to start this piece / blank page / writer's block, nothing comes
        text: You might borrow the first thing you notice after this, and put it in the work. It can come out again later, once it has got you started.
      - situation: I keep deleting everything as soon as I make it / everything I write seems bad
        text: For one short stretch, see if you can add without taking anything away. If a part bothers you, leave a small mark beside it and keep going.
      - situation: I need to come up with ideas for a deadline
        text: You could list ten ideas quickly, and make sure a few are dreadful. Then go back for whichever one you are still thinking about.
      - situation: I keep polishing and can never finish my work
        text: Perhaps name the one change that the piece still truly needs. Make that change, and then show it to one person who is on your side.
      - situation: other artists are so much better than me
        text: You might leave other people's work alone until you have made a little of your own today. Begin with one detail that you noticed for yourself.
  - id: close
    role: close
    wordings:
      - We will leave this unfinished, like most good things. Go and make a bit of a mess.
      - That is the end of the part where you make nothing. The first mark can be any mark at all.
      - Here is where this one stops. May something in the work surprise you, even slightly, before you put it down.
