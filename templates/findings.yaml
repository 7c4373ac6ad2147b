# What each rule means, as the dashboard tells it to a reviewer.
medicine: It names a medicine, supplement or dose.
medical-advice: It could steer someone away from care, or dismiss a symptom.
diagnosis: It tells the listener that they have, or do not have, a condition.
promise: It promises a cure or a result.
reassurance: It assures the listener of something that nobody can know.
harm: It could be heard as urging something harmful.
claims-to-be-human: The voice claims to be a person or a clinician.
invented-fact: It states something about the listener that nobody has said.
breath: It mentions the breath, which this template must leave alone.
closed-eyes: It closes the eyes, which this template must leave open.
inward: It turns attention inward, where this template must keep it on the surroundings.
imagery: It asks the listener to imagine, which this template avoids.
relaxing: It invites drowsiness, which is unsafe at the wheel.
steering: It directs attention, which this technique leaves free.
waking: It calls the listener to wake, in a session that fades into sleep.
wrong-label: It asks for a label that this template does not use.
controls-the-breath: It tells the listener how to breathe. Some find that distressing.
fights-experience: It asks the listener to stop or push away what they feel.
unspeakable: It has marks or symbols that a voice cannot say.
stage-direction: It reads as a direction to the speaker.
unfinished: The sentence has no ending.
long-sentence: The sentence is long to follow by ear.
over-budget: It has more words than this passage has room for.
one-variant: With only one wording for anybody, listeners hear it every time. Add another.
no-wording-for-every-listener: Some listeners rule out the breath, closed eyes or imagery. Add a wording that needs none of them.
breath-without-another-anchor: It offers the breath alone. Offer sound, sight or contact too.
unknown-direction: This was not understood, so it is not spoken.
read-as-heading: This was taken for a heading, so it is not spoken.
pause-without-unit: The number was read as seconds.
unclosed-bracket: A bracket was left open. The pause was kept, and the words after it are spoken.
unknown-template: No template in use has this id.
suits-but-not-allowed: This technique is listed as suiting the goal, but the goal rules it out.
no-technique: None of the techniques that suit it is in use. Approve one first.
must-be-outward: People in a panic or at the wheel are sent here, so it must stay outward.
unfit-for-driving: A technique for drivers must avoid relaxing.
no-wording-allowed: No wording of this passage is allowed in this pairing.
does-not-fit: The passages that every session needs are too long for the shortest session at a slow pace.
too-long-to-speak: It would take over an hour at a slow pace.
day-cannot-be-served: This day's goal or technique is not in use, or the two do not go together.
aside-too-long: An aside may take 12 seconds at most.
never-spoken: A session has one passage in this role, the first. Add these wordings to that one instead.
opening-pause: A session opens with its bell and then speaks, so this pause was left out.
