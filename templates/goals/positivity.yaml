id: positivity
name: Positivity
summary: Give what is good a fair hearing, without forcing a smile.
category: starting-the-day
suits: [nurture-positive, see-hear-feel, focus-out, rest]
never: []
examples:
  - I feel happy
  - just had good news and I want to enjoy it
  - they said yes and I am so excited
  - I got the job
  - woke up grumpy and want to turn it around
  - I want to start today on a good note
  - need a more positive outlook
  - I always expect the worst and I'm tired of it
  - help me feel grateful this morning
  - got out of the wrong side of the bed
  - been so negitive lately
  - want some good vibes before I head out
  - all I do is complain these days
  - grey rainy monday, could use some cheering up
  - feeling sunny and want to keep it going
  - id like to be more optimistic
  - scrolled the news in bed and now everything looks bleak
  - want to count my blessings for once
  - I only ever notice what goes wrong
  - somthing uplifting to kick off the day
tips:
  - You can practice in a bad mood, and you do not have to end in a good one.
  - Small and specific works well, so look for one good cup of tea before you look for a good life.
  - If looking for the good starts to feel like pretending, leave it and be honest instead.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. You do not have to be cheerful to be here, and nobody will be checking for a good attitude.
      - Hello. Bad news tends to get the first word, so this is a chance to hear from everything else.
      - It is good that you came. There may be something to like about today, and it can be quite small.
  - id: settle
    role: settle
    wordings:
      - Find a position you actually like, then see if one small change makes it nicer. [pause 4s] Your eyes can stay open to the light. If you stop liking it, you can move, or finish early.
      - Start by doing your body a small favor. Perhaps that is something behind your back, or a loosened collar. [pause 4s] Open eyes are fine, and you are free to shift or stop as you please.
      - Sit, stand or lie however is most pleasant. Your face can wear whatever expression it came with. [pause 3s] Have your eyes open or closed, and know that moving or stopping spoils nothing.
  - id: arrival
    role: arrival
    purpose: Acknowledge the mood the listener has brought, without asking it to brighten.
    words: 46
    wordings:
      - You have started out in a certain mood, and it has come here with you. It can stay as it is, with room beside it for something else.
      - Whatever is on your mind may already be coloring the day. Bright or dull, it is only the first color, and you can leave it as you found it.
      - Some part of today already has your attention. You can feel just as you do about that, and nobody here needs you to put on a face.
      - situation: I woke up in a foul mood for no reason / in a bad mood / got out of bed on the wrong side / cranky this morning
        text: Some moods turn up without giving a reason. If yours is a sour one, it can sit here with its arms folded, and you need not entertain it.
      - situation: I just know today is going to go badly / dreading the day ahead / not looking forward to this week / I always expect the worst
        text: It may seem that the verdict on today is already in. Expecting the worst is one way of looking after yourself. The forecast can stand for now, as a forecast.
      - situation: the news is so bleak and I can't stop scrolling / doomscrolling / the state of the world gets me down
        text: You may have taken in more trouble than one person can answer. It weighs on you because you care what happens. Nothing further needs to be taken in just now.
      - situation: I feel great today and want to keep it going / slept well and the sun is out / in a really good mood
        text: It sounds as though things are good, and that is worth stopping for. You do not have to guard the feeling or make it last. You can just have it.
      - situation: everyone else seems to have a better life than me / jealous of people on Instagram
        text: Other people can look very well arranged from the outside. If comparing has left a sting, let it be here. For now there is nobody to measure yourself against.
      - situation: I keep complaining and snapping about every little thing / irritable with everyone / I've been so negative lately / I only notice what goes wrong / everything is annoying me
        text: Perhaps small things have been getting on your nerves, one after another. That often happens when a person is stretched thin. You are welcome here with all your complaints.
      - situation: people tell me to be positive but things really are hard
        text: When things are hard, being told to cheer up can be lonely. Nobody here will argue with what you are facing. Anything good would have to fit alongside it.
      - situation: I just got good news, a promotion or an offer / I got the job and I'm thrilled / I passed / something wonderful happened and I want to celebrate / they said yes and I'm so excited / I passed my driving test / I passed my exams / we got engaged / we got the house
        text: Something has gone your way. It is easy to hurry past that, on to what it will ask of you. For a few minutes, it can just be good news.
      - situation: I feel so grateful / thankful for my family and my health / counting my blessings
        text: It sounds as though you have noticed some of what you have. That noticing comes and goes, and it is here now. You can stay with it a while.
      - situation: I want to start the day well / setting a good tone for the morning
        text: Most of the day has not happened yet, and you have come here first. You need not decide what kind of day it will be. This is simply how it starts.
      - situation: I'm so hard on myself / I feel like I'm not good enough / negative self-talk
        text: You may have been hearing a poor report of yourself, from someone who never takes a day off. You need not argue with it. You are welcome here whatever it says.
      - situation: I could use some cheering up / I want a more positive outlook / something uplifting please
        text: You would like things to look a little brighter, and there is no need to pretend that they do yet. You can start from the mood you have.
      - situation: I hate how I look / I feel ugly / unhappy with my body
        text: It is wearing to be looked at so critically, most of all by yourself. You do not have to admire anything here. For now there is no mirror, and no need for one.
      - situation: I finally finished it / handed in my dissertation / proud of what I achieved
        text: Something that took a lot of you is done. The next thing will come asking soon enough. Before it does, you can stop and have finished.
      - situation: I've got the Sunday night dread / dreading going back to work on Monday
        text: The week has a way of arriving before it is due. If it is here already, it can wait by the door. This part of the day is still yours.
  - id: fair-count
    role: theme
    wordings:
      - The mind keeps careful records of what goes wrong, and hardly any of what goes right. While you practice, a good many things are going right without being written down.
      - Trouble is loud, and comfort barely speaks. If some part of this has been agreeable, it counts, even though it made no fuss.
      - One stone in a shoe gets more attention than the whole pleasant street. That is how minds are built. The rest of the street is still there.
  - id: no-pretending
    role: theme
    wordings:
      - There is no need to feel better than you do. A real grumble does more for this practice than a pretend smile.
      - You can be worried about one thing and glad of another, both at once. Neither has to win for you to carry on here.
      - If nothing good has turned up, you have not missed a step. Being decent to yourself in a gray mood is a good thing of its own.
  - id: let-it-land
    role: theme
    wordings:
      - Should something pleasant come along as you practice, you are allowed to enjoy it. You do not have to earn it first, or explain it afterward.
      - Good moments often get waved through on the way to the next problem. Here there is no next problem to get to, so they can take their time.
      - It is possible to take a nice moment the way you might take a compliment. You could skip the arguing, and just say thank you.
  - id: intention
    role: intention
    purpose: Offer one small way to notice or pass on something good today.
    words: 46
    wordings:
      - As you go into whatever today holds, look out for one thing that goes right. When it does, stay with it a little longer than usual.
      - Somewhere in what comes next, a person may make things slightly easier for you. You might thank them, and say exactly what it was for.
      - Alongside what you have to do, you could plan one small thing you like. Choose it now, and make it easy enough to really happen.
      - situation: I'm dreading everything on my schedule today / dreading the week
        text: You might pick out the least bad part of what is ahead. When you reach it, let it be as good as it is, without the rest leaning on it.
      - situation: I want to feel more grateful for what I have / feeling thankful
        text: At your next meal, you could think of one person whose work helped it reach you. One is plenty, and you need not feel anything grand.
      - situation: I'm in a good mood and want to share it / I got good news / I feel great today
        text: If you have some gladness to spare, think who might like a little. A short message saying what you enjoy about them would do.
      - situation: my thoughts always jump to the worst case
        text: Next time the worst outcome presents itself, you might hear it out. Then ask what the ordinary, rather boring outcome would be, and give that a turn too.
      - situation: the people around me are so negative all the time
        text: When the talk around you turns sour, you can listen without adding to it. Afterward, perhaps name to yourself one thing that you still like.
  - id: close
    role: close
    wordings:
      - That is the practice. The day has not made up its mind yet, and you need not make up yours.
      - We can finish here. May something small go right today, and may you be there when it does.
      - Thank you for coming as you were. Go on when you are ready, in whatever mood is true.
