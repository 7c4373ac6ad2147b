about: A warehouse manager in her forties with a short temper, who came because her partner asked her to.
situation:
  - I shouted at someone in a meeting, and my partner said I should talk to somebody.
  - I get angry over small things, or so I am told.
  - I have forty people and a delivery target that goes up each quarter.
feelings:
  - I feel embarrassed about an hour afterwards.
  - I feel as if I am the only one who cares about getting it right.
  - I am annoyed at having to talk about it, to be honest.
effects:
  - My team has stopped bringing me bad news.
  - My daughter checks my mood before she asks for anything.
  - I replay arguments the whole way home.
history:
  - I have had a short fuse since I was promoted.
  - I was known as the calm one in my last job.
people:
  - My partner is patient, but I can see it wearing thin.
  - My deputy is the one person who gives me honest feedback.
helps:
  - I cool off if I walk once round the yard before I answer.
  - I am in a better mood after a bike ride.
wants:
  - I want to be firm with people without frightening them.
  - I would like my daughter to be glad when I get home.
