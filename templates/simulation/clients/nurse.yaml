# Invented and model-written, as all of these are. Each line must make sense alone.
about: A ward nurse in her thirties, worn out by long shifts and unable to switch off at night.
situation:
  - I come off a twelve-hour shift and my mind carries on working.
  - We are two nurses short on the ward, and I keep covering the gaps.
  - I lie awake going over the charts from the day.
feelings:
  - I feel wired and worn out at the same time.
  - I feel guilty whenever I say no to an extra shift.
  - I get a wave of dread when my phone buzzes on a day off.
effects:
  - I snapped at a student nurse over a missing form.
  - I spend my days off on the sofa with the curtains shut.
  - I have been living on toast and coffee.
history:
  - It got worse in the autumn, when two people left the team.
  - I used to leave work at the hospital door.
people:
  - My sister rings on Sundays, and I tell her that I am fine.
  - My friend on the ward understands, because she is just as tired.
helps:
  - I sleep a little better when I walk home through the park.
  - I feel more like myself after a swim.
wants:
  - I want to leave the ward behind me when I come home.
  - I would like to enjoy the job again.
