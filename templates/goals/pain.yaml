id: pain
name: Pain
summary: Meet physical pain on your own terms, turning toward it or away.
category: sos
suits: [see-hear-feel, focus-out, rest, feel, flow]
never: [gone, do-nothing]
examples:
  - my back is killing me
  - chronic pain flare today
  - got a migraine
  - my whole body hurts
  - bad period cramps
  - knee is throbbing after surgery
  - fibro is realy bad right now
  - so tired of being in pain all the time
  - toothache and the dentist cant see me til monday
  - arthritis in my hands is acting up
  - sciatica, can't find a position that doesn't hurt
  - got a pounding headake
  - neck and shoulder pain wont let up
  - need help coping with nerve pain
  - sprained my ankle and it aches constantly
  - my old injury is hurting again and I tense up against it
tips:
  - Turning away from pain is as good a practice as turning toward it, and you can switch at any time.
  - Change position whenever you need to, because keeping still earns nothing.
  - Pain that is new, severe or changing calls for medical attention, and this practice does not replace your usual care.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. It is hard to do anything while you hurt, so we will keep this simple, and you set the terms.
      - Hello. You will not be asked to be tough here, or to pretend that anything hurts less than it does.
      - Welcome. Pain takes a lot of a person's time. This little stretch is for all of you, including the parts that hurt.
  - id: settle
    role: settle
    wordings:
      - Find the position that your body minds least, and use any support you have. [pause 5s] Your eyes may stay open. Move as often as you need to, and stop if this makes things worse.
      - Lying down, leaning and standing are all good ways to do this. Take your time choosing. [pause 5s] There is no prize for keeping still or for finishing, and you can leave your eyes open throughout.
      - If something could be padded, propped or loosened, you might see to that now. [pause 6s] You can rearrange it all again later. Have your eyes open or closed, and end the practice whenever you want.
  - id: arrival
    role: arrival
    purpose: Acknowledge the pain as real, and leave the listener free to turn toward it or away.
    words: 46
    wordings:
      - What you are feeling in your body is real, and you do not have to prove it here. You can give it as much or as little attention as you like.
      - You have come with whatever is hurting, and with your own feelings about that. Both can be here, and neither has to change before you begin.
      - However your body is treating you just now, you know it better than anyone. You get to decide how near to come, and when to turn away.
      - situation: I've had chronic pain for years and I'm so tired of it / it has been aching for weeks and I am fed up / hurting every day for months / sick of being in pain / this pain has dragged on since last year / another day of hurting
        text: Pain that goes on and on is work, and most of that work goes unseen. You may be thoroughly sick of it. You do not have to be a good sport here.
      - situation: my pain has flared up again and I'm scared it won't settle / bad flare today / my arthritis or fibromyalgia is flaring / my old injury is hurting again / endometriosis flare / my lupus or gout is acting up / painkillers aren't touching it
        text: A flare can bring the memory of other flares, and the fear of how long. That is a lot on top of the hurting. You need not work out where this one is heading.
      - situation: I have a pounding headache and light and noise hurt / I have a migraine / my head is splitting
        text: When your head hurts, even listening can be an effort. Turn this voice down, and dim whatever you can. It is fine to catch only some of the words.
      - situation: my back hurts and I can't find a comfortable position / my back is killing me / sciatica, sitting and lying both hurt / slipped disc / threw my back out
        text: There may be no really comfortable position just now, only some that are less bad. You can go from one to another as we continue. All that shifting is included.
      - situation: I'm sore and recovering from an operation or injury / sore after surgery / recovering from a hip or knee replacement / I broke my wrist and it's healing slowly / sprained my ankle
        text: Recovery can be slow, sore, and surprisingly dull. Your body may have a great deal on its hands already. Nothing in this practice needs you to be further along.
      - situation: I'm angry that pain made me cancel my plans again / missing out on things because of the pain
        text: Pain can take things you were looking forward to, and it does not ask first. Anger or sadness about that makes sense. You can bring those along with the ache.
      - situation: nobody believes how much pain I'm in / the doctors don't take my pain seriously
        text: It is lonely to hurt in a way that others cannot see. Perhaps you are tired of describing it. Here you are taken at your word, with no number to give.
      - situation: bad period cramps
        text: Cramps can make it hard to think about anything else. Curl up if that is better, and keep something warm nearby if you have it. You need not carry on as normal here.
      - situation: my knee is throbbing / toothache / my neck is stiff and sore / my shoulder hurts / my joints ache / frozen shoulder / my hip is bad today / my feet are killing me / earache
        text: One sore place can take over a whole day. It may have been interrupting you for a while now. You can let it have its say, without giving it the whole floor.
      - situation: my whole body hurts / aching all over
        text: When so much hurts, there may be no easy corner to retreat to. You are not expected to find one. Take from this only what you have room for.
      - situation: I have a stomach ache / my belly hurts
        text: An ache in your middle is hard to get any distance from. Sit or lie however it lets you. You do not have to straighten up for this.
  - id: toward-or-away
    role: theme
    wordings:
      - Turning toward pain is one good way to practice, and turning away from it is another. Neither is braver. You can change your mind as often as you like.
      - You do not owe the pain your attention. If it comes to the front, that is all right, and if something else does, that is just as good.
      - Some moments you may feel able to be near what hurts. At other moments you may want distance. Both are skills, and you are the judge of which fits.
  - id: around-the-pain
    role: theme
    wordings:
      - The body often braces around a sore place, and means well by it. If some of that eases, fine. If it holds on, you have done nothing wrong.
      - Pain tends to come with a commentary about how long and what if. That is understandable. You can go on practicing without settling any of those questions.
      - You may catch yourself checking whether it hurts less yet. Anyone would. The practice is not a test of that, and pain that stays is no fault of yours.
  - id: more-than-pain
    role: theme
    wordings:
      - Pain can be the loudest thing present without being the only thing. If something neutral or pleasant turns up as well, it is every bit as real.
      - There is more to you than the place that hurts. The one with the opinions, the memories and the favorite foods is here too, doing this practice.
      - Nobody can get through a whole week of pain in a single moment, though the mind may try. Only this much is here, and you can take it in small pieces.
  - id: intention
    role: intention
    purpose: Offer one small, concrete way to look after the body afterward, with no medical advice.
    words: 46
    wordings:
      - When what you are feeling next calls for your attention, you might ask which you want, nearer or farther away. Go with the answer, and ask again later.
      - With your body the way it is just now, choose one thing you could make easier. It might be a job done in two halves, or handed to someone else.
      - Alongside whatever is hurting, see if you can arrange one small pleasure for yourself. Some music would do, or something soft against your skin, or a familiar voice.
      - situation: I always overdo it and then pay for it with more pain
        text: You might choose a stopping place before you start the next job. When you reach it, rest, even if you feel you could do a bit more.
      - situation: I have to get through work while I'm in pain / it hurts and I still have to go to work
        text: If you have to keep going, plan one pause that you can count on. Use it to change position, and to ask what could be left for another time.
      - situation: my pain is getting worse and I'm worried about it / a new pain and I don't know what it is
        text: If the pain is new or changing, please let a doctor or nurse know. You might note down when it began and what it is like, so the words are ready.
      - situation: I hate asking for help when I'm hurting
        text: Think of one small thing that another person could lift, fetch or finish. You might ask for just that, and see if you can leave out the apology.
      - situation: it hurts too much to do anything but lie here
        text: If lying here is what is possible, let that be the plan. You might choose something easy to listen to, so that the pain is not your only company.
      - situation: it has been aching for weeks / the pain has gone on for months and I'm fed up
        text: When something has hurt this long, it is easy to stop mentioning it. You might tell one person how it really is. If no doctor or nurse has heard lately, let them be next.
  - id: close
    role: close
    wordings:
      - We will stop now. Whether the pain has changed or not, you kept yourself company. Take your time with the first movement.
      - That is all for this practice. Move in whatever way your body allows, and be as considerate of it as you can.
      - Let this come to an end. Toward the pain or away from it, the choice goes with you.
