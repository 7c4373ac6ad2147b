id: test-interview
name: Test or interview
summary: Steady yourself before being examined.
category: big-event
suits: [see-hear-feel, feel, rest, nurture-positive]
never: [gone, flow, do-nothing]
examples:
  - exam in the morning and I feel sick about it
  - job interview in an hour
  - so nervous about my driving test
  - finals week and i cant remember anything
  - got an intervew tomorrow and I really need this job
  - what if I blank on the test
  - taking the bar exam for the second time
  - sitting outside the exam hall, hands shaking
  - coding interview later, I always freeze on those
  - havent studied enough for my chem midterm
  - final round with the hiring manager, feel like a fraud
  - oral exam coming up and the examiners terrify me
  - my parents will be so disapointed if I fail this exam
  - med school admissions interview on friday
  - test anxiety again
  - well prepared for my certification exam, just want a steady head
tips:
  - When a question lands, feel your feet on the floor before you begin to answer.
  - If you go blank, say or write one thing you do know, and work outward from there.
  - Decide beforehand when you will stop preparing, and what you will do once it is over.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. Something is about to be asked of you, and for the next little while, nothing is.
      - Hello, and come in as you are. Nobody here is taking notes, and there are no trick questions.
      - Welcome. You can put the preparation to one side for now. It will be right where you left it.
  - id: settle
    role: settle
    wordings:
      - Find a position you would never choose for making a good impression. Your eyes can stay open, or close if they want to. [pause 4s] Shift whenever you need to, and stop whenever you like.
      - If you are holding notes or a pen, you might set them down. Let whatever is under you take your weight. [pause 4s] Open eyes are fine, fidgeting is fine, and so is finishing early.
      - A hallway will do for this, and so will a bed. Get reasonably comfortable, and give your jaw a little slack. [pause 4s] You can keep your eyes open, move about, or leave off at any point.
  - id: arrival
    role: arrival
    purpose: Acknowledge what the listener is facing, and let the nerves be here.
    words: 46
    wordings:
      - You have come here with something ahead of you, and it matters to you. You do not have to feel ready in order to be here.
      - Whatever is waiting for you has probably had a good deal of your attention already. Any nerves or eagerness that came along can stay while you practice.
      - Part of you may already be off rehearsing the thing you are about to face. That part is trying to help, and it is welcome here too.
      - situation: my mind goes blank whenever I try to remember what I studied / I revised all week but my mind keeps going blank / can't remember anything I learned / what if I blank
        text: Perhaps you keep checking what you know, and finding the shelf bare. Checking is tiring work, and you can leave off for now.
      - situation: I have a job interview and I really need this job / so much is riding on this interview / unemployed for months and I need an offer
        text: When a lot hangs on one conversation, it is hard to hold it lightly. You are allowed to want this badly, and to be nervous in proportion.
      - situation: I haven't studied enough and the exam is almost here / I'm underprepared / not ready for the test at all / should have started studying sooner / haven't studied enough for my midterm
        text: You may be counting up everything you have not covered. That count has been taken several times by now. For the moment, see if it can stand without another recount.
      - situation: I failed last time and I'm scared it will happen again / resitting the exam / this is my second attempt / I've already failed it twice / retaking my licensing exam / resit next week
        text: Going back to something that once went badly takes some nerve. The earlier attempt may be very much on your mind. It can be here, without being treated as a forecast.
      - situation: the other candidates are better than me and I feel like a fraud / imposter syndrome / they'll find out I'm not qualified / I feel like a fraud
        text: Perhaps you have been measuring yourself against other people, and coming up short. You know all of your own doubts, and very few of theirs. The comparing can go unfinished for now.
      - situation: I'm about to go in and I feel shaky and sick with nerves / waiting outside, hands shaking / it starts in a few minutes and my stomach is churning / so nervous about the exam I threw up
        text: With the moment so near, the body may be making quite a fuss. You need not look composed just yet. Here, you can be exactly as nervous as you are.
      - situation: my family expects me to pass and I can't let them down / my parents will be so disappointed if I fail
        text: It may feel as though other people's hopes are going in there with you. That is a lot to bring to a set of questions. For now, nobody needs anything from you.
      - situation: I have an interview today and I'm nervous / job interview tomorrow / interview this morning / meeting the hiring panel / second round interview / phone screen with a recruiter / technical interview
        text: An interview is an odd way to meet people, and few are at ease before one. The nerves can come along. For now, nobody is asking you about yourself.
      - situation: I have an exam coming up / exam in an hour / finals this week / big test tomorrow and I'm nervous / my viva or thesis defense / GCSEs or A levels this week / physics paper in the morning / SAT on Saturday / sitting my board exams
        text: An exam can take up far more of your life than the hours it lasts. You may have sat this one several times in your head. Here the paper stays face down.
      - situation: my driving test is coming up / nervous about my road test
        text: Being watched while you drive would make most people grip the wheel. If you are gripping already, that is all right. For now you are parked, and nobody has a clipboard.
      - situation: it's over and I'm waiting for the results / I still haven't heard back from them / just came out and I think I messed it up / I sat my last exam and the marks aren't out yet
        text: Your part is done, and the mind may not have accepted that. It can keep sending in better answers. You do not have to read them all.
      - situation: first day at a new job / I start a new role tomorrow and feel out of my depth
        text: Being new means not knowing where anything is, in front of people who do. Everyone there has had a turn at it. You are not expected to know it all yet.
      - situation: I have my performance review / my annual appraisal is today
        text: It is a strange thing to sit and hear yourself summed up. You may be drafting their remarks for them. For now, nobody is assessing anything.
      - situation: yet another interview after so many rejections / I keep getting turned down for jobs / dozens of applications and no offers
        text: After being turned down for other jobs, it takes something to come to one more interview. You may be tired of hoping. You do not have to feel eager in order to be here.
  - id: nerves-can-come
    role: theme
    wordings:
      - Nerves tend to turn up when something matters. If they are here, you are getting to practice in their company, which is useful preparation.
      - People answer questions with damp palms all the time. You can be unsettled and capable at once, and you might try that out here.
      - You may be waiting to feel calm before you count this as working. A jittery stretch of practice counts just as much as a smooth one.
  - id: losing-the-thread
    role: theme
    wordings:
      - You will probably lose the thread here now and then, and pick it up again. The same small recovery serves when a question throws you.
      - If you go blank during this practice, there is no hurry to fill the gap. A few seconds of not knowing are allowed, here and in front of a question.
      - Each time you get lost and begin again, you are rehearsing something handy. One muddled answer can be left behind in just that way.
  - id: no-grade
    role: theme
    wordings:
      - An inner examiner may have started grading this meditation as well. It is very dedicated. You can carry on without waiting for the results.
      - A test or an interview takes a small sample of a person. Most of you is never asked about, and all of you is included here.
      - If you catch yourself trying to be good at this, you might ease off a little. There is no passing score, and nobody else is applying for your place.
  - id: intention
    role: intention
    purpose: Offer one small, concrete thing to do as the test or interview begins.
    words: 46
    wordings:
      - When you reach what is waiting for you, you might feel the floor under you before you begin. Then take only the first question.
      - As you go into whatever is ahead, give yourself permission to pause before you answer. A few seconds of thinking is an ordinary part of replying.
      - Before the thing you are preparing for, pick something pleasant to do once it is over. Let that plan stand, however the questions go.
      - situation: I'm afraid I'll freeze and go blank on a question / my mind keeps going blank / can't remember what I revised / I blanked in the last exam
        text: If a question leaves you blank, try starting with one thing you do know. Say it or jot it down, however small, and work from there.
      - situation: I ramble and talk too fast in interviews
        text: You might let each question finish completely before you start to reply. Give one example, and then stop. They can always ask for more.
      - situation: I can't stop cramming and there is still so much to cover / I haven't studied enough / so behind on revision
        text: If you go back to studying, choose one topic and a time to stop. When that time comes, put the notes somewhere you would have to go and fetch them.
      - situation: I'm nervous about making a mistake on my driving test / driving test today
        text: If you make a slip during the test, leave the scoring to the examiner. Your part is the next stretch of road, and you can ask to hear a direction again.
      - situation: the exam is done and I keep going over my answers / I finished my last paper and I'm waiting for the results
        text: When you catch yourself answering those questions again, you might remember that your part is finished. Then find something ordinary to do, such as making a meal.
      - situation: I have a job interview coming up / another interview today
        text: Before the interview, choose one piece of work you were glad to have done. Have it ready to tell. And bring one question of your own, since you are choosing too.
  - id: close
    role: close
    wordings:
      - That is the practice done. Go at your own speed, and take along whatever nerves are left. Good luck in there.
      - Look around, and move a little if you like. However it goes, you deserve decent treatment from yourself afterward.
      - That is enough preparing for now. The questions can come one at a time, and you can meet them that way.
