id: asides
name: Asides
summary: What any session may say between its passages, to announce a silence or a change of plan.
passages:
  - id: short-silence
    role: silence
    wordings:
      - I'll be quiet for a minute or two.
      - Now a minute or two of quiet.
      - The next minute or two will be silent.
      - I'll leave you a little quiet now.
      - A short silence comes next.
      - I'll say nothing for a little while.
      - Here is a short stretch without words.
      - It will be quiet for a bit now.
      - I'll pause here for a minute or two.
      - The next little while is quiet.
      - A minute or two without my voice now.
      - I'll go quiet for a short while.
  - id: long-silence
    role: silence
    wordings:
      - I'll be quiet for a few minutes.
      - Now a few minutes of silence.
      - The next few minutes will be quiet.
      - I'll leave you a longer silence now.
      - A longer stretch of quiet comes next.
      - I'll say nothing for some minutes.
      - Here are a few minutes without words.
      - It will be quiet for a good while now.
      - I'll pause here for a few minutes.
      - A few minutes without my voice now.
      - I'll go quiet for a longer while.
      - There will be some minutes of silence now.
  - id: turning
    role: turning
    wordings:
      - Now we will do something simpler. Please have your eyes open.
      - Let us change to something simpler. Please have your eyes open.
