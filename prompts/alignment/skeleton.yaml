# The passages of a new template, and the point that the drafter is asked to make in each.
goal:
  - {id: welcome, role: welcome, point: Welcome the listener.}
  - {id: settle, role: settle, point: "Help the listener get comfortable. Say that eyes can stay open, and that they can move or stop."}
  - {id: arrival, role: arrival, point: "Acknowledge what the listener has come from, and let it be here."}
  - {id: what-is-here, role: theme, point: "Name a feeling that may be here, and allow it."}
  - {id: busy-mind, role: theme, point: "Name something the mind may keep going back to, and let it wait."}
  - {id: no-pressure, role: theme, point: Name something the listener does not have to do right now.}
  - {id: intention, role: intention, point: "Offer one small, concrete thing to do afterward."}
  - {id: close, role: close, point: "Say that the practice is ending, and say goodbye."}
technique:
  - {id: how-it-goes, role: teach, point: "Explain what to do, step by step."}
  - {id: how-hard-to-try, role: teach, point: "Explain how gently to do it, and that missing things is fine."}
  - {id: recap, role: recap, point: Remind a listener who knows the technique what to do.}
  - {id: begin-again, role: cue, point: Invite the listener to do it once now.}
  - {id: detail, role: cue, point: Point to one small detail to notice.}
  - {id: linger, role: cue, point: Invite the listener to stay with it a little longer.}
  - {id: wandering, role: cue, point: Say what to do when the mind has wandered.}
  - {id: unwelcome, role: cue, point: Say what to do when something unpleasant comes up.}
  - {id: doubt, role: cue, point: Say what to do when in doubt about doing it right.}
  - {id: restless, role: cue, point: Say what to do when restless.}
  - {id: drowsy, role: cue, point: Say what to do when drowsy., rousing: true}
  - {id: thoughts, role: apply, point: Invite the listener to use the technique while something is on their mind.}
  - {id: body, role: apply, point: Invite the listener to use the technique however their body feels.}
  - {id: mood, role: apply, point: Invite the listener to use the technique whatever their mood.}
  - {id: release, role: release, point: Say that the listener can stop the technique now.}
# The most words in a wording of a locked passage. An open passage has its own budget.
words: {welcome: 32, settle: 48, theme: 40, close: 32, teach: 62, recap: 36, cue: 36, release: 28}
