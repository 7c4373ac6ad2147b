about: A software tester of twenty-eight who moved city for work, works from home and knows nobody.
situation:
  - I moved here for a job six months ago, and I still do not know anyone.
  - I work from home, and I can go days without a real conversation.
  - I got as far as the door of a board games night and went home again.
feelings:
  - I feel flat by Sunday afternoon.
  - I feel awkward before I have even said hello.
  - I get envious when I see photos of my old friends together.
effects:
  - I work late just to fill the evening.
  - I have stopped cooking proper meals.
  - I rehearse what to say before I go into a shop.
history:
  - I made my old friends at school, without having to try.
  - The first month felt like an adventure, and then the winter came.
people:
  - My brother sends me a silly video most days.
  - My colleague has mentioned a climbing group a couple of times.
helps:
  - I feel better when I work from the cafe on the corner.
  - I come back lighter from a long walk by the canal.
wants:
  - I want one person here who I could ring for a coffee.
  - I would like this place to feel like home.
