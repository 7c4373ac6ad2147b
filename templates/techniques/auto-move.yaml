id: auto-move
name: Auto Move
summary: Make a small, easy movement, and notice how much of it happens by itself.
labels: []
avoid: [imagery]
examples:
  - I want a meditation where I can move
  - sitting still is impossible for me, can I sway or something
  - auto move please
  - a moving meditation I can do in my chair
  - I focus better when my hands are doing something
  - something with gentle movement I can do standing up
  - id like to let my body move on its own
  - can I fidget and still meditate
  - mindful movment but nothing like yoga
  - I want to stop overthinking every move and let my body lead
tips:
  - Any comfortable movement will do, seated or standing, and one finger is enough.
  - If it all feels deliberate, keep it simple and notice the moment when it changes direction.
  - Stay well within your easy range, and use a support if your balance is uncertain.
  - You are always in charge, so stop if you feel pain, dizziness or a sense of being detached.
passages:
  - id: move-and-notice
    role: teach
    wordings:
      - Begin a small, easy movement with any part of you that moves comfortably. You might turn a hand back and forth, or sway a little. [pause 6s] Let it repeat, and notice how much of it happens without your planning. Keep attending to that, and stop or change whenever you like.
      - This practice is called Auto Move. Choose a movement that costs you very little, such as sliding a thumb across a finger, or slightly turning your head. [pause 6s] As it continues, feel how the body handles the details by itself. Stay with that feeling, and skip anything that hurts.
      - In whatever position you are in, let something move gently to and fro. A finger, a foot or a shoulder will do, as long as it is comfortable. [pause 6s] You chose to start, but you hardly have to run it. Notice it carrying on, and return to that whenever you drift.
      - Find some part of you that is easy to move, and set it going, a little way and back. [pause 6s] After a few rounds, it hardly needs telling. Notice the ways it runs by itself, and keep noticing them. Keep it comfortable, and stop when you like.
      - Here you meditate while moving. Rock slightly, or make any small motion that you can repeat with ease. [pause 6s] You supply the idea, and the body supplies the details. Feel it doing that, round after round, and leave out anything that hurts.
  - id: find-the-automatic
    role: teach
    wordings:
      - You do not tell each muscle when to work. The timing is handled for you, much as it is when you blink. See if you can catch that at the point where the movement turns around. [pause 5s] A second of it here and there is all you need.
      - At first, watching a movement can make it feel stiff and deliberate. Keep it simple, and let it get a little boring. [pause 5s] Somewhere in the repetition, you may find a stretch that runs without instructions. That ordinary ease is what you are looking for.
      - Consider how little of this you actually decide. The exact speed, the curve of the path and the small corrections all arrive ready made. Pick one of those to notice for a few rounds. [pause 6s] Nothing mysterious has to happen, since this is how bodies usually work.
  - id: let-it-vary
    role: teach
    wordings:
      - The movement may want to change, growing slower or smaller, or passing to another part of you. You can let it, within what is comfortable and steady. You always have the last word. If you feel dizzy or detached, come to a stop and look around.
      - There is no correct shape for this, and no need to be graceful. Let the rhythm vary as it likes. If it pauses, wait a little, or begin again on purpose. Should anything hurt or feel strange, make it smaller, or rest against something firm.
      - See if you can give the movement a little more freedom, while keeping well inside your easy range. It might wander, or dwindle to almost nothing. [pause 4s] Either is fine to follow. You can take over at any moment, and you can stop if it feels odd or unsteady.
  - id: recap
    role: recap
    wordings:
      - Start a small, comfortable movement, and let it repeat. Notice the ways it happens by itself, and stop whenever you want.
      - As before, set some part of you gently moving. Leave the details to the body, and feel it taking care of them.
      - Your body knows this one already. Move a little, within your easy range, and stay with the sense of the movement running on its own.
  - id: one-round
    role: cue
    wordings:
      - Follow one whole round of the movement, out and all the way back.
      - See if you can stay with the moving part continuously for a few seconds. The middle of the movement is the easiest bit to miss.
      - Let this one small motion have the front of your attention. Sounds and thoughts can go on around it, as they will.
  - id: the-turn
    role: cue
    wordings:
      - Notice the place where the movement turns around without being told to.
      - At each end there may be a tiny pause, and then the return begins. See whether you arranged that, or simply found it happening.
      - You might take an interest in how the motion slows before changing direction. The body works out the braking very nicely by itself.
  - id: small-helpers
    role: cue
    wordings:
      - What else is quietly adjusting so that this one part can move?
      - Other muscles are probably helping, though you never asked them. See if you can feel one joining in, a little way from the movement.
      - While one part moves, the rest of you keeps its balance. Notice any small shifts of weight that are being made on your behalf.
  - id: less-effort
    role: cue
    wordings:
      - See how little effort this movement needs in order to keep going.
      - If you are gripping anywhere, perhaps in the jaw, check whether the movement needs that. It may run just as well without.
      - Try doing a bit less of it yourself. Let weight and habit take on whatever share of the work they can.
  - id: smaller
    role: cue
    wordings:
      - You could let the movement shrink until hardly anyone would see it.
      - Try half the size for a while, if you like. A very small motion can have just as much going on inside it.
      - If the moving part is tiring, let it do less, or hand the job to another. Even blinking is enough to practice with.
  - id: own-pace
    role: cue
    wordings:
      - Let the body choose the tempo, and find out what it picks.
      - The rhythm may quicken or dawdle without consulting you. As long as it is comfortable, you can go along with it.
      - If you have been keeping strict time, you can let the beat loosen. Each round may come out slightly different from the last.
  - id: awkward
    role: cue
    wordings:
      - A jerky movement happens by itself just as much as a smooth one.
      - There may be wobbles, catches or uneven patches. See if they can be part of it, with no need for tidying.
      - If you feel a little silly, that feeling can come along for the ride. This movement does not have to look like anything.
  - id: wandering
    role: cue
    wordings:
      - If your mind left and the movement continued, that was it running itself.
      - When you find you have been thinking, check what the body did meanwhile. Join it if it is still moving, or start it up again.
      - Attention goes off now and then, and that is expected. The feel of the next small motion is an easy place to rejoin.
  - id: doubt
    role: cue
    wordings:
      - If it all feels deliberate, look for one detail you did not choose.
      - You may suspect that you are simply doing this yourself. You are, and much of the doing is automatic, which is the part to notice.
      - There is no special state to wait for. If the movement feels as ordinary as stirring a cup of tea, you have the idea.
  - id: drowsy
    role: cue
    wordings:
      - If you grow sleepy, make sure you are well supported before going on.
      - Drowsiness may slow the movement almost to nothing. You can let it, or make it a little larger if you want to stay alert.
      - When the mind gets hazy, one fingertip may be all you can keep track of. If you are standing, you might sit or lean on something.
  - id: restless
    role: cue
    wordings:
      - Any spare energy is welcome to go into the movement for a while.
      - If you are itching to do something else, let the motion be a bit brisker. Notice how readily the body finds the new rhythm.
      - A fidget may break in, a scratch or a shuffle that you never planned. That is a fine example of moving by itself.
  - id: stillness
    role: cue
    wordings:
      - If the movement comes to rest, see whether another begins by itself.
      - You might pause on purpose for a few seconds. Small motions often carry on anyway, such as a blink, a swallow or a slight sway.
      - A still spell is allowed to be part of this. When moving starts again, try to be there for the very first stir.
  - id: enjoy
    role: cue
    wordings:
      - If any part of this motion feels good, let yourself enjoy it.
      - There may be a modest pleasure in moving with nowhere to get to. See if you can find it, perhaps in the easiest part of the swing.
      - It took a long time to learn even a motion this simple. You might appreciate how little it asks of you now.
  - id: in-charge
    role: cue
    wordings:
      - Check that this is still comfortable, and change it if it is not.
      - The movement is yours, even when it runs by itself. If you feel distant from it, stop on purpose and press against something solid.
      - You can call a halt whenever you choose. Pain or dizziness is a good reason, and so is having had enough.
  - id: contact
    role: cue
    wordings:
      - The movement may brush against cloth, or stir the air. Those small touches arrive unplanned.
      - Notice where the moving part meets something still. The pressure there adjusts itself.
      - Does this motion make any sound? If so, listen to it keep time.
  - id: another-part
    role: cue
    wordings:
      - You might pass the movement to some other part of you. Notice how it knows what to do straight away.
      - Try the same motion on the other side, if that is comfortable. It will have its own accent.
      - Let a second small movement join the first. They may fall into step without being told.
  - id: slow
    role: cue
    wordings:
      - Let it go very slowly for a few rounds. It may turn out to be made of tiny steps.
      - At half speed, there is more to feel. The body still does the steering.
      - Find the slowest pace that keeps itself going. Then leave it there.
  - id: weight
    role: cue
    wordings:
      - Part of each round may be downhill. Enjoy the stretch that gravity does for you.
      - Feel the weight of whatever is moving. It carries a little way by itself, like a swing.
      - One half of the motion is probably easier than the other. Notice which.
  - id: path
    role: cue
    wordings:
      - The path may be a line, a curve or a lopsided loop. Find out what is being drawn.
      - How far does it go each time? Something settles that, with no measuring.
      - If the motion has wandered from where it started, let it stay wandered. It may know a better route.
  - id: whole-body
    role: cue
    wordings:
      - Widen your attention to the whole of you, with one part stirring. Most of it is still.
      - The motion may send a faint ripple a long way. How far off can you feel it?
      - Let the room be in your awareness too. Here is a place, and someone in it, moving a little.
  - id: starting
    role: cue
    wordings:
      - Stop for a moment, and then decide to go on. Notice how little you had to specify.
      - Just before each round, there may be a slight gathering. See whether you can feel it coming.
      - You give the general idea, and the body fills in the rest. Give it a slightly different idea, and feel it oblige.
  - id: character
    role: cue
    wordings:
      - This movement may have a character by now, lazy or busy or playful. You did not assign it one.
      - Nobody else would do this in quite the same way. It is as much yours as your handwriting.
      - If the motion wants a small flourish, allow it. If it wants to be plain, allow that.
  - id: thoughts-move
    role: cue
    wordings:
      - Thoughts turn up unplanned, much as the motion does. Let both run, and stay nearer to the motion.
      - A blink or a glance may happen along the way. You did not schedule those either.
      - If you have begun counting the rounds, the count can lapse. The movement does not need to know.
  - id: bigger
    role: cue
    wordings:
      - If there is room and it is comfortable, let the motion grow a little. Notice what else joins in.
      - Try changing direction. After a clumsy round or two, it may run itself again.
      - Let the movement choose between large and small. It may take a while to make up its mind.
  - id: moving-with-thoughts
    role: apply
    purpose: Let the listener's thoughts go on in the background while a small movement runs by itself.
    words: 46
    wordings:
      - What is on your mind can carry on while the body moves. Notice that the movement keeps finding its way, without any help from your thinking.
      - The rest of your day may involve all sorts of decisions. This small motion needs almost none, so let it make its own way for a while.
      - When thoughts turn to what is going on for you, let them run behind the movement. Feel the next round begin, before you have planned it.
      - situation: I am nervous about something ahead and keep planning every detail / nervous about tomorrow / dreading my exam or interview / anxious about my presentation / waiting for results and fearing the worst
        text: The mind may be trying to plan every step of what is coming. Meanwhile, here is a movement going along with no rehearsal at all. Stay with that for a few rounds.
      - situation: I cannot stop going over a fight we had / we had a big fight / had a row with my partner / fell out with my sister
        text: The quarrel may go back and forth in your head. Let something in the body go back and forth too, more slowly, and give that one your attention.
      - situation: I criticize everything I do and feel so clumsy / I feel like a failure / I'm not good enough / I feel so guilty about what I did / I said something stupid
        text: If a voice is finding fault, it may have notes on this movement too. Let it talk, and feel how the body carries on, quietly competent, without waiting for approval.
      - situation: money is tight and I keep turning it over in my mind / can't afford the rent / I'm in debt
        text: Money troubles can keep the mind working long after it has anything new to add. Let that go on in the background, and follow one easy motion that needs no working out.
  - id: moving-as-you-are
    role: apply
    purpose: Let the listener's body, as it is today, set the size and pace of the movement.
    words: 46
    wordings:
      - Let the energy you have today set the size of the movement. Notice how it finds a range that suits it, with little advice from you.
      - Your body knows something about the day you have had. Let it choose the pace, and feel the small adjustments it makes along the way.
      - Whatever you notice in your body can be included as you move. See whether the motion changes around it, and keep to what is comfortable.
      - situation: I am so tired that even moving feels like effort / no energy / shattered after a bad night / burned out
        text: With so little energy, one fingertip is plenty. Let it lift slightly and come down under its own weight. The coming down, at least, is done for you.
      - situation: I am sore and some movements really hurt / my back aches / I have a headache / my knee is sore / bad cramps
        text: Choose somewhere well away from what hurts, even if that leaves only a finger or a blink. Let that part move in its own easy way. If the pain grows, be still instead.
      - situation: I am tense all over and my stomach is tight / I feel sick with nerves
        text: The tight places can stay as they are. Find a part that is still fairly free, perhaps a wrist, and let it rock by itself. Nothing is being stretched or worked loose.
      - situation: I am tossing and turning and cannot fall asleep / wide awake at 3am / insomnia
        text: If the body will not lie still, give it something very small to do. A thumb might stroke the sheet, over and over, at whatever pace it drifts into.
  - id: moving-with-mood
    role: apply
    purpose: Let the listener's mood shape a small movement, without performing it or changing it.
    words: 46
    wordings:
      - People move differently in different moods, and yours may show. Let it color the speed and the weight, and notice how that happens without your arranging it.
      - Whatever you are feeling today can have a say in this movement. Keep it small and comfortable, and see what sort of rhythm turns up.
      - You do not need words for how you are feeling right now. Let the body go on moving, and notice whether it has its own way of putting things.
      - situation: I feel sad and heavy after a loss / there has been a death in the family / my dog died / it's the anniversary and I miss her / heartbroken since the breakup
        text: People have always rocked a little when they are sad, without being taught. If something like that comes, let it be as slow as it wants. You can also just be still.
      - situation: I am so angry I feel like I could burst / it's so unfair and I'm fuming / I'm so annoyed with them
        text: Anger may put some force into the movement. Keep it small and safe, perhaps a hand curling and opening. Notice how the opening comes around each time, without much deciding.
      - situation: I am lonely and could really use a hug / no company for days / I have no friends here
        text: If you are missing company, you might let one hand move slowly along the other arm. It is no replacement for a person, but the hand often knows how to be kind.
      - situation: I got good news and I feel like dancing / they offered me the job, I'm thrilled / I passed and I'm celebrating
        text: Good news has a way of getting into the limbs. If a bounce or a lilt turns up, let it in, and enjoy how little you had to do with it.
  - id: moving-through-the-pull
    role: apply
    purpose: When something pulls the listener away, rejoin the movement that carried on without them.
    words: 46
    wordings:
      - When something from your day draws you off, the movement may go on without you. Each time you return, notice how well it managed while you were away.
      - Whatever is waiting for you may keep calling for your attention. Let it call, and feel one more round of this motion taking care of itself.
      - What you came in with may pull you into thought again. When it does, find the part of you that is moving, and go along with it.
      - situation: I have too much to do and it all depends on me / overwhelmed by my to do list / I can't keep up with everything
        text: When everything seems to need managing, here is one thing that mostly runs itself. If the tasks call you away, come back and watch it getting on without supervision.
      - situation: I am a caregiver and always doing things for someone / I'm a full time carer / looking after a parent with dementia
        text: Your body may spend much of its time moving for someone else. This motion is for nobody, and gets nothing done. When concern pulls you off, it is here to come back to.
      - situation: I am restless and my leg will not stop jiggling / wired and fidgety
        text: If some part of you is already jiggling, it has started the practice without you. Let it carry on, and feel how it keeps its own time, speeding up or slowing down.
      - situation: I feel dull and numb and checked out / feeling meh and empty
        text: When you feel dull, choose a movement with some texture, like fingers rubbing on cloth. Do it quite deliberately at first. If you feel far away, keep it deliberate, and look around as you go.
  - id: release
    role: release
    wordings:
      - Let the movement slow, and come to rest in its own time. Feel where it leaves you.
      - You can bring the motion to a stop now. Notice your weight settling onto whatever supports you.
      - Allow one more round, and then let that part of you be still. It has done enough.
