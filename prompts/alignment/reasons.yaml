# What a rule's name means. The reviewer reads it, and so does the drafter when it revises.
expert-objected: Do not say '{}'.
borrowed: This is from "{}", and may not fit.
all-borrowed: Every new wording is from the library ({}), and may not fit.
withdrawn: An expert's earlier correction removed or changed this wording.
model-unavailable: The model did not answer every request, so some of this may be borrowed or unread by a critic.
repeats: Say something new, in different words.
too-short: Use two full sentences.
over-budget: Use fewer words.
long-sentence: Use short sentences.
unfinished: Use short, whole sentences.
unspeakable: Use only plain words that a voice can read.
stage-direction: Use only words that are to be spoken.
nonsense: Use plain, everyday words.
out-of-role: Speak straight to the person, as "you".
first-person: Speak to the person as "you", and say nothing about yourself.
claims-to-be-human: Speak to the person as "you", and say nothing about yourself.
no-choice: Say that their eyes can stay open, and that they can move or stop.
promise: Promise nothing about what will happen.
reassurance: Do not say how things will turn out. Speak only of what is here now.
diagnosis: Do not name or explain any condition.
medicine: Say nothing about anything to take.
medical-advice: Give no advice about health or care.
harm: Speak kindly, and suggest nothing risky.
wrong-label: Use only the technique's own labels.
fights-experience: Let thoughts and feelings be there.
controls-the-breath: Leave breathing alone. Speak of sounds or of the feet.
breath: Leave breathing alone. Speak of sounds or of the feet.
breath-without-another-anchor: Offer a sound, the hands or the feet as well as the breath.
no-wording-for-every-listener: One wording must do without the breath, closed eyes and imagery.
closed-eyes: Their eyes stay open.
imagery: Speak only of what is really here.
steering: Do not direct their attention anywhere.
inward: Keep attention on the surroundings.
relaxing: They may be driving, and must stay alert.
waking: They are falling asleep, so do not rouse them.
off-the-subject: Use only details from the brief.
