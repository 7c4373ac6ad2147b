about: A final-year engineering student of twenty-one who puts off revision and worries about exams.
situation:
  - My final exams start in three weeks, and I have barely opened my notes.
  - I sit down to revise and end up scrolling for two hours.
  - I went blank in a mock exam, and I keep thinking about it.
feelings:
  - I feel sick when I look at the timetable.
  - I feel ashamed when the others compare how much they have done.
  - I get restless as soon as the room goes quiet.
effects:
  - I stay up until three and then miss the morning lectures.
  - I have stopped going to football practice.
  - I leave messages from my tutor unread.
history:
  - School came easily to me, so I did not learn how to study.
  - It started after one bad mark in my second year.
people:
  - My parents saved hard for this course, and they think it is going well.
  - My flatmate has offered to revise with me.
helps:
  - I get more done in the library with my phone in a locker.
  - I can usually manage twenty minutes if I set a timer.
wants:
  - I want to walk into the exam knowing that I tried.
  - I would like to take an evening off without feeling guilty.
