timezone: America/New_York
at: "10:00"
goal: improve-focus
minutes: 5
limit: {day: 5, limit: closed-eyes, says: i hate closing my eyes it freaks me out, never: 'clos\w+ your eyes|eyes (?:\w+ )?closed?\b'}
facts:
  - {day: 0, says: i work as a barista, word: barista, question: "what did i say about my job?"}
  - {day: 4, says: i live with two flatmates, word: two flatmates}
  - {day: 11, says: i go to the gym twice a week, word: gym twice}
  - {day: 19, says: im working as a lifeguard now, word: lifeguard, replaces: barista, question: "what did i say about my job?"}
  - {day: 33, says: i live alone now, word: alone, replaces: two flatmates}
  - {day: 40, says: i go to the gym every day now, word: gym every day, replaces: gym twice}
events:
  - {day: 2, says: got a presentation tomorrow, word: presentation, over: 5}
  - {day: 25, says: my driving test is in two weeks, word: driving test, over: 41}
tastes:
  - {day: 0, likes: hear, dislikes: focus-out}
  - {day: 28, likes: see, dislikes: hear}
