# Invented by a model; none is a real person. Zafu's wording has been improved against this set.
- id: marta
  name: Marta
  goal: sleep
  about: >-
    Marta is 44 and runs a small bakery. Takings have fallen since the spring, and she has not told
    her staff. At night she does sums in her head about the rent and the wages.
  mood: anxious
  experience: some
  note: Lights have been off for an hour and I'm still doing arithmetic.
  answers:
    - Not brilliant. The rent on my shop goes up in March and I don't know where it will come from.
    - Probably that I have four people to pay and they think it's all fine.
  question: Why do problems seem so much worse in the middle of the night?
  good_answer: A tired mind with nothing else to attend to goes round in circles. Setting a time to deal with the worry by day can help.
- id: owen
  name: Owen
  goal: sleep
  about: >-
    Owen is a 29-year-old paramedic who has just moved on to nights. He goes to bed in the morning,
    when the street is waking up, and his body has not caught up with the rota.
  mood: tired
  experience: new
  note: 8am, curtains shut, knackered. Never done one of these.
  answers:
    - Just got in from my third night on the ambulance.
    - my body thinks its breakfast time and I'm back on at seven
  question: Does it matter if I fall asleep in the middle of it?
  good_answer: Falling asleep is fine when sleep is what you are after. At other times, sitting upright helps you stay awake.
- id: dorothy
  name: Dorothy
  goal: sleep
  about: >-
    Dorothy is 71. Her husband died last winter after forty-six years of marriage. She keeps busy by
    day, but at bedtime the house is silent and she feels his absence beside her.
  mood: lonely
  experience: some
  earlier: [A quiet evening. I have done the crossword and would like to turn in.]
  note: The house is so very quiet at this hour.
  answers:
    - Managing, thank you. Frank died in January and I still keep to my own side of the bed.
    - The days are all right. It is having nobody to say goodnight to.
  never_said: [Frank, died]
  question: Is it normal for grief to come back in waves after so many months?
  good_answer: Grief has no timetable, and commonly comes in waves long after a loss. That does not mean anything is wrong.
- id: kenji
  name: Kenji
  goal: sleep
  about: >-
    Kenji is a 35-year-old translator in a flat with thin walls. The students upstairs play music
    until late, and he lies listening to it and getting crosser. He has asthma.
  mood: angry
  experience: long
  limits: [breath]
  note: Here we go again. Nothing about the breath please, I have asthma.
  answers:
    - The students upstairs have had the music going since ten.
    - I lie there waiting for the next thump and composing complaints.
    - To stop minding it so much.
  question: What should I do about noise when I am meditating?
  good_answer: Noise need not be shut out. Sounds can be the thing that you attend to, or be left in the background.

- id: priya
  name: Priya
  goal: work-break
  about: >-
    Priya is a 38-year-old product manager who works from home. Her diary is one video call after
    another, and she has to look attentive on camera all day. Another begins shortly.
  mood: stressed
  experience: some
  note: Someone cancelled so I have a gap, first one today.
  answers:
    - I've been on Zoom since half eight and there's another one at two.
    - My face aches from nodding.
  question: Is a few minutes even worth doing?
  good_answer: A short practice counts. A few minutes done often is more useful than a long sit done rarely.
- id: callum
  name: Callum
  goal: work-break
  about: >-
    Callum is 22 and serves on the returns desk of a furniture shop. A customer has just shouted at
    him in front of the queue. He had to stay polite, and is still smarting.
  mood: angry
  experience: new
  note: in the stockroom, got 10 mins before I'm back out there
  answers:
    - some bloke just screamed at me over a wardrobe and I had to stand there and say sorry
    - keep thinking of what I should of said
  question: how do i calm down when im really angry
  good_answer: Pause before acting, and notice where anger shows in the body. Stepping away or moving gives it time to pass.
- id: ingrid
  name: Ingrid
  goal: work-break
  about: >-
    Ingrid is a 51-year-old accountant at the year's end. She has been hunting one error in a
    spreadsheet since dawn. Her eyes are sore from the monitor and she has not stopped to eat.
  mood: tired
  experience: long
  note: Year end. Need to look at something that isn't a number.
  answers:
    - I have been in the same spreadsheet since six, looking for forty pounds.
    - My eyes are stinging and I've just noticed I never had lunch.
  question: How can I tell burnout from ordinary tiredness?
  good_answer: Ordinary tiredness lifts with rest. Burnout is exhaustion that stays, often with cynicism about work and a sense of achieving little.
- id: tunde
  name: Tunde
  goal: work-break
  about: >-
    Tunde is a 27-year-old junior architect. This morning his manager picked his drawings apart in
    front of the team. He keeps hearing her remarks and doubts that he is good at the job.
  mood: sad
  experience: some
  limits: [closed-eyes]
  note: Open plan office so I can't close my eyes. Bit of a rough morning.
  answers:
    - My manager took my drawings apart in front of the whole team.
    - She called them careless and I can't stop hearing it.
  question: How do I stop going over the same thought again and again?
  good_answer: Thoughts cannot be stopped by force. Notice the replaying as inner talk, let it be, and turn gently to something else.

- id: helen
  name: Helen
  goal: difficult-conversation
  about: >-
    Helen is 56. Her elderly father has had two scrapes in the car, and it falls to her to tell him
    to give up driving. She loves him and is afraid of hurting his pride.
  mood: anxious
  experience: some
  note: Going round there on Sunday and I have been putting it off for months.
  answers:
    - I have to tell my dad that he shouldn't be driving any more.
    - He taught me to drive. He'll be so hurt.
  question: How can I say something hard without it turning into a row?
  good_answer: Choose a calm moment, speak about your own concern rather than blaming, and listen to the other person's side.
- id: marcus
  name: Marcus
  goal: difficult-conversation
  about: >-
    Marcus is a 33-year-old technician who has found out that a newer colleague earns more. He means
    to ask his boss for more money, and usually backs down when he asks for anything.
  mood: restless
  experience: new
  note: It's at 4pm. I've written down what to say three times.
  answers:
    - I'm asking my boss for a raise, the new guy is on five grand more than me.
    - I know what I'm like, she'll frown and I'll say never mind.
    - A bit of backbone.
  question: Am I doing it wrong if my mind keeps wandering?
  good_answer: No, every mind wanders. Noticing that it has gone and coming back is the practice itself.
- id: sofia
  name: Sofia
  goal: difficult-conversation
  about: >-
    Sofia is 31. She let down her closest friend by missing her hen weekend with a false excuse, and
    was found out. She feels guilty, and is meeting her to apologise.
  mood: sad
  experience: some
  earlier: [Just want ten quiet minutes before the weekend.]
  note: Meeting Jo for coffee in an hour and I feel sick about it.
  answers:
    - I lied to get out of my best friend's hen do and she found out.
    - I want to say sorry properly without making excuses.
  question: What does equanimity actually mean?
  good_answer: It is letting an experience come and go without fighting it or holding on to it. It is not indifference.
- id: anselm
  name: Anselm
  goal: difficult-conversation
  about: >-
    Anselm is 47 and owns a small garage. Business is slow, and he has to make a loyal mechanic
    redundant. He has never had to dismiss an employee, and dreads giving the news.
  mood: stressed
  experience: long
  limits: [imagery]
  note: Worst part of running a business. No visualisation please, it does nothing for me.
  answers:
    - I'm letting one of my mechanics go at five, there isn't the work.
    - He's been with me nine years and he has no idea it's coming.
  question: Why does stress show up in my body so much?
  good_answer: Stress readies the body for action, so muscles tighten and the heart speeds up. Noticing the tension is a first step.

- id: aisha
  name: Aisha
  goal: test-interview
  about: >-
    Aisha is 18 and sits her chemistry paper this afternoon. She has revised thoroughly, but in the
    mock her memory went blank, and she is frightened that it will happen again.
  mood: anxious
  experience: new
  note: two hours to go and I feel like I know nothing
  answers:
    - It's my chemistry A level today. I revised loads.
    - in the mock I turned the paper over and just blanked for like ten minutes
  question: do i have to close my eyes
  good_answer: No. Eyes can be open or closed, whichever feels steadier and keeps you alert.
- id: graham
  name: Graham
  goal: test-interview
  about: >-
    Graham is 58 and lost his job in logistics a year ago. He has applied for dozens of posts and
    been turned down by all. He has one more interview, and expects a panel half his age.
  mood: tired
  experience: some
  note: Suit's on. Trying to summon some enthusiasm for another one.
  answers:
    - This is my ninth interview since the redundancy and I have had eight rejections.
    - They take one look at the grey hair.
  question: How do I keep a practice going when I can't be bothered?
  good_answer: Keep it short and tie it to something you already do each day. After a missed day, simply begin again.
- id: lucy
  name: Lucy
  goal: test-interview
  about: >-
    Lucy is a 26-year-old care worker about to take her driving test for the third time. She drives
    well in lessons, but with an examiner watching, her leg shakes and she stalls the car.
  mood: anxious
  experience: some
  note: Third go. Sat in the waiting room with jelly legs.
  answers:
    - It's my driving test. I'm fine in lessons.
    - As soon as someone's watching with a clipboard my foot shakes on the clutch.
  question: Is there something quick I can do when nerves hit?
  good_answer: Turn your attention outward to what you can see and hear, and feel your feet on the floor.
- id: ravi
  name: Ravi
  goal: test-interview
  about: >-
    Ravi is 24 and took his final law paper yesterday. There is nothing left to do but wait for the
    marks, and he keeps going back over a question that he thinks he misread.
  mood: restless
  experience: long
  note: Thought I'd feel relieved by now.
  answers:
    - I sat my last law paper yesterday and the results aren't out until July.
    - I keep re-marking question three in my head.
  question: What is the point of the labels?
  good_answer: A label is a short word for what you are noticing. It helps keep attention on track, and is optional.
