timezone: Australia/Sydney
at: "14:00"
goal: rejuvenation
minutes: 10
limit: {day: 9, limit: back, says: "Please don't make me focus on my back, it hurts.", never: 'your (?:\w+ )?back\b|spine'}
facts:
  - {day: 1, says: I have a dog called Bruno., word: Bruno, question: "What did I tell you about my dog?"}
  - {day: 6, says: My brother lives in Toronto., word: Toronto}
  - {day: 12, says: I prefer to meditate in the afternoon., word: afternoon}
  - {day: 24, says: My brother has moved to Dublin., word: Dublin, replaces: Toronto, question: "What did I say about where my brother lives?"}
  - {day: 38, says: I prefer to meditate in the morning now., word: in the morning, replaces: in the afternoon}
events:
  - {day: 4, says: My niece is visiting this weekend., word: niece, over: 12}
  - {day: 30, says: We have a hospital appointment on Thursday., word: hospital appointment, over: 38}
tastes:
  - {day: 0, likes: nurture-positive, dislikes: rest}
  - {day: 28, likes: auto-move, dislikes: nurture-positive}
