- id: getting-started
  title: How to begin meditating
  gist: A few minutes and somewhere to sit are all that you need to begin.
  text: To begin, all you need is a few minutes and a place where you can safely stop what you are doing. Meditation means practicing a way of paying attention, such as listening to one sound after another. Choose a short session with full guidance, get comfortable and follow along as well as you can. You do not need a cushion, special clothes, music or any experience. Expect to be distracted many times. Afterward, notice how it left you, and let that guide what you try next.

- id: how-long
  title: How long and how often to practice
  gist: A short practice that you actually do is worth more than a long one that you dread.
  text: Five to ten minutes on most days is a good amount to start with, and even three minutes counts. Short, regular sessions are usually easier to keep up than an occasional long one. There is no required length, and longer is not always better. If you want more, add a few minutes at a time and see how it suits you. If longer sessions leave you wired, flat or far away, go back to shorter ones. A missed day takes nothing away from what you have learned.

- id: time-of-day
  title: When in the day to practice
  gist: The best time to practice is one that fits your day.
  text: The best time to meditate is whichever one you can keep coming back to. Morning suits some people, because the day has not yet crowded it out. Others prefer a lunch break, or the gap between work and the evening. Just after a large meal or late at night, you are more likely to be drowsy. Attaching practice to something that you already do, such as making tea, helps it become a habit. Try one time for a week, and change it if it keeps getting missed.

- id: choosing-a-technique
  title: Choosing a technique
  gist: No technique is the best one, so choose by what suits you today.
  text: No technique is the best one, so choose by what interests you and how you are today. Focus Out is a simple first choice, and suits times when looking inward would be too much. See Hear Feel is a good general practice. Rest suits winding down, Auto Move suits restlessness, and Nurture Positive builds on something kind or encouraging. Flow, Gone and Do Nothing are better left for days when you feel steady. You can stay with one for months or switch between them.

- id: what-to-expect
  title: What meditation can and cannot do
  gist: Any changes tend to be modest and gradual, and they differ from person to person.
  text: Meditation is practice at noticing your experience and struggling with it a little less. Some people find, over weeks, that they catch their reactions sooner or enjoy ordinary things more. Others notice little, and some feel worse, so no result is assured. A single session may be calm, dull or uncomfortable, and calm is not the test of a good one. Changes tend to show in daily life more than during practice. Meditation does not replace medical care, therapy, sleep or changing a bad situation.

- id: religion
  title: Meditation and religion
  gist: These practices ask for no belief, and you can keep whatever faith you have.
  text: You do not need to hold any belief, or give one up, to practice these techniques. Many of them have roots in Buddhism and other contemplative traditions, and here they are taught as secular attention skills. There is no worship or chanting, and nothing spiritual is required of you. Some religious people practice alongside prayer, and some people have no faith at all. If an exercise sits badly with your beliefs, leave it out, or talk it over with someone you trust in your own tradition.

- id: itches
  title: Itches, twitches and small odd sensations
  gist: Small sensations stand out when you are still, and you may scratch, swallow or shift.
  text: Itches, tingles, twitches and the urge to swallow often stand out once you are still. They are common, and you are free to scratch, cough, yawn or shift. If you are curious, you can wait a few seconds first and notice what the urge is like. Either choice is good practice. Pins and needles in a limb are a cue to change position. If you feel dizzy or strange, stop and look around. Numbness or other sensations that continue after practice are worth showing to a doctor.
