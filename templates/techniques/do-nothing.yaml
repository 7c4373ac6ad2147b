id: do-nothing
name: Do Nothing
summary: Let whatever happens happen, and drop the effort to steer when you notice it.
labels: []
avoid: [imagery, steering]
examples:
  - I want to do nothing for a while
  - no technique please, just let me sit
  - I try way too hard when I meditate
  - tired of being told what to focus on
  - something completely effortless
  - can we do just sitting, like shikantaza
  - no labels no anchor, just let my mind be
  - I want to stop controling my attention
  - the do nothing meditation
  - concentrating feels like one more job right now
tips:
  - Let whatever happens happen, and when you notice that you are steering your attention, drop the effort.
  - You do not have to keep watch for effort, because it only counts when you happen to notice it.
  - If something will not drop, treat it as one more thing that is happening, and let it be.
  - If you feel panicky, unreal or stuck in painful thoughts, stop and look around you, or try Focus Out.
passages:
  - id: let-it-happen
    role: teach
    wordings:
      - This practice is called Do Nothing, and it is nearly as simple as it sounds. Let whatever happens happen. [pause 4s] If you notice that you are trying to steer your attention, drop the trying. Thoughts can come, the mind can wander, and none of it needs correcting.
      - For now, your attention can go wherever it likes. You have nothing to concentrate on, and no state to reach. [pause 4s] Now and then you may find yourself directing it on purpose. When you do, let that effort go, and leave things to carry on by themselves.
      - There are just two parts to this. First, allow your mind to do whatever it does, busy or quiet. [pause 4s] Second, whenever you happen to notice an intention to control your attention, let the intention drop. The rest of the time, there is no instruction at all.
  - id: no-lookout
    role: teach
    wordings:
      - You do not need to keep a lookout for effort. That would only be another job. If you happen to notice some, let it drop. If a long stretch goes by and you notice none, then there was nothing you needed to do.
      - It is tempting to stand guard, ready to catch yourself trying. You can skip that part. The noticing comes when it comes, perhaps often and perhaps hardly ever. Either way, you are following the instruction just as it was meant.
      - Nobody has to supervise this, including you. There is no checking to be done on whether you are doing little enough. When some effort becomes obvious by itself, you can ease off. Until then, the mind is left to its own devices.
  - id: what-will-not-drop
    role: teach
    wordings:
      - Dropping takes no force. It only means that you stop doing something you were doing on purpose. If it will not stop, then it counts as something that is happening, and it can go on. Should you feel lost or uneasy, you are free to look around or finish here.
      - Sometimes the trying carries on even after you have let it go. That part is out of your hands, so leave it running. You never have to wrestle with anything here. And if this much openness becomes unsettling, you can move, take in the room, or stop.
      - Only what is voluntary can be dropped. A thought that keeps coming, or a tension that stays, belongs with everything else that just happens. Let it be as stubborn as it likes. If it becomes distressing, though, stopping and looking around is always a good option.
  - id: recap
    role: recap
    wordings:
      - Let whatever happens happen, as before. When you notice an intention to steer your attention, drop it, and that is all.
      - You know how little this asks. The mind goes where it goes, and any steering you happen to notice can stop.
      - Once again there is nothing to aim at and nothing to watch for. If you find yourself directing things, leave off.
  - id: allow
    role: cue
    wordings:
      - Whatever is going on at this moment can go right on happening.
      - This moment does not need any help from you. It has already arrived, complete with whatever is in it.
      - Sounds, thoughts and sensations are turning up in no particular order. You can leave the arrangements entirely to them.
  - id: drop
    role: cue
    wordings:
      - If you happen to be managing your attention, you can leave it unmanaged.
      - Perhaps a little effort has crept in, toward something or away from something. If so, it can end here, without any ceremony.
      - When you find you are holding attention in place, you can simply stop holding. Where it goes next is its own affair.
  - id: wandering
    role: cue
    wordings:
      - If the mind has wandered off, nobody needs to go and fetch it.
      - You may have been far away in some story. In this practice there is nowhere you were supposed to be instead.
      - After a daydream, there is often a reflex to hurry back and look busy. That is one of the things you can drop.
  - id: settling
    role: cue
    wordings:
      - If attention settles on something by itself, it is welcome to stay.
      - Sometimes the mind grows steady with no one holding it. You do not have to protect that, or break it up.
      - Attention may stay in one spot for a while, or hop about like a sparrow. Neither calls for anything from you.
  - id: clear-or-foggy
    role: cue
    wordings:
      - Things may be vivid or they may be foggy, and either can stand.
      - Now and then something becomes very clear, without your having looked for it. It can blur again just as freely.
      - If everything is a bit vague, there is no need to sharpen it. Any wish to get a better look can be let go.
  - id: doing-or-happening
    role: cue
    wordings:
      - A thought that comes by itself is just happening, and needs no dropping.
      - Thinking may go on all by itself. If you find you are pushing it along on purpose, only the pushing needs to stop.
      - When it is unclear whether you are doing something or it is just happening, there is no need to decide. It can count as happening.
  - id: unwelcome
    role: cue
    wordings:
      - Something unwelcome can be here, and so can your dislike of it.
      - If a hard feeling visits, you do not have to work on it. If it becomes too much, you can look around or stop.
      - You are not required to be accepting, either. If the mind is grumbling about something, the grumbling can run its course.
  - id: pleasant
    role: cue
    wordings:
      - If this happens to be pleasant, you are not in charge of its upkeep.
      - A quiet spell may come along, and with it a plan to make it last. The plan can go, and the quiet can do as it pleases.
      - Any ease that shows up came without being sent for. It is free to stay or leave on the same terms.
  - id: drowsy
    role: cue
    wordings:
      - If drowsiness comes, it is one more thing that is allowed to happen.
      - The mind may dim, and thoughts may stop making much sense. There is no brightness you are obliged to keep up.
      - You might be getting sleepy, now that so little is being asked. That can take its course, and so can a sudden return of alertness.
  - id: doubt
    role: cue
    wordings:
      - Wondering whether this is really meditation can happen too, and go unanswered.
      - It may seem that there must be more to it than this. That suspicion is very common, and you can leave it uninvestigated.
      - If you are trying to work out how well you are doing nothing, you can take a break from that as well.
  - id: restless
    role: cue
    wordings:
      - Restlessness can buzz away as it likes, and the body can shift.
      - An urge to get on with something may come and go. You need not subdue it, and keeping still was never a rule.
      - Having no task can be surprisingly itchy. The itch for something to do can be here, without your finding it a project.
  - id: no-watching
    role: cue
    wordings:
      - You are not on watch, so there is nothing you could miss.
      - If you have taken up a post at the back of the mind, observing everything, that shift is over too.
      - A long time may pass with no effort noticed and none dropped. That is a perfectly good way for this to go.
  - id: will-not-drop
    role: cue
    wordings:
      - Whatever will not drop was never yours to drop, so let it run.
      - Trying hard to stop trying is a well known tangle. You can leave it tangled, exactly as it is.
      - Some effort keeps going out of sheer habit. If it does not let go easily, nothing further is asked of you.
  - id: old-habits
    role: cue
    wordings:
      - If some other technique starts up by itself, it can run by itself.
      - You may catch yourself arranging a proper meditation, with the right sort of calm. The arranging can stop wherever it has got to.
      - Perhaps you are waiting for something to come of all this. If the waiting is deliberate, you can give it up.
  - id: time
    role: cue
    wordings:
      - Time is passing without your help. It does not need counting.
      - You may wonder how long is left. The wondering can come and go, and the end will arrive regardless.
      - There is no next stage to get ready for. It goes on like this.
  - id: sounds
    role: cue
    wordings:
      - Sounds get heard whether or not you listen. That is all taken care of.
      - A noise may take over for a moment. It can have the place for as long as it likes.
      - These words need no following. They can go by with everything else.
  - id: body
    role: cue
    wordings:
      - The body is running itself, as it usually does. You can leave it to its work.
      - A twitch or a stretch may happen. Nobody has to approve it first.
      - If you have been holding a meditative pose, the holding is optional. You can be any shape.
  - id: good-ideas
    role: cue
    wordings:
      - A very good idea may turn up. You are under no obligation to keep it.
      - The mind might start explaining this practice to someone. The lecture can run on, or trail off.
      - Perhaps something seems about to make sense. It can get there alone, or not at all.
  - id: commentary
    role: cue
    wordings:
      - Some part of you may be naming everything that happens. If it does so by itself, that is fine.
      - Opinions about this will come and go. None of them has to be acted on.
      - The mind may announce that now it has got it, and then that it has lost it. Both announcements can pass.
  - id: starting-again
    role: cue
    wordings:
      - Effort tends to creep back, being so used to the job. It can be let off again.
      - You may drop the same thing twenty times. The twentieth is no worse than the first.
      - There is no getting back on track here. There was never a track.
  - id: ordinary
    role: cue
    wordings:
      - This may feel just like sitting around. It does not have to feel like more.
      - Nothing is being built up, so nothing can be knocked over. Carry on as carelessly as you like.
      - If it is dull, it can be dull. Nobody is in charge of the entertainment.
  - id: moods
    role: cue
    wordings:
      - A mood may drift in for no reason. It does not need one.
      - Old memories sometimes wander through when the door is open. They know the way out, and you can stop if one troubles you.
      - You might feel quite different from a minute ago. That happened without you, and so can whatever is next.
  - id: half-finished
    role: cue
    wordings:
      - A thought may break off in the middle. You do not owe it an ending.
      - Perhaps you have forgotten what you were just thinking. It can stay forgotten.
      - A question may be left hanging. It will come to no harm there.
  - id: near-and-far
    role: cue
    wordings:
      - The world may seem close and detailed, or rather far off. If far off is unpleasant, move, and take in the room.
      - Sometimes there is a lot going on, and sometimes hardly anything. You are not setting the amount.
      - The outside may take over for a while, and then the inside. They can sort out their own turns.
  - id: with-thoughts
    role: apply
    purpose: Let the listener's thoughts run by themselves, with no effort to solve, follow or stop them.
    words: 46
    wordings:
      - The day's questions may come and go as they please. If you find yourself working on them deliberately, you can let the work drop.
      - Whatever you have been thinking about can carry on without your help. You do not have to follow it, finish it, or show it the door.
      - The mind may have plenty to say about what is going on for you. Let it talk, and drop any effort to move it to a better subject.
      - situation: I cannot stop worrying about what is going to happen / nervous about tomorrow / dreading my exam or interview / anxious about my presentation / waiting for results and fearing the worst
        text: The worry may keep running ahead, and you do not have to chase it or call it back. If you find you are planning on purpose, that much can stop for now.
      - situation: I keep replaying a fight and what I should have said / we had a big fight / had a row with my partner / fell out with my sister
        text: The scene may play again without being asked. It can do that by itself. If you notice that you are writing new lines for it, you can put down the pen.
      - situation: I am so hard on myself and never feel good enough / I feel like a failure / I'm not good enough / I feel so guilty about what I did / I said something stupid
        text: The critic may turn up and find very little here to inspect. It can make its remarks anyway. Any effort to defend yourself, or to improve, can drop.
      - situation: I keep doing sums in my head about money and debt / can't afford the rent / I'm in debt
        text: The figures may keep adding themselves up, and they may need real attention later. For now, any arithmetic you are doing on purpose can be left unfinished.
      - situation: I'm stuck and no ideas come / writer's block / staring at a blank page
        text: You may catch yourself fishing for an idea, even now. When you notice that effort, let it drop. If something turns up by itself, it can, and so can nothing.
      - situation: I can't decide what to do / torn between two options / should I or shouldn't I
        text: The choice may keep coming up, and that is allowed. If you notice that you have started working on it, let the work drop. It can go on being undecided by itself.
  - id: with-the-body
    role: apply
    purpose: Let the listener's body be as it is, with no effort to relax, fix or monitor it.
    words: 46
    wordings:
      - Your body feels some way or other today, and it can go on doing so. If you notice an effort to adjust the feeling, you can let that effort lapse.
      - Whatever is going on in your body needs no supervision just now. It may come to the front or fade from notice, and you can allow either.
      - Your body may still be carrying the day you have had. It can tighten, loosen or shift about, with no instructions from you at all.
      - situation: I am completely worn out and too tired to try / no energy / shattered after a bad night / burned out
        text: Being too tired to try is no obstacle here. The heaviness can be as heavy as it is, and any effort to rally can be let go.
      - situation: I am in pain and tired of trying to manage it / my back aches / I have a headache / my knee is sore / bad cramps
        text: Pain may draw attention, and attention may slide off again. You do not have to manage either movement. Change position whenever you want, and stop if this makes it harder.
      - situation: my stomach and shoulders are tight and will not relax / I feel sick with nerves
        text: You may have been telling the tightness to let go for some time now. You can stop asking. It is allowed to stay, and allowed to change its mind.
      - situation: I have been trying to fall asleep for hours / wide awake at 3am / insomnia
        text: Trying to sleep can be tiring work, and you can resign from it. Awake, half awake or somewhere else, whatever happens next can be left to happen.
  - id: with-mood
    role: apply
    purpose: Let the listener's mood be there or change, with no effort to improve, keep or understand it.
    words: 46
    wordings:
      - The mood you arrived in can stay, shift or leave in its own time. If you find yourself trying to manage it, you can let that go.
      - A feeling does not have to be understood right now. It can be as large or as small as it happens to be.
      - How you feel about things may change while you are here, or it may not. You can drop any effort to nudge it one way or the other.
      - situation: I feel heavy and sad after losing something that mattered / there has been a death in the family / my dog died / it's the anniversary and I miss her / heartbroken since the breakup
        text: Sadness may come near, and it may go off for a while. You do not have to hold it together or feel it properly. If it gets too heavy, you can stop and look around.
      - situation: I am angry and everyone tells me to let it go / it's so unfair and I'm fuming / I'm so annoyed with them
        text: The anger does not have to go anywhere. It can be hot for as long as it is hot. Only the work of stoking it, or of holding it down, can drop.
      - situation: I feel alone and wish I had someone around / no company for days / I have no friends here
        text: The wish for company may be here, and it is a reasonable wish. You need not talk yourself out of it. It can come and go along with everything else.
      - situation: something wonderful happened and I am buzzing with it / they offered me the job, I'm thrilled / I passed and I'm celebrating
        text: The delight can bounce around as much as it wants. You do not have to settle down, or make the most of it. It seems to know what it is doing.
  - id: with-the-pull
    role: apply
    purpose: Let attention be pulled wherever it goes, and drop the effort to bring it back.
    words: 46
    wordings:
      - If something from your day keeps pulling at you, attention is free to go there. It is just as free to leave, and you need not arrange either.
      - The next thing on your list may cross your mind again and again. None of those visits is an interruption, since there is nothing here to interrupt.
      - What you came in with may keep asking you to do something about it. The asking can go on, while for now you leave it unanswered.
      - situation: I am overloaded at work and my list never ends / overwhelmed by my to do list / I can't keep up with everything
        text: Tasks may keep presenting themselves, each one urgent. They can file past in any order. If you find you are sorting them, or trying to remember them all, you can leave off.
      - situation: I spend all my time taking care of someone else / I'm a full time carer / looking after a parent with dementia
        text: When someone depends on you, part of you may always be listening out. That can go on if it does. This practice, at least, needs no looking after.
      - situation: I am so fidgety and feel I should be doing something / wired and fidgety
        text: The feeling that you should be doing something may be quite loud. It can be loud, and the body can fidget. You have no duty to make either one settle.
      - situation: I am bored and everything just feels kind of blank / feeling meh and empty
        text: Boredom does not have to be turned into something interesting. Any search for a better feeling can drop. If the blankness starts to feel far away or unreal, stop and take in the room.
  - id: release
    role: release
    wordings:
      - Even this small instruction can go now. You are free to take charge again, or to leave things be.
      - There is hardly anything to put down, since you were holding so little. Let the practice end by itself.
      - That is enough doing nothing, officially at least. Your attention is yours to use however you like.
