- id: worry-or-problem-solving
  title: Worrying and solving problems
  gist: Ask whether there is something you can do about it today.
  text: A useful question for any worry is whether there is something you can do about it today. If there is, choose the first step and decide when you will take it. If there is not, more thinking is unlikely to turn up anything new. Worry can feel like preparation, but it tends to circle through the same what-ifs, while planning comes to an end. You can notice that the circle has started again, and turn back to whatever is in front of you.

- id: worry-time
  title: Setting a time for worry
  gist: A worry can be written down and given an appointment for later.
  text: If you worry all day, you could try giving the worries an appointment. Set aside fifteen minutes at the same time each day, well before bed. When a worry turns up outside that time, jot down a few words and go back to what you were doing. At the appointment, read the list and think about whatever still matters. Some items will have lost their urgency by then. Putting a worry off is a skill, and it usually takes some days to get the knack.

- id: worry-worst-case
  title: Expecting the worst
  gist: The worst outcome is one possibility among several, however vivid it is.
  text: A frightening outcome can feel likely just because it is vivid. When your mind jumps to the worst case, try writing down the best case and the most likely one beside it. Then ask what you would do, and who would help, if things did go badly. Worry tends to stop the story at the disaster and leave out how people cope afterward. You do not need to convince yourself of a happy ending. It is enough to see that there is more than one.

- id: worry-uncertainty
  title: Waiting and not knowing
  gist: Not knowing is hard, and a wait is easier with some shape and some company.
  text: Waiting for results or a decision can be harder than hearing the answer. The mind keeps searching for a certainty that is not available yet. Find out when you can expect news, and choose set times to check for it. Fill some of the wait with things that take real attention, such as cooking, a puzzle or a friend's company. Tell one person what you are waiting for. You can leave tomorrow's decisions until you have tomorrow's facts.

- id: worry-overthinking
  title: Overthinking and going over the past
  gist: If thinking has brought nothing new for a while, it may be time to change activity.
  text: Overthinking often means going over the same ground without finding anything new. One test is to ask whether the last ten minutes brought you closer to a decision. If they did not, changing what you are doing tends to work better than arguing with the thoughts. Stand up, go outside or start a small job. When you keep replaying a mistake or an embarrassing moment, swap the question of why you are like this for a practical one. What would you do differently next time?

- id: worry-about-health
  title: Worry about health, and checking for reassurance
  gist: Take a health concern to a doctor once, and notice how briefly searching and checking satisfy.
  text: Searching for symptoms online often brings a few minutes of relief, followed by a fresh doubt. Repeated checking and asking for reassurance can work the same way. A new, lasting or worsening symptom deserves a proper look from a doctor. While you are there, ask which changes would be a reason to come back, and write the answer down. That gives you something steadier to consult than a search page. If fear of illness takes up much of your day, tell the doctor about the fear as well.

- id: worry-panic
  title: A wave of panic
  gist: In a wave of panic, look around, touch something solid and give it time.
  text: In a wave of panic, try looking around and naming what you see, or holding something solid. Panic is the body's alarm at full volume, and it usually peaks within minutes before easing. It can bring a pounding heart, shaking, dizziness and a sense of unreality. You can move, sit down or ask someone to stay with you. If this is the first time, or there is chest pain, fainting or serious trouble breathing, call emergency services. If panic attacks keep returning, talk with a health professional.

- id: worry-what-others-think
  title: Fear of being judged
  gist: People usually notice our awkward moments far less than we think.
  text: People usually notice our awkward moments much less than we expect, and often like us more than we guess. When you feel anxious at a party or a meeting, attention tends to turn inward, to how you look and sound. Try turning it outward, to what the other person is actually saying. One curious question is enough to begin with. You can arrive with a friend, or stay for only half an hour. Afterward, see whether you can skip the long review of everything you said.

- id: worry-avoiding
  title: Putting off what makes you anxious
  gist: A step small enough to take while nervous is a way back to something you have avoided.
  text: Avoiding something that makes you anxious brings quick relief, but it often looks bigger the next time. If the thing is safe and matters to you, find a step small enough to take while still nervous. You might open the email without answering it, or work for just five minutes. Procrastination is often about dodging a feeling, and seldom about laziness. Repeat a step until it is familiar before you try a larger one. For fears that come from trauma, get a professional's support first.

- id: worry-when-to-get-help
  title: When to get help with anxiety
  gist: Worry that fills most days or narrows your life is a good reason to talk with a professional.
  text: It is worth talking with a doctor or therapist when worry fills most days, or keeps you from sleep, work or people. You do not have to wait until it is unbearable. You could start by saying how long it has gone on and what it stops you from doing. A few written notes help if you expect to freeze. Anxiety is among the most common things that health professionals hear about. They can also check for physical causes, which an app cannot do.
