# The passages of a new template, and the point that the drafter is asked to make in each. A small
# model is also told how to begin, which keeps it to the point and makes its wordings differ.
goal:
  - id: welcome
    role: welcome
    point: Welcome the listener.
  - id: settle
    role: settle
    point: Help the listener get comfortable, free to move or stop.
  - id: arrival
    role: arrival
    point: Acknowledge what the listener has come from, and let it be here.
  - id: what-is-here
    role: theme
    point: Name a feeling that may be here, and allow it.
    openers: [You may feel, There may be some, If you feel]
  - id: busy-mind
    role: theme
    point: Name something the mind goes back to, and let it wait.
    openers: [Your mind may, Thoughts of, You may keep thinking]
  - id: no-pressure
    role: theme
    point: Name something that does not have to be done now.
    openers: [You do not have to, There is no need to, Nobody needs you to]
  - id: intention
    role: intention
    point: Offer one small, concrete thing to do afterward.
  - id: close
    role: close
    point: End the practice.
technique:
  - id: how-it-goes
    role: teach
    point: Explain what to do, step by step.
  - id: how-hard-to-try
    role: teach
    point: Explain how gently to do it.
    openers: [You do not have to, It is fine if, There is no need to]
  - id: recap
    role: recap
    point: Remind the listener what to do.
  - id: begin-again
    role: cue
    point: Invite the listener to do it now.
  - id: detail
    role: cue
    point: Point to one small detail to notice.
    openers: [Notice whether, See if you can find, You might notice]
  - id: linger
    role: cue
    point: Invite the listener to stay with it a little longer.
    openers: [Stay with, For a few more seconds, You might stay]
  - id: wandering
    role: cue
    point: Say what to do when the mind has wandered.
    openers: [If your mind has wandered, When you notice you are thinking, If you have been away]
  - id: unwelcome
    role: cue
    point: Say what to do when something is unpleasant.
    openers: [If anything is unpleasant, If this becomes too much, When something is uncomfortable]
  - id: doubt
    role: cue
    point: Say what to do when in doubt.
    openers: [If you are not sure, You may wonder whether, If you notice very little]
  - id: restless
    role: cue
    point: Say what to do when restless.
    openers: [If you are restless, If your body wants to move, When it is hard to keep still]
  - id: drowsy
    role: cue
    point: Say what to do when drowsy.
    rousing: true
    openers: [If you are tired, If things are getting foggy, When your energy is low]
  - id: thoughts
    role: apply
    point: Invite the listener to use the technique while something is on their mind.
    openers: [Whatever is on your mind, Something may be on your mind, Your thoughts may]
  - id: body
    role: apply
    point: Invite the listener to use the technique however their body feels.
    openers: [However your body feels, Your body may be, If your body is tense]
  - id: mood
    role: apply
    point: Invite the listener to use the technique whatever their mood.
    openers: [Whatever your mood, Your mood can, However you are feeling]
  - id: release
    role: release
    point: Say that the listener can stop the technique now.
# By role: the most words in a locked passage's wording (an open one has its own budget), and
# the openers of a passage that has none above.
roles:
  welcome: {words: 32, openers: [Welcome, Hello, Come in]}
  settle: {words: 48, openers: [Find, Let, Get comfortable]}
  arrival: {openers: [You have, Perhaps you, You may have]}
  theme: {words: 40, openers: [You may, If, There is]}
  intention: {openers: [After this, The next time, Later]}
  close: {words: 32, openers: [That is the end, This practice is over, We will stop here]}
  teach: {words: 62, openers: [In this practice, To begin, Start by]}
  recap: {words: 36, openers: [As before, You know how this goes, Once again]}
  cue: {words: 36, openers: [You might, See if you can, Let]}
  apply: {openers: [Whatever, You may, If]}
  release: {words: 28, openers: [You can stop, Now you can let go of, There is no more need to]}
# Settling in must leave the listener free. One of these is added to a wording that does not.
choices:
  - Your eyes can stay open, and you can move or stop whenever you like.
  - Open eyes are fine, and so is shifting about or finishing early.
  - You are free to look, to change position, or to stop at any point.
