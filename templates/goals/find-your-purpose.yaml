id: find-your-purpose
name: Find your purpose
summary: Keep company with the question of what matters to you.
category: starting-the-day
suits: [nurture-positive, do-nothing, feel, see-hear-feel]
never: []
examples:
  - I don't know what I'm doing with my life
  - want to reconnect with what matters to me
  - my job feels meaningless
  - looking for a sense of direction
  - what am I actually meant to do
  - just retired and not sure what I'm for now
  - want to remember my why
  - everyone has a calling except me
  - i want my days to line up with my values
  - kids have left home and I need a new purpose
  - got everything I aimed for and it feels hollow
  - searching for my pasion
  - I want to make a difference somehow
  - been drifting since graduation
  - is this really the path I want in life
  - want to start the day with a sense of meening
tips:
  - Look at what you already give your time to when nobody asks you to.
  - A purpose can be small, local and temporary, and you may have several.
  - Try a direction for an afternoon before you ask it to last a lifetime.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. The large questions are patient, and you do not need to have answered any of them to begin.
      - Hello. Before deciding where you are going, it can be good to spend some time where you are.
      - You are welcome here, with a direction or without one. Wondering what matters is already a way of caring.
  - id: settle
    role: settle
    wordings:
      - Settle as you might on a bench partway up a hill, with your back at ease. [pause 4s] Your eyes can stay open, toward the distance. You may change position, or stop, at any point along the way.
      - There is nowhere to head for yet, so let whatever is under you have your weight. [pause 4s] Open eyes or closed, either will do. Whether to move, and whether to go on, are always your own choices.
      - Big questions tend to make a person lean forward. You might come back a little, until your head balances easily. [pause 4s] Leave your eyes open if you prefer, and feel free to shift or to end early.
  - id: arrival
    role: arrival
    purpose: Acknowledge the listener's question about direction or meaning, and let it stay open.
    words: 46
    wordings:
      - You have brought some question about where your life is heading. It can stay a question here, and you can get used to its company.
      - Whatever has been on your mind may say something about what you care for. There is no need to work out the message just now.
      - You are at some particular point in your life, with its own view. However clear or hazy that is, it is a fair place to begin from.
      - situation: I feel lost and have no idea what to do with my life / no direction / just graduated and no clue what's next / I'm drifting / what am I meant to do / searching for my passion / still don't know what I want to be / in my thirties with no plan
        text: It can be unsettling to have no answer when people ask what is next. A whole life is a lot to plan at one go. For now, you can be lost in peace.
      - situation: my work pays the bills but feels meaningless / my job is pointless / is this all there is to my career
        text: Perhaps your work takes a great deal from you and says little to you. Keeping yourself going is a real reason to do it. The wish for more is real as well.
      - situation: everyone my age has it figured out and I'm behind / my friends are all getting ahead of me
        text: It may look as though everyone else was handed a timetable. Many of them are guessing too. If you feel late, that feeling can come in, and nobody will hurry you.
      - situation: I retired or the kids left home, and I don't know who I am now / since retirement I feel useless / empty nest, the children have moved out / I just retired and don't know what my purpose is / my son is leaving for college
        text: When a role ends, the days can lose their shape. You may miss being needed in that particular way. This stretch in between does not have to be filled yet.
      - situation: I reached my goal and it feels empty / good salary, nice home, and I wonder if this is it / I have everything I wanted and it isn't enough / successful but unfulfilled
        text: Perhaps you got where you were going, and found it quieter than you expected. That can be hard to admit to anyone. You do not have to act delighted here.
      - situation: I'm following the path other people wanted for me / I only chose this career for my parents
        text: Other people's hopes can be hard to tell from your own, especially when you love them. If you have begun to feel the difference, it can be here without a decision.
      - situation: I think I've found what I want to do and I'm excited
        text: Something may have begun to feel like yours, and that is a fine thing to find. The plans can come later. For now you can simply be glad of it.
      - situation: I want to reconnect with what matters to me / living by my values / I want to make a difference
        text: What matters most is seldom what shouts loudest, and it can get crowded out. You have made a little room for it. It does not have to speak up right away.
      - situation: it's a big birthday and I feel strange / I just turned fifty / I'm getting older and taking stock
        text: A round number can set a person adding things up. The sum seldom includes everything that counted. You can leave off the accounts, and be the age you are.
  - id: open-question
    role: theme
    wordings:
      - Some questions go quiet when they are questioned too hard. You can leave yours nearby while you practice, like a friend who does not need to talk.
      - No announcement has to arrive before this is over. People mostly learn what matters to them slowly, and often while they are doing something else.
      - If the mind keeps checking whether you have an answer yet, that is natural. Not yet is a perfectly good reply, and the practice can go on.
  - id: already-caring
    role: theme
    wordings:
      - Even your distractions have favorite subjects. Certain people and problems keep coming back unasked. Later on, that may tell you something about what you love.
      - You do not have to invent what matters to you from nothing. You already mind about some things more than others, and that came in here with you.
      - Now and then something may move you a little, for no reason you could defend. There is no need to chase it. Such things tend to call again.
  - id: human-size
    role: theme
    wordings:
      - A purpose does not have to be impressive. Some people's is a garden, or one other person. For the moment, yours can be as small as this practice.
      - Just now you are achieving nothing that could go on a form. You are no less worth having around. A purpose was never the price of admission.
      - What matters to you at one age may give way at another. Nothing has to be settled for life, and certainly not in the middle of a meditation.
  - id: intention
    role: intention
    purpose: Offer one small act today in the direction of something the listener cares about.
    words: 46
    wordings:
      - Out of everything that is on your mind, pick one thing you really care about. See if you can give it ten minutes today, before it feels convenient.
      - As you go through what lies ahead, watch for a moment when you feel useful or absorbed. You might write down what you were doing, and who it was for.
      - With whatever today asks of you, choose one quality you would like to bring. It might be patience or honesty, and one occasion is enough.
      - situation: I have no idea what I'm passionate about / I don't know what to do with my life
        text: Passion is a lot to ask for, so you might begin with mild interest. Follow one small curiosity today, just as far as the next question.
      - situation: I'm thinking about a more meaningful career / I want to change careers
        text: You could think of one person who does work that draws you. Ask them what an ordinary day is like, and see how you feel as they answer.
      - situation: my daily work feels like it doesn't matter
        text: You might take one task today and trace it to the person it reaches. Whether or not that turns out to be enough, it is worth knowing.
      - situation: I have lots of empty time now and nobody needs me / I've retired and the days are empty
        text: Perhaps think of one thing you know how to do, and one person who might be glad of it. A small offer is enough to start with.
      - situation: I know what matters to me but never make time for it
        text: You might give the thing that matters an actual place in your calendar. Keep it short, and treat it as you would an appointment with a friend.
  - id: close
    role: close
    wordings:
      - We will leave the question open, and finish here. You only need enough direction for the next small stretch.
      - That is enough wondering for now. What you care about goes with you, named or not.
      - The practice ends here, and an ordinary day goes on. It is as good a place to look as any.
