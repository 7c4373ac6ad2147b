- id: sleep-falling-asleep
  title: Trouble falling asleep
  gist: Sleep comes more easily when you are sleepy and have stopped trying for it.
  text: Falling asleep is not something you can do by effort, and trying hard tends to keep you alert. It helps to go to bed when you are sleepy, which is different from being worn out. If you have lain awake for what feels like twenty minutes, get up and do something quiet in dim light. Go back when you start to nod. This keeps the bed a place for sleeping, and spares you an hour of tossing and turning. If getting up is difficult, sit up and listen to something gentle.

- id: sleep-waking-at-night
  title: Waking in the middle of the night
  gist: Brief waking is a normal part of the night, and the clock rarely helps.
  text: Waking briefly in the night is a normal part of sleep, though most wakings are forgotten by morning. If you are awake at three, try leaving the clock and the phone alone, since counting the hours left adds pressure. Problems tend to look larger at that hour than they will at breakfast. Notice the weight of the blanket, or listen to the room. If you cannot get back to sleep and grow frustrated, sit somewhere dim until you feel drowsy again.

- id: sleep-racing-mind
  title: A racing mind at bedtime
  gist: Give the day's thoughts ten minutes on paper before you get into bed.
  text: A mind often races at bedtime because it is the first quiet moment of the day. Try giving those thoughts ten minutes earlier in the evening, with a pen and paper. List what is unfinished, and put one next step beside each item. When the same thought returns in bed, you can remind yourself that it is written down. Some people then like a dull, easy occupation, such as thinking of an animal for each letter of the alphabet, or listening to a familiar story.

- id: sleep-regular-hours
  title: Regular hours and morning light
  gist: A steady waking time and morning daylight are the main cues for your body clock.
  text: Getting up at about the same time each day is one of the simplest ways to support a sleep routine. Daylight soon after waking helps to set your body clock, even under clouds. Long weekend mornings in bed shift that clock later, which can make Sunday night difficult. If you want an earlier schedule, move it by about fifteen minutes every few days. Most adults need seven to nine hours of sleep, but people differ, and how you feel by day is a useful guide.

- id: sleep-winding-down
  title: Winding down, screens and the bedroom
  gist: A dim, unhurried last hour and a cool, dark room make sleep more likely.
  text: A wind-down routine can be as plain as dimmer lights and the same few quiet things each night. Screens matter partly for their light, and largely because messages and videos keep you engaged. Charging the phone away from the bed removes one temptation. Most people sleep best in a room that is cool, dark and quiet, and earplugs or a fan can cover some noise. Keep the routine loose. If it turns into a list of rules that you fear breaking, make it shorter.

- id: sleep-caffeine-and-naps
  title: Coffee, alcohol and naps
  gist: Late caffeine, evening alcohol and long naps can each take something from the night.
  text: Caffeine stays in the body for many hours, so an afternoon coffee or energy drink can still be at work at bedtime. Alcohol may make you drowsy at first, but it tends to break up the second half of the night. A nap of about twenty minutes, early in the afternoon, usually interferes less than a long or late one. People vary a good deal. Changing one habit for a week or two is a fair way to learn what matters for you.

- id: sleep-after-a-bad-night
  title: The day after a bad night
  gist: One poor night is unpleasant, and an ordinary, gentler day is usually the best reply.
  text: After a bad night, most people get through the day better than they feared. Try to keep to your usual hours, get some daylight and put the easier tasks where your energy is lowest. You do not need to repay every lost hour, because the next sleep is often deeper. Going to bed very early can simply mean more time lying awake. Safety is the exception to carrying on as usual. Do not drive or use machinery when you are drowsy.

- id: sleep-nightmares
  title: Nightmares and bad dreams
  gist: After a nightmare, turn on a light and remind yourself where you are.
  text: After a nightmare, it can help to turn on a light and remind yourself where you are and what day it is. Touch something familiar, have a sip of water and give the fright time to fade. Bad dreams are more common in stressful periods, and they are not predictions or secret wishes. You do not have to work out what one meant. If nightmares come often, replay something that happened to you, or make you dread going to bed, talk with a health professional.

- id: sleep-shifts-and-babies
  title: Shift work, babies and broken nights
  gist: When your nights are not your own, protect whatever stretch of sleep you can get.
  text: When night shifts or a baby break up your sleep, the usual advice about regular hours may not fit. Aim to protect one longer stretch, at whatever hour it can be had. For daytime sleep, dark curtains, earplugs and a silenced phone all help. If someone can share the nights, taking turns gives each of you an unbroken spell. Being forgetful and short-tempered on so little rest is to be expected. Ask for practical help early, and find another way home if you are too sleepy to drive.

- id: sleep-when-to-get-help
  title: When to see a doctor about sleep
  gist: Sleep trouble that lasts for weeks or affects your days is worth taking to a doctor.
  text: It is worth seeing a doctor when poor sleep has lasted several weeks or is affecting your days. Go sooner if you snore loudly, wake up gasping, or doze off without meaning to. Mention it too if your legs feel too restless to keep still at night. A simple diary of two weeks of bedtimes and wakings gives the doctor something to work with. You can ask about talking therapies designed for insomnia. Asking for help with sleep is never a waste of their time.
