- id: low-mood-bad-days
  title: Feeling down for no clear reason
  gist: A low day does not need an explanation before you treat yourself kindly.
  text: Feeling down does not always have a clear reason, and you do not need one to deserve some care. Mood shifts with sleep, food, illness, hormones and how much company you have had. On a low day, start with the plain things, like a meal, a wash and a few minutes outside. Sadness also colors the view, so that the past and the future both look grayer than they did last week. If a big decision can wait for a different day, let it wait.

- id: low-mood-motivation
  title: No motivation
  gist: The wish to do something often arrives after you have started.
  text: When your mood is low, motivation often comes after starting, so waiting for it can take a long time. Choose something so small that you could do it without wanting to, like washing one cup. Give it a time and a place, and let yourself stop when it is done. Over a week, try to include something useful, something you once liked and something with another person. Count what you did by how hard it was today, and leave aside how easy it used to be.

- id: low-mood-mornings
  title: When it is hard to get out of bed
  gist: On a heavy morning, the only task is the next small movement.
  text: On a morning when getting out of bed feels like too much, think only as far as the next small move. Sit up, then open the curtain, then find something to drink. Laying out clothes and breakfast the night before leaves fewer decisions to make. It can help to have someone expecting you, even just for a message. For some people mornings are the heaviest part, so the first hour is a poor forecast of the day. If most mornings are like this, tell a doctor.

- id: low-mood-no-enjoyment
  title: Feeling flat, empty or numb
  gist: When nothing is enjoyable, a little of what you used to like is still worth keeping.
  text: Low mood can feel more like flatness or emptiness than like sadness. Hobbies, food and people that you used to enjoy may leave you cold, and that does not mean you have stopped caring. Try keeping a little of them in your week, without demanding that they feel good. Look for small differences, such as a warm shower being slightly better than nothing. Losing interest in nearly everything for two weeks or more is a good reason to talk with a doctor or therapist.

- id: low-mood-harsh-thoughts
  title: Feeling like a failure
  gist: Describe what happened as you would for a friend, without the verdict.
  text: When you feel like a failure, try describing what happened the way you would if it had happened to a friend. A low mood favors sweeping words like always, never and useless. A fair account is usually narrower, such as having missed one deadline in a hard month. That version leaves room both for responsibility and for kindness. You do not have to swap harsh thoughts for glowing ones. If feelings of worthlessness or guilt stay with you most days, please talk with a health professional.

- id: low-mood-comparison
  title: Comparing yourself with others
  gist: You see other people's chosen moments and all of your own.
  text: Comparison is rarely fair, because you see other people's chosen moments and every one of your own. Social media widens that gap. Notice which accounts leave you feeling behind in life, and try muting them for a couple of weeks. Envy can also carry some information about what you want. If a friend's news stings, ask which part you would like for yourself, and what a small move toward it would be. You can be glad for someone and sore at the same time.

- id: low-mood-movement-and-light
  title: Movement, daylight and dark winters
  gist: A little movement and daylight are modest things that many people find worthwhile.
  text: Many people find that a little movement and daylight make a low day easier to carry. Ten minutes outside counts, and so does stretching by a window. Pick a kind of exercise that suits your body and that you do not dread. In winter, try to get out around the middle of the day, and put a few sociable things in the calendar ahead of time. If your mood drops every year when the days get short, that pattern is worth describing to a doctor.

- id: low-mood-telling-someone
  title: Telling someone that you are struggling
  gist: One plain sentence to one person is enough to begin.
  text: Telling someone that you are struggling can start with one plain sentence, such as saying that things have been hard lately. You do not need to be able to explain it. Choose a person who has listened well before, and send a message if speaking is too much. It helps to say whether you want advice, company or just to be heard. Low mood often suggests that you would be bothering people, yet most friends would rather know. If the first person responds clumsily, try another.

- id: low-mood-when-to-get-help
  title: When to get help with low mood
  gist: Two weeks of low mood on most days is a good reason to see a doctor or therapist.
  text: If you have felt low on most days for two weeks or more, it is worth seeing a doctor or therapist. Go sooner if it is hard to eat, work or look after yourself, or if you are pregnant or have recently had a baby. Only a professional can assess whether it is depression or something else. You can bring a friend or some notes to the appointment. If you have thoughts of ending your life, contact a crisis line or emergency services now.
