about: A retired bus driver in his sixties who looks after his wife and has little time of his own.
situation:
  - I look after my wife, and she needs more help each month.
  - I have not had a whole afternoon to myself since the spring.
  - I do the cooking, the washing and the appointments, and then it starts again.
feelings:
  - I feel lonely, even with the two of us in the house.
  - I get impatient with her, and then I feel terrible about it.
  - I feel tired before the day has started.
effects:
  - I have let the allotment go to weeds.
  - I sleep lightly, in case she calls out.
  - I turn down invitations without even thinking.
history:
  - It crept up on us over two or three years.
  - I thought that retirement would be coach trips and gardening.
people:
  - My son lives abroad, and I do not like to worry him.
  - My neighbour has offered to sit with her on Thursdays.
helps:
  - I get some peace from ten minutes in the shed with the radio.
  - We both brighten up when I put the old records on.
wants:
  - I want to be her husband again, and not just her helper.
  - I would like one morning a week that is mine.
