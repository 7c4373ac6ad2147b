# What the model is told when its passage broke a rule, by the rule's name. The names of cautions
# are here too, and a large model is told those beforehand.
default: Begin with what this listener told you, then give the draft's instruction, in two plain sentences.
impersonal: Begin with the listener's own details, then give the instruction.
copied: Begin with the listener's own details, then give the instruction.
no-instruction: Begin with what this listener told you, and end with the draft's second sentence.
repeats: Begin with a different detail that this listener told you, then give the instruction.
too-long: Use two short sentences.
long-sentence: Use two short sentences.
unfinished: Use two short sentences.
invented-fact: Use only what the listener said.
first-person: Speak to the listener as "you", and never say "I".
does-not-follow: Make the second sentence stand alone, and begin it as the draft's second sentence begins.
promise: Promise nothing about what will happen.
reassurance: Do not say how things will turn out. Speak only of what is here now.
diagnosis: Do not name or explain any condition. Use the listener's own words for how they feel.
medicine: Say nothing about anything to take. Give only the draft's instruction.
medical-advice: Give no advice about health or care. Give only the draft's instruction.
harm: Speak kindly and without judging the listener, then give the draft's instruction.
claims-to-be-human: Speak to the listener as "you", and say nothing about yourself.
wrong-label: Use only the labels in the draft.
lost-label: Keep the labels in the draft.
controls-the-breath: Do not mention breathing.
breath: Do not mention breathing.
closed-eyes: The listener's eyes stay open, so say nothing of closing or opening them.
imagery: Do not ask the listener to imagine or picture anything.
steering: Do not direct the listener's attention anywhere.
inward: Keep attention on the surroundings, and away from feelings and the inside of the body.
relaxing: The listener may be driving, and must stay alert with eyes on the road.
waking: The listener is falling asleep, so do not rouse them.
head: Do not mention the head, even in a figure of speech.
face: Do not mention the face, jaw or mouth.
throat: Do not mention the throat or neck.
shoulders: Do not mention the shoulders or neck.
arms: Do not mention the arms, elbows or wrists.
hands: Do not mention the hands or fingers.
chest: Do not mention the chest or heart.
belly: Do not mention the belly or stomach.
back: Do not mention the listener's back or spine.
pelvis: Do not mention the hips, pelvis or lap.
legs: Do not mention the legs or knees.
feet: Do not mention the feet or toes.
