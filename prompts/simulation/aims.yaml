# What the therapist's question is about.
topics:
  situation: what else is going on
  feelings: how they feel
  effects: how it affects their days
  history: how it began
  people: who they can talk to
  helps: what helps
  wants: what they would like to change
  idea: what they make of it
  step: what small step they could take
# Added to the second request, by what was wrong with the first answer.
repairs:
  client:
    swapped-role: Speak only of yourself, and begin with "I".
    repeats: Say something that has not been said yet.
    other: Keep to your own everyday life, in plain words.
  therapist:
    swapped-role: Speak only of them, and begin with "You".
    repeats: Use words that have not been used yet.
    other: Keep to what they said, and add nothing.
