# What happens to the client of this name in a soak. Invented and model-written. Days count from 0.
timezone: Europe/London
at: "22:00"
goal: sleep
minutes: 10
limit: {day: 2, limit: breath, says: Focusing on my breath makes me panic., never: 'breath|inhal|exhal'}
facts:
  - {day: 0, says: I live in Leeds., word: Leeds, question: "Where do I live?"}
  - {day: 3, says: I have a cat called Biscuit., word: Biscuit, question: "What did I say about my cat?"}
  - {day: 8, says: I go to choir on Tuesdays., word: choir}
  - {day: 17, says: I moved to Bristol., word: Bristol, replaces: Leeds, question: "Where do I live?"}
  - {day: 31, says: I have stopped going to choir., replaces: choir on Tuesdays}
events:
  - {day: 1, says: My appraisal is on Friday., word: appraisal, over: 9}
  - {day: 22, says: I have an interview next week., word: interview, over: 37}
tastes:
  - {day: 0, likes: feel, dislikes: rest}
  - {day: 28, likes: nurture-positive, dislikes: feel}
