- id: loneliness-what-it-is
  title: What loneliness is
  gist: Loneliness is the gap between the connection you have and the connection you want.
  text: Loneliness is the gap between the connection that you have and the connection that you want. It is common at every age, and it is no evidence that you are unlikable. Like hunger, it points to a need. It helps to work out which kind of company you are missing. It might be one person to confide in, a group to belong to, or just someone around on an ordinary evening. Each of those suggests a different first step.

- id: loneliness-in-company
  title: Lonely even among people
  gist: You can have plenty of company and still miss being known.
  text: You can feel lonely in a crowd, a family or a marriage, because company is different from being known. More social events may not touch that kind of loneliness. Try choosing one person and going slightly deeper than usual. Give a true answer when they ask how you are, or ask about something that matters to them. Closeness tends to grow by turns, with each of you sharing a little more. It is often easier side by side, on a walk or over a shared task.

- id: loneliness-making-friends
  title: Making friends as an adult
  gist: Friendship mostly grows from seeing the same people again and again.
  text: Adult friendships mostly grow from seeing the same people again and again. A weekly class, choir, team or volunteer shift does more for that than a single big event. Pick something that you would not mind doing anyway, and go several times before you judge it. At some point, someone has to suggest a coffee, and it may as well be you. It takes many hours together to become friends, so a slow start is no sign that it is going badly.

- id: loneliness-reaching-out
  title: Getting back in touch
  gist: A short message after a long silence is usually more welcome than you expect.
  text: A message from an old friend is usually more welcome than the sender expects. You do not need to explain the silence or apologize at length. Say that something reminded you of them, and ask how they are. If you would like to meet or call, suggest a particular day. People lose touch mostly through busy lives, and the other person may be feeling just as awkward about it. A slow reply often says more about their week than about you.

- id: loneliness-new-place
  title: Homesick in a new place
  gist: Becoming a regular somewhere is a first step toward belonging.
  text: Feeling lonely after moving to a new city, country or college is very common, even when the move was a good idea. You have lost the small daily recognitions as well as your friends. Becoming a regular at one cafe, library or park starts to rebuild them. Keep a standing call with someone from home, and leave some evenings free for invitations here. Other newcomers are often looking for company too. Homesickness can last for months without meaning that you chose wrongly.

- id: loneliness-living-alone
  title: Living or working alone
  gist: A little planned contact gives shape to long stretches on your own.
  text: When you live alone or work from home, contact seldom happens unless you plan it. Notice which hours are hardest, often evenings or weekends, and put one thing there in advance. Hearing a voice tends to feel closer than exchanging texts. Small exchanges count as well, like a word with a neighbor or a cashier. If it is hard for you to get out, ask a library or community center about telephone befriending or online groups that meet regularly.

- id: loneliness-rejection
  title: Feeling left out or rejected
  gist: Being left out hurts, and the first explanation that comes to mind may not be the true one.
  text: Being left out hurts, and there is nothing childish about minding. When you are already lonely, an unanswered message or a missing invitation is easily read as dislike. Try listing two other explanations before you settle on that one. If the friendship matters, you can ask about it, or make an invitation of your own. Sometimes a person really is not interested, which is painful and is still only one person's view. Put your effort where some of it comes back.

- id: loneliness-when-to-get-help
  title: When loneliness goes on and on
  gist: Long loneliness is a fair thing to bring to a doctor or counselor.
  text: Loneliness that has gone on for a long time is a fair thing to bring to a doctor or counselor. That is especially so if you have begun avoiding people, or feel low on most days. They may know of local groups, and can help with obstacles such as fear or poor hearing. Many places also have listening lines for anyone who wants to talk. An app can offer a moment to reflect, but it cannot take the place of people. If you feel unsafe, contact a crisis line or emergency services now.
