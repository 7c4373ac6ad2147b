- id: stress-what-it-is
  title: What stress is
  gist: Stress is the body getting ready for a demand, and it is not a weakness.
  text: Stress is your body and mind getting ready to meet a demand. In short bursts it can sharpen you, and it usually fades once the demand has passed. It becomes wearing when the demands keep coming and there is no gap in which to recover. That can happen to anyone, however capable they are. It helps to ask two separate questions. Is there a demand that could be made smaller? And where, in this week, is there room for a real break?

- id: stress-in-the-body
  title: How stress shows up in the body
  gist: Tension, headaches and an unsettled stomach often come with stress, but lasting symptoms deserve a doctor's look.
  text: Stress often shows up as a tight jaw, stiff shoulders, headaches or an unsettled stomach. Many people notice these signs before they notice feeling stressed. Knowing your own first sign gives you an early cue to pause, stretch or step outside. The same symptoms can have other causes, so take anything new or lasting to a doctor. Chest pain, fainting or serious trouble breathing needs emergency help, even if you think that stress is behind it.

- id: stress-too-much-to-do
  title: Overwhelmed by too much to do
  gist: Put everything on paper, then choose one small next step.
  text: When there is too much to do, writing it all down saves you from having to hold it in your head. Then pick one item, and find a first step that would take about ten minutes. Mark what truly has a deadline today, and let the rest wait on the page. Some things can be done roughly, handed to someone else or dropped. If the list could not be finished by anyone, the trouble lies with the list, and it is fair to say so.

- id: stress-quick-pause
  title: Calming down in a stressful moment
  gist: A minute spent on what you can see, hear and touch makes a small gap in a hard day.
  text: In a stressful moment, try looking around slowly and naming three ordinary things that you can see. Then listen for the farthest sound, and touch something cool or solid. This takes about a minute, and nobody nearby needs to know. A short walk or a glass of water can serve the same purpose. You may not feel calm afterward, and that is all right. The aim is a small gap in which to choose what you do next.

- id: stress-after-work
  title: Switching off after work
  gist: A small closing routine marks where the working day ends.
  text: Switching off is easier when the working day has a clear ending. Before you stop, write down where you got to and what you will start with tomorrow. Then do something that marks the change, such as changing clothes, walking around the block or putting the laptop out of sight. Turn off work notifications if your job allows it. Thoughts about the office will still turn up in the evening. Something absorbing, like cooking or a game, often holds attention better than trying to relax.

- id: stress-exams-and-interviews
  title: Nerves before an exam, interview or talk
  gist: Nerves before something important are ordinary, and you can perform while you have them.
  text: Nerves before an exam, an interview or a presentation are a sign that it matters to you. You do not need to be rid of them to do well. Rehearsing under realistic conditions, aloud or against a clock, usually prepares you better than rereading. Settle the practical details the day before, and know your first sentence or first step. If your mind goes blank, pause, take a sip of water and start with something that you do know. Other people usually see less of your nerves than you feel.

- id: stress-money
  title: Stress about money
  gist: Money trouble is a practical problem, and one look at the figures with someone beside you is a start.
  text: Money trouble is a real pressure, and feeling strained by it makes sense. Unopened bills tend to grow in the imagination, so it can help to look at them once, at a set time, with someone beside you. Write down what comes in, what goes out and what is due first. Many countries have free, nonprofit debt advice, and lenders will sometimes agree to a plan if asked early. Shame keeps many people quiet about debt or rent, though the problem is very common.

- id: stress-change
  title: Big changes and new starts
  gist: Even a welcome change is tiring, and a few familiar routines give you something to stand on.
  text: Even a welcome change, like a new job, a new home or a baby, can be stressful. Things that you once did without thinking now need decisions, and that is tiring. Keeping two or three familiar routines gives the day some steady points. It might be the same breakfast, an evening walk or a weekly call. An unwanted change, such as losing a job, can shake your sense of who you are as well. Expect less of yourself for a while, and let people know what would help.

- id: stress-news
  title: Bad news and endless scrolling
  gist: You can stay informed and still choose when, and how much, you read.
  text: You can care about the world without following the news all day. Choosing one or two times to catch up, from a source you trust, gives the reading an end. Feeds are built to have no last page, so finding it hard to stop scrolling is no personal failing. Try turning off alerts, and leaving the phone in another room at meals. If one issue weighs on you, a small act such as volunteering or giving may sit better than more reading.
