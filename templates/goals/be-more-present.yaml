id: be-more-present
name: Be more present
summary: Be here for whatever is happening, with no special reason needed.
category: ready-to-work
suits: [see-hear-feel, focus-out, hear, feel, do-nothing]
never: []
examples:
  - I feel okay
  - I feel calm
  - I feel restless
  - just surprise me
  - just want to meditate
  - nothing in particular
  - I want to be more present
  - been on autopilot all week
  - always in my head, want to be in the moment
  - anything is fine, you pick
  - feeling ok, just checking in
  - days go by in a blur and I barely notice them
  - first time trying this, no idea what to expect
  - just my regular practice
  - want to slow down and notice things
  - im always thinking about the next thing instead of now
  - a bit of mindfullness please
  - I'm physically here but mentally somewhere else
  - dunno, whatever you think
tips:
  - Choose one thing you do every day, and give its first few seconds your full attention.
  - Noticing that you were elsewhere is already a moment of being here.
  - When you have to wait, try leaving your phone alone and finding out what is going on around you.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. You need no special reason to be here. An ordinary moment, like this one, has everything we need.
      - Hello. This is a little time for being where you already are, so there is not far to go.
      - Welcome. Whether you have done this many times or never, this particular moment is new, and we can start with it.
  - id: settle
    role: settle
    wordings:
      - Find a position that is comfortable and fairly awake, sitting, standing or lying down. [pause 4s] Your eyes can be open or closed. You are free to move at any point, and free to stop.
      - Wherever you happen to be will do nicely. Let your weight come down onto whatever is supporting it. [pause 4s] Keep your eyes open if you prefer, adjust as you go, and finish early if you need to.
      - There is no special pose for this. Let your back be easy, and put your hands somewhere they can stay. [pause 4s] Open eyes are welcome. So is changing position, or deciding that you have had enough.
  - id: arrival
    role: arrival
    purpose: Acknowledge how the listener is, whatever that is, and let it be the starting point.
    words: 46
    wordings:
      - Whatever is on your mind has come along with you, and there is room for it. You can start from exactly how you are.
      - You have come from whatever you were just doing, and a little of it may still be echoing. Give yourself time to catch up with being here.
      - The mood you came in with may be bright, or heavy, or hard to name. Any of those is a perfectly good place to begin.
      - situation: I've been on autopilot and the days are a blur / time is flying by and I'm missing it / just going through the motions / I ate without tasting it / drove home and remember none of it
        text: Days can go by quite efficiently with hardly anyone at home. Noticing that is already a change. Here is one moment that you can be in while it happens.
      - situation: I'm always thinking ahead to the next thing / always planning, never here / I live in the future
        text: Perhaps your mind likes to arrive everywhere before you do. It may already be wondering what comes after this. Let it wonder, while you take your time getting started.
      - situation: I feel fine and just want to meditate / my daily practice / nothing special, just here to sit / regular meditation / feeling ok, just checking in / I feel calm
        text: Nothing has to be wrong for this to be worth doing. If things are fairly all right, that is easy to overlook. You might enjoy it a little as we begin.
      - situation: I'm new to meditation and not sure I can do it / first time meditating / I doubt this works, but I'll try it / I'm bad at meditating
        text: If this is new, you may be wondering whether you have the right sort of mind. A busy, distractible one is the usual equipment. You can find out the rest as you go.
      - situation: I keep picking up my phone without even noticing / always on my phone
        text: A phone always has one more thing to show you. Without it, the moment may seem a bit plain at first. You can let it be plain, and give it a chance.
      - situation: I'm with my family but my mind is always elsewhere / distracted when I'm with my kids / my child was talking and I heard none of it / I zone out when my partner is talking
        text: You can care very much about people and still go missing in their company. Perhaps you have noticed that, and minded. Wanting to be there is a good thing to begin with.
      - situation: I'm happy and I want to really take it in / I want to savor this lovely moment
        text: Something may be going well, and you would like to be here for it. There is no need to grip it. Let the gladness come along while you practice.
      - situation: I'm outside and want to take in my surroundings / sitting in the park / on a bench by the sea
        text: It sounds as though you have somewhere worth noticing. It has been going on all this time without any help. All that is left for you is to be in it.
      - situation: I want to be more present / always in my head / I want to slow down and notice things
        text: You would like to be here for more of your life. There is no special moment to wait for. This plain one will do to practice on.
      - situation: I feel restless / I can't sit still
        text: If you are restless, you do not have to get over that first. Shift and fidget as you need to. A restless moment can be noticed as well as any other.
  - id: finding-yourself-here
    role: theme
    wordings:
      - By the time you notice you were far away, you are already here again. That part happens by itself, and it needs no scolding afterward.
      - Nobody stays present all the time. It comes in short moments, with gaps between them, and each of those moments is the real thing.
      - However long a daydream lasts, the way back is no distance at all. Nothing has to be made up for, and you can simply go on.
  - id: ordinary-is-enough
    role: theme
    wordings:
      - You may be waiting for something special to happen. Meanwhile this is happening, plain as it is, and it is what you came for.
      - If this seems a little dull, there is no need to liven it up. Ordinary moments often have more in them than they first let on.
      - Most of a life is made of moments much like this one. Getting comfortable in their company is a good use of your time.
  - id: this-one
    role: theme
    wordings:
      - It is easy to treat each moment as a hallway to the next. For now, you have nowhere to get to, and can stay in this one.
      - Being present does not require liking what you find. Pleasant, awkward, or somewhere in the middle, this moment can be had just as it comes.
      - This exact moment has not come up before. You do not have to know how it goes, and you can let it show you.
  - id: intention
    role: intention
    purpose: Offer one small, everyday moment in which to be present afterward.
    words: 46
    wordings:
      - As you go on to whatever comes next, you might be there for the first few seconds of it. Notice one detail you would usually miss.
      - Somewhere in what lies ahead of you, there will probably be a short wait. You might leave it unfilled, and find out what is going on around you.
      - Pick one ordinary part of what you will be doing later, such as washing your hands. See if you can be there from its beginning to its end.
      - situation: I reach for my phone in every spare second
        text: The next time you reach for your phone, feel the weight of it before you look. Then decide whether you want it, and either answer is fine.
      - situation: I want to really listen to the people I'm with / I don't listen when my family talks to me
        text: When someone next speaks to you, see if you can hear their sentence all the way out. Your reply can be put together after that.
      - situation: I rush through everything, even meals
        text: The next time you eat or drink, you might do nothing else for the first mouthful. Find out how it tastes, and then carry on as usual.
      - situation: I want to stay present as I start my work
        text: As you begin your work, you might stop briefly with your hands on the tools of it. Notice where you are, and then do the first thing.
      - situation: I go everywhere lost in thought and notice nothing / I'm on autopilot
        text: On your next familiar route, see if you can find one thing you have never noticed. It may have been there for years, waiting patiently.
  - id: close
    role: close
    wordings:
      - That is the end of the practice, though the present carries on. You can drop in on it whenever you like.
      - Take in the place around you, and move when you are ready. Thank you for spending this time here.
      - We will finish there. You will forget all about this and then remember again, which is just how it goes.
