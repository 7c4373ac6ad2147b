- id: relationships-listening
  title: Listening well
  gist: Say back what you heard before you give your own view.
  text: Good listening often comes down to saying back what you heard before giving your own view. It lets the other person correct you, and shows that you were paying attention. Understanding someone does not commit you to agreeing with them. If they are upset, ask whether they want ideas or just an ear. Put the phone out of sight, and allow a pause before you answer. When you catch yourself preparing a reply, come back to their words.

- id: relationships-arguments
  title: Having the same argument again
  gist: A repeated argument is often about something underneath, and is best discussed at a calm time.
  text: When you and a partner keep having the same fight, it is often about something underneath, like feeling unappreciated or alone with the work. Try raising the pattern at a calm time, as a problem that you share. Keep to one subject, and begin with how you feel and what you would like. Agree that either of you can call a break, as long as you come back. Some differences never go away, and couples find ways to live with them. A counselor can help if you stay stuck.

- id: relationships-apologizing
  title: Apologizing and making up
  gist: A good apology names what you did, recognizes the hurt and says what will change.
  text: A good apology names what you did, recognizes the hurt and says what you will do differently. It works best without a but, so save your side of the story for another time. Ask whether there is anything that would help to put it right. Saying sorry for your part does not mean that the whole quarrel was your fault. The other person may need a while, and may not forgive you on request. What you do over the following weeks says the most.

- id: relationships-boundaries
  title: Setting boundaries with family and friends
  gist: A boundary says what you will do, and it can be both kind and firm.
  text: A boundary is a statement of what you will and will not do. You might tell a relative that you are glad to visit, and will leave if the shouting starts. Keep it brief, and repeat it calmly without adding new reasons. People who are used to your saying yes may object at first, and their disappointment does not prove you unkind. Choose a limit that you can actually keep. If pleasing people is an old habit, expect some guilt while you learn a new one.

- id: relationships-hard-conversations
  title: Starting a difficult conversation
  gist: Know the one thing you want understood, and ask for a good time to talk.
  text: Before a difficult conversation, decide on the one thing that you most want the other person to understand. Ask for a time to talk, so that they are not caught off guard. Open with what you have noticed and why it matters to you, and then ask how it looks to them. You can admit that you are nervous. Prepare your first two sentences and leave the rest unscripted, since you cannot know their reply. It is fine if it takes more than one talk.

- id: relationships-drifting-apart
  title: Drifting apart
  gist: Closeness is mostly built from small moments of attention.
  text: Closeness is mostly built from small moments, like looking up when the other person speaks or asking how the meeting went. When life is busy, those go first, and partners can come to feel like roommates. Try ten minutes a day without screens or talk of chores. Thank them for something particular, or do something that is new to you both. Saying that you miss someone is usually easier to hear than saying that they never make time. Distance that you both notice can be talked about.

- id: relationships-breakups
  title: After a breakup
  gist: The end of a relationship is a loss, and missing someone does not mean that ending it was wrong.
  text: A breakup or divorce is a real loss, of a person and of the future that you expected. You can miss an ex badly even when ending it was right. Many people find it easier with some distance, which includes not checking their profile. When you want to text them, try messaging a friend first. Memory tends to play only the best or the worst parts, so an honest account of both may steady you. If you cannot manage daily life after some weeks, talk with a professional.

- id: relationships-jealousy
  title: Jealousy and insecurity
  gist: Jealousy is a feeling to talk about, and checking up on someone rarely settles it.
  text: Jealousy usually carries a fear of losing someone, and the feeling alone is no evidence of what they have done. Try separating what you have seen from what you have imagined. Checking a partner's phone or whereabouts wears away trust, and seldom settles the fear for long. It is more useful to say that you feel insecure, and to talk about what you both expect. If trust really has been broken, rebuilding it takes time and honesty, and a counselor may help.

- id: relationships-supporting-someone
  title: Supporting someone who is struggling
  gist: You can be steady company for someone without being their only support.
  text: When someone you love is struggling, steady company usually matters more than solutions. Say what you have noticed, ask how they are and let them answer in their own time. Offer something practical, like a meal or a ride to an appointment. You cannot be anyone's whole support, so encourage other help and keep up your own rest and friendships. If you are worried for their life, ask them directly, stay with them if it is safe, and contact a crisis line or emergency services.

- id: relationships-feeling-unsafe
  title: When a relationship feels unsafe
  gist: Being afraid of someone close to you is a reason to seek confidential support.
  text: Being afraid of a partner or relative is different from ordinary conflict, and it is a reason to seek support. Threats, humiliation, forced sex, violence and control of your money or friendships are never your fault. Better communication or more patience on your part is not the answer to them. A domestic abuse helpline can talk it through in confidence, even if you are unsure or do not want to leave. Use a device that the other person cannot check. If you are in danger, call emergency services.
