id: rest
name: Rest
summary: Find what is already quiet or at ease, and stay with it.
labels: [rest]
avoid: [imagery]
examples:
  - I'd like the rest technique
  - can we focus on restful states
  - help me find the quiet between my thoughts
  - I want to soak in whatever is already relaxed
  - see rest hear rest feel rest please
  - overstimulated, I just want blankness and quiet
  - something soothing where I notice stillness
  - show me how to find a calm spot in my body
  - soft gaze and loose muscles kind of practise
  - too much input today, want to pay attention to peace and quiet
tips:
  - Rest can be as small as one loose finger, and the whole of you need not be calm.
  - You can find rest that is already there, or make some by loosening a muscle or softening your gaze.
  - If the inner kinds of rest feel strange, keep your eyes open and use the support under your body.
  - Notice the quiet just after a fan or a refrigerator switches off.
passages:
  - id: find-rest
    role: teach
    wordings:
      - In this practice, you look for whatever is already restful. It could be a loose muscle, a patch of quiet, or a soft, unfocused view. [pause 4s] When you find one, say to yourself, rest, and enjoy it for a few seconds. Then find it again, or find another.
      - Somewhere in you, something is doing very little. Perhaps a hand is lying still, or there is a gap between sounds, or your gaze has softened. [pause 4s] Note it as rest, and stay there for several seconds. Repeat that at an easy pace, and leave anything busy in the background.
      - You might let your shoulders drop a little, and notice the ease that follows. [pause 4s] That is rest, and so is quiet, and so is a blank or blurry view. Choose any of these, name it rest, and linger a few seconds. Keep choosing, while everything else does as it likes.
  - id: three-senses
    role: teach
    wordings:
      - Each sense has its own kind of rest. For sight, it is a gaze that holds on to nothing. For hearing, it is quiet around you, or a lull in your thoughts. For the body, it is relaxation, or a place that no emotion is stirring. One word serves for all.
      - There are several places to look. Behind closed eyes, there is a plain field of dark and light, and an open, unfocused gaze works as well. Between sounds, there is quiet. In the body, there are muscles off duty, and perhaps some emotional peace. You can move among these freely.
      - Rest is easy to overlook, since it makes no fuss. It may be a mind with no pictures in it just now. It may be the moment after a sentence ends. It may be a leg with nothing to carry. Try a few kinds, and favor whichever comes most easily.
  - id: find-or-make
    role: teach
    wordings:
      - You can find rest, and you can also make a little. Unclench your teeth, or let your eyes stop focusing, and notice what that leaves. If nothing loosens, there is no need to insist. Some other place may be at ease already, and a small amount is enough.
      - Rest and unrest can be here together. Your thoughts may be racing while your feet are perfectly quiet. You do not have to settle the busy part first. Let it run, off to one side, and keep taking an interest in the part that is still.
      - When rest is hard to find, you might invite some. Lift a finger slightly, and let it fall. [pause 4s] Notice the moment the effort stops. Rest like that may last only seconds, which is long enough to name it. When it fades, let it, and look for another.
  - id: recap
    role: recap
    wordings:
      - As before, find something restful, such as a soft gaze, a quiet gap, or a loose muscle. Name it rest, and stay a few seconds.
      - You know this one. Notice ease or quiet in any sense, label it rest, and let the busy things carry on in the background.
      - Look for rest in sight, sound or body, or make a little by loosening something. Note it, linger there, and repeat.
  - id: easiest-place
    role: cue
    wordings:
      - Which part of you is working least right now? Spend a few seconds there.
      - Look for a place that has no complaints, an elbow perhaps, or an earlobe. Plain comfort like that counts as rest.
      - Somewhere, a muscle is already loose without your help. Find it, and call it rest.
  - id: soft-view
    role: cue
    wordings:
      - You might let your gaze go wide and a little blurry. With nothing to pick out, seeing can be rest.
      - If your eyes are closed, notice the plain dark or brightness there. If they are open, let them settle on nothing in particular.
      - Let light arrive without making it into things. That soft view is rest.
  - id: outer-quiet
    role: cue
    wordings:
      - Listen for the direction with the least sound in it. Let your hearing settle there.
      - Even a noisy place has thin spots. When a sound dies down, notice the quiet it leaves, and name it rest.
      - There may be some quiet behind the sounds around you. See if you can listen to that, while they come and go in front.
  - id: inner-quiet
    role: cue
    wordings:
      - Between one thought and the next, there may be a short gap. That is rest.
      - You might listen at the place where your inner talk usually happens. If nobody is speaking just now, enjoy that for as long as it lasts.
      - Even a talkative mind comes to the end of a sentence. When yours does, notice the lull, however brief it is.
  - id: loosen
    role: cue
    wordings:
      - See if your forehead is doing more than it needs to. Let it do less, and notice the difference.
      - You might let your tongue lie loose in your mouth. Note any ease as rest.
      - If you find a muscle holding on, offer it the chance to stop. Whatever loosens, even slightly, stay there for a few seconds.
  - id: support
    role: cue
    wordings:
      - Something is holding you up. See if you can give it a little more of your weight.
      - Notice where your body meets what is under it. Wherever you are being carried, some muscle has nothing to do, and that is rest.
      - Let your arms weigh what they weigh. The ease of not lifting them is a kind of rest you can feel.
  - id: emotional-peace
    role: cue
    wordings:
      - Check a place where emotions often show, like the throat or belly. If it is peaceful now, note rest, and if it is busy, try elsewhere.
      - A moment with no particular emotion is easy to miss. If this is one, call it rest.
      - Even a strong mood seldom fills the whole body. Find somewhere it has not reached, and notice how that place feels.
  - id: linger
    role: cue
    wordings:
      - When you find some rest, stay until you know its texture. Is it warm or cool, heavy or light?
      - Try keeping to one restful spot for several labels. Get to know it well.
      - Notice how far the ease extends, and where it shades into something else. Then settle in the middle of it, and say rest again.
  - id: wandering
    role: cue
    wordings:
      - If thought carried you off, no harm is done. Look for the nearest quiet thing.
      - Busy things are better at getting attention than quiet ones. When one has caught you, let it keep going, and find some rest beside it.
      - You may have been elsewhere for a while. Check whether something relaxed in your absence, and pick up from there.
  - id: drowsy
    role: cue
    rousing: true
    wordings:
      - Rest can shade into sleepiness. If you would like to stay clear, open your eyes a little, and say the label more crisply.
      - If you are getting hazy, notice exactly where the heaviness is. It may be restful too.
      - See if a small, bright part of you can keep noticing while the body takes it easy. Whispering the word rest may help.
  - id: doubt
    role: cue
    wordings:
      - Wondering whether this counts? If it is quieter than what surrounds it, it counts.
      - Rest may feel like nothing much, and you might suspect you are missing something. Nothing much is what you are looking for.
      - If you cannot find any rest, you have not failed. Look for the least busy thing on offer, and let that be enough.
  - id: restless
    role: cue
    wordings:
      - If you need to move, go ahead. Afterward, notice the moment when the movement settles.
      - One part of you may be itching to get on with things. Let it itch, and see whether your heels are in any hurry.
      - Stillness does not always feel comfortable. If it makes you uneasy, open your eyes, shift a little, and notice something solid beneath you.
  - id: no-grasping
    role: cue
    wordings:
      - When a restful moment ends, let it end. You can look for another.
      - You may catch yourself working hard at relaxing. See what happens with half the effort, and be content with the rest you already have.
      - If the ease is pleasant, go ahead and enjoy it. There is no need to make it deeper or to make it last.
  - id: two-together
    role: cue
    wordings:
      - You might try two kinds of rest together, such as a soft gaze and loose hands. One label covers both.
      - If ease is showing up in several places, let your attention widen to hold them all. If one place is plenty, keep to one.
      - Can you notice quiet and relaxation at the same time? Try it lightly.
  - id: returning
    role: cue
    wordings:
      - Go back to the most restful thing you have found so far. It may still be there.
      - A quiet place can be visited as often as you like. It does not wear out.
      - You may have a favorite kind of rest by now. Have some more of that.
  - id: after-effort
    role: cue
    wordings:
      - Tighten some comfortable muscle very slightly, and then stop. What follows is rest.
      - After each label, there is a moment with nothing to do. That moment qualifies.
      - When this voice stops, something else can stop too. [pause 3s] That was the effort of listening.
  - id: still-things
    role: cue
    wordings:
      - Most of the things around you are not doing anything. You can keep them company.
      - Notice that you are not going anywhere. Simply staying put has a feeling, and you can call it rest.
      - Somewhere in the body, nothing has moved for a good while. Enjoy that stillness without disturbing it.
  - id: absence
    role: cue
    wordings:
      - Think of some bother that is not here just now, a thirst perhaps, or a chill. Its absence is a kind of rest.
      - For this second, nobody is asking you a question. Notice what that is like.
      - The mind may have no pictures on show at the moment. A blank like that can be noted as rest.
  - id: spreading
    role: cue
    wordings:
      - Ease in one place is sometimes catching. Check whether it has reached the place next door.
      - Start from a spot that is loose, and go slowly outward. Stop wherever the looseness stops.
      - A small rest is as real as a large one. Let this one be whatever size it is.
  - id: warmth
    role: cue
    wordings:
      - Warmth may have gathered somewhere while you kept still. If it is restful, give it the label.
      - A relaxed place can feel heavy, or it can feel like almost nothing. Which kind have you got?
      - Find somewhere that is neither too warm nor too cool. There is nothing to do about it, which is the pleasure.
  - id: slower
    role: cue
    wordings:
      - Let the labels come farther apart. One rest can last a long time.
      - You might say the word more slowly, so that it sounds like what it means. Then leave a gap.
      - If the label has become the noisiest thing here, do without it. Take it up again when you need it.
  - id: interrupted
    role: cue
    wordings:
      - A noise or a thought may break in. Afterward, notice how the quiet closes over again.
      - When rest gives way to something busy, that is just the next thing. It has spoiled nothing that came before.
      - As you settle, a stray feeling may take the chance to come up. Let it be, and keep to whatever is calm beside it.
  - id: waiting
    role: cue
    wordings:
      - You need not go looking this time. Stay put, and let some quiet come to your notice.
      - For a moment, expect nothing. Not waiting for anything is a rest of its own.
      - A pause is coming after these words. It is all yours.
  - id: room-around
    role: cue
    wordings:
      - There is empty space around you, with nothing happening in it. Let your attention lie there.
      - Every sound has some silence at its edges. Keep to the edges.
      - A busy spot in the body has calmer country around it. Go out to where it is calm.
  - id: thoughts
    role: apply
    purpose: Invite the listener to notice the small gaps in their thinking about what is on their mind, and to note them as rest.
    words: 46
    wordings:
      - The mind may not have finished with the day, and it can keep talking. Listen for the small pauses it leaves, and note each of those as rest.
      - Thoughts about whatever is waiting for you can carry on in the background. See if there is some quiet just before or after one, and linger there.
      - The things you have been thinking over do not fill every second. When a gap comes, however short, call it rest and stay while it lasts.
      - situation: I am anxious about what is going to happen tomorrow / nervous about tomorrow / dreading my exam or interview / anxious about my presentation / waiting for results and fearing the worst
        text: Your mind may keep going ahead to check on what is coming. Meanwhile, some part of your body has not heard the news. See if you can find that part, and note it as rest.
      - situation: I had a fight with someone and keep going over it / we had a big fight / had a row with my partner / fell out with my sister
        text: The quarrel may still be going on in your head, with you speaking both parts. Now and then, neither side is saying anything. Notice that lull, and call it rest.
      - situation: I am being really hard on myself and feel not good enough / I feel like a failure / I'm not good enough / I feel so guilty about what I did / I said something stupid
        text: If a critical voice is at work, you do not have to win against it. Let it talk while you find one comfortable place in your body. That bit of rest does not have to be earned.
      - situation: I am worried about rent and how to afford everything / can't afford the rent / I'm in debt
        text: Money trouble is real, and it can keep you braced even when there is nothing to do. See if your hands can loosen, just for now. Any ease you find there is rest.
  - id: body
    role: apply
    purpose: Invite the listener to find one place in the body that is at ease, however the remainder feels.
    words: 46
    wordings:
      - Even in a tense or tired body, some part is probably quieter than the others. Find that part, and give it the word rest every few seconds.
      - What you have been doing lately may have left some muscles still at work. Let one of them ease off, and notice the rest that takes its place.
      - You may have brought a lot with you, and your body does not have to hold it all up. Notice one place that is well supported, and stay with the ease there.
      - situation: I am in pain and my whole body is tense from it / my back aches / I have a headache / my knee is sore / bad cramps
        text: Pain tends to take all the attention there is. You might look well away from it, for one small place that feels neutral. Note that as rest, and shift position whenever you need to.
      - situation: my stomach is clenched and my chest feels tight / I feel sick with nerves
        text: The tight place does not have to loosen for you to do this. Try somewhere far from it, perhaps the soles of your feet. If things are quieter there, that is your rest.
      - situation: I am exhausted and running on empty / no energy / shattered after a bad night / burned out
        text: When you are this tired, parts of you may be more than ready to stop. Notice where your body has already handed over its weight. Name that rest, as seldom as you like.
      - situation: I can't get to sleep and keep tossing and turning / wide awake at 3am / insomnia
        text: Sleep cannot be ordered, and you can leave off trying. Rest is a smaller thing, and there may be some here already, in a heavy limb or a quiet moment. Keep that company.
      - situation: my shoulders and jaw are tense / stiff and clenched from stress
        text: Muscles that have been working all day may not let go on request. See if one small part will, such as the tongue or a thumb. Note that as rest, and leave the others to follow or not.
  - id: mood
    role: apply
    purpose: Invite the listener to let their mood be, and to notice something peaceful alongside it.
    words: 46
    wordings:
      - The mood you came in with can stay just as it is. Alongside it, look for something quiet in sight, sound or body, and note that as rest.
      - Whatever you are feeling probably has stiller moments and livelier ones. When a stiller one comes, name it rest, and give it your attention for a few seconds.
      - How things are going for you may color much of this moment. See if there is one calm corner somewhere, and spend a little time in it.
      - situation: I am grieving and everything feels heavy / there has been a death in the family / my dog died / it's the anniversary and I miss her / heartbroken since the breakup
        text: Grief is tiring, and you may have been carrying it without a break. If you find a quiet spot, in your hands or in the air around you, stay a little. Resting takes nothing from what you love.
      - situation: I am furious and still worked up about it / it's so unfair and I'm fuming / I'm so annoyed with them
        text: Anger may have your jaw or fists ready for action. See if one of them will loosen a little, and notice that as rest. You can keep your opinion of what happened.
      - situation: I feel alone and wish I had somebody here / no company for days / I have no friends here
        text: When you are lonely, quiet may not feel like a friend. You might choose the rest of being supported instead, wherever something takes your weight. Notice any warmth that has gathered there.
      - situation: something wonderful happened and I am so happy / they offered me the job, I'm thrilled / I passed and I'm celebrating
        text: Happiness can be lively, and it may have a settled side as well. See if some part of you has stopped wanting anything for the moment. That contentment is rest, and you can enjoy it.
  - id: pull
    role: apply
    purpose: Invite the listener to leave whatever pulls at them in the background and come back to something restful.
    words: 46
    wordings:
      - Some unfinished matter may ask for your attention again. You can let it wait in the background while you return to something quiet or loose.
      - The other things in your life may pull you away now and then. Each time you notice, let one muscle soften, and call that softening rest.
      - Something that matters to you may keep coming to mind. Once it has had its say, look for the nearest restful thing, and settle there again.
      - situation: I am swamped with deadlines and feel guilty for stopping / overwhelmed by my to do list / I can't keep up with everything
        text: With so much to do, stopping may feel like falling behind. When a task calls, notice whether your body leans toward it. Let yourself settle back, and note that settling as rest.
      - situation: I take care of someone all day and never get a break / I'm a full time carer / looking after a parent with dementia
        text: Caring for someone can leave you always listening for the next need. If nothing is being asked this second, notice that. Even a gap that small is rest, and it is yours.
      - situation: I feel wired and restless and can't settle down / wired and fidgety
        text: You can be restless and still find rest in small amounts. Move as much as you need, and catch the instant between one movement and the next. That instant is enough to label.
      - situation: I feel kind of numb and bored with everything / feeling meh and empty
        text: If things feel blank already, choose a rest you can plainly feel. With your eyes open, you might press a hand against something solid, then let it relax. Notice the change from one to the other.
  - id: release
    role: release
    wordings:
      - You can stop looking for rest now. Whatever ease is here can stay without being watched.
      - Let the label fall away. Busy things and quiet things can share your attention again.
      - Even the small work of noticing rest can end here. Leave everything as it lies.
