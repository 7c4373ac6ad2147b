# Invented listeners, for previews and comparisons. None is a real person.
- id: exam-student
  name: A student before an exam
  note: Chemistry final in two hours. I revised all week but my mind keeps going blank.
  mood: anxious
- id: night-nurse
  name: A nurse after a night shift
  note: Just home from a twelve hour night shift. Exhausted, but I can't switch off and sleep.
  mood: tired
- id: new-parent
  name: A new parent
  note: The baby is finally napping and I have ten minutes. I snapped at my partner this morning.
- id: busy-manager
  name: A manager between meetings
  note: Back to back meetings since eight, and a budget review at three. My shoulders are up by my ears.
  sits: 8
- id: back-pain
  name: Someone with a bad back
  note: My lower back has been aching for weeks and I am fed up with it.
- id: wedding-speech
  name: Someone about to give a speech
  note: I'm giving the speech at my brother's wedding on Saturday and I hate public speaking.
- id: stuck-writer
  name: A writer who is stuck
  note: I have been staring at chapter four of my novel for days and nothing comes.
  sits: 3
- id: carer
  name: A carer
  note: I look after my dad, and today he asked the same question twenty times. I have no patience left.
- id: new-in-town
  name: Someone new in town
  note: I moved to a new city in March. There is a party tonight where I won't know anyone.
- id: good-morning
  name: Someone having a good morning
  note: Slept well, the sun is out, and I'd like to start the day the way I mean to go on.
  sits: 20
- id: sceptic
  name: A sceptical beginner
  note: My friend made me try this. I can't sit still and I doubt that it does anything.
- id: panic-on-the-train
  name: Someone in a panic
  note: I'm having a panic attack on the train, my heart is pounding.
