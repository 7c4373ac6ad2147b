# Model-written ways of asking for each shipped note. They are indexed beside its text, because
# a beginner seldom uses a teacher's words. A note needs none to be found.
three-skills: ["What is mindfulness?", "What are the three skills?", "What does meditation train?",
  "What does being mindful mean?", "What am I actually learning here?",
  "How do concentration, clarity and equanimity go together?", "Is mindfulness a skill or a mood?"]
concentration: ["What is concentration?", "How can I improve my focus?", "How much effort should I put in?",
  "I am bad at paying attention.", "Why keep bringing my attention back?", "Trying hard to concentrate wears me out.",
  "Can focus be trained?", "Does losing focus and returning count as practice?"]
kinds-of-concentration: ["Should my focus be narrow or broad?", "Do I have to stay on a single object?",
  "My attention keeps jumping around between things.", "I feel scattered when I practice.",
  "Do I attend to one small thing or to everything?", "What does a wide focus mean?",
  "Are brief moments of attention enough?"]
sensory-clarity: ["What is sensory clarity?", "What details should I be noticing?",
  "My sensations are blurry and unclear.", "Should I analyze what I notice?",
  "What does it mean to sense something clearly?", "Why notice the location and strength of a sensation?",
  "Do I need to know the reason for a feeling?"]
detection: ["How do I notice faint sensations?", "I do not notice anything at all.", "What does detection mean?",
  "How can I catch a reaction earlier?", "How do I become aware of subtle things?",
  "I miss the small, quiet sensations.", "Should I make something up if I find nothing?"]
discrimination: ["How do I separate a feeling into its parts?", "Thoughts and feelings are all tangled together.",
  "Why split experience into pictures, talk and body?", "The emotion is too big to take in all at once.",
  "What are the strands of an emotion?", "How does breaking an experience down help?",
  "What does divide and conquer mean in meditation?"]
equanimity: ["What is equanimity?", "How do I accept a feeling?", "What does letting it be mean?",
  "I cannot stop resisting.", "Is acceptance the same as being calm?", "How do I let go?",
  "What is meant by not pushing or pulling?", "Do I have to like an unpleasant feeling?",
  "How do I let things come and go?"]
equanimity-and-action: ["Is acceptance the same as giving up?", "Will meditation make me passive?",
  "Will I become detached and emotionless?", "Should I just put up with being treated badly?",
  "Does equanimity mean not caring?", "Can I accept things and still stand up for myself?",
  "Will I lose my drive to improve my life?", "Will people walk all over me?"]
noting: ["What is noting?", "How do I note?", "How many seconds do I spend with each experience?",
  "What is the point of noting?", "What are the steps in noting?", "How is noting different from labeling?",
  "What does acknowledge mean?"]
labels: ["What are labels for?", "Do I label silently or aloud?", "How often should I label?",
  "Can I practice without the words?", "Labeling distracts me.", "What tone of voice should I use?",
  "Must I keep saying see, hear and feel?", "Why put a word on each experience?",
  "Am I labeling too quickly or too slowly?"]
missing-and-guessing: ["I cannot keep up with everything that happens.", "I am not sure which label fits.",
  "Does it matter if I make a mistake in noting?", "I notice things too late.", "Is guessing allowed?",
  "I cannot tell which sense it was.", "Do I have to catch every single thing?"]
out-and-in: ["What do Out and In mean?", "What is the difference between Feel In and Feel Out?",
  "What are the six categories?", "How do I label thinking?", "What is inner and outer experience?",
  "Why does each sense have two sides?", "Does In mean inside the body?",
  "Which things count as In and which as Out?"]
toward-and-away: ["Should I go into a difficult feeling or move away from it?",
  "Is shifting my attention a kind of suppression?", "Is it okay to ignore something unpleasant?",
  "What does turning toward mean?", "Must I face what is hard?",
  "What is the difference between turning away and avoidance?",
  "Paying attention to the difficult thing is too much."]
four-themes: ["What are the four themes?", "Are some techniques more advanced than others?",
  "How do the techniques fit together?", "Is there a sequence of stages?",
  "Do I have to master one technique before the next level?", "What are appreciate, transcend, express and nurture?"]
posture: ["How should I sit?", "Is lying down okay for meditation?", "Do I need the lotus position?",
  "Does my back have to be straight?", "May I change position during a session?",
  "What do I do with my arms and legs?", "Can I use a chair or a couch?", "Is standing allowed?",
  "I am not flexible enough to sit on the floor.", "Do I need a special hand position?"]
eyes: ["Should my eyes be open or closed?", "I do not like having my eyes closed.",
  "Is it safe to meditate while driving?", "Where should I look?", "Can I open my eyes partway through?",
  "Can I play a session behind the wheel of a car?", "Shutting my eyes makes me drowsy or nervous."]
daily-life: ["How can I be mindful during the day?", "I have no time to meditate.",
  "Can I practice at work or on the bus?", "I keep forgetting to practice.",
  "I stopped for a while and lost my streak.", "Can I practice for a few seconds while waiting in line?",
  "How do I bring this into everyday life?", "Can I be mindful while cooking, showering or cleaning?"]
unified-mindfulness: ["What is Unified Mindfulness?", "Who is Shinzen Young?", "Who invented these techniques?",
  "What is this teaching based on?", "Who wrote these notes?", "Is Zafu connected with Shinzen Young?",
  "Where does this method come from?", "Has a qualified teacher approved the content?"]
see-hear-feel-basics: ["What is See Hear Feel?", "How do I practice See Hear Feel?",
  "Where do taste and smell fit in?", "Why notice the three senses?", "Give me the instructions for See Hear Feel.",
  "What goes under see, what under hear and what under feel?"]
see-hear-feel-choosing: ["Which do I note when two things happen together?", "Do I go through the senses in order?",
  "I keep noting the same sense.", "I cannot decide what to focus on.", "I get the same label over and over.",
  "Do I need to rotate between seeing, hearing and feeling?", "There are too many things to note at once."]
see-hear-feel-thought: ["What do I do with thoughts in meditation?", "Is a thought see or hear?",
  "How do I observe my thoughts?", "Thoughts vanish when I notice them.", "A thought came up, so how do I note it?",
  "Should I follow a thought to its end?", "How do I watch thoughts without getting involved?"]
see-basics: ["What is the See technique?", "How do I meditate with sight?",
  "Can I practice if I am blind or have poor vision?", "I only see darkness and colors behind my eyelids.",
  "What counts as visual experience?", "Do I need my glasses for this?"]
see-out: ["What is See Out?", "What should I look at?", "Should I keep my gaze fixed?",
  "I keep naming the things I look at.", "My eyes get tired and dry from staring.", "May I blink and look around?",
  "Does the view have to be pretty?"]
see-in: ["What is See In?", "What are mental images?", "I have no mind's eye and cannot picture things.",
  "Images appear in my head when I meditate.", "My mental pictures are dim and vanish quickly.",
  "What if a disturbing picture comes to mind?", "Memories and scenes pop up as images."]
hear-basics: ["What is the Hear technique?", "How does listening meditation work?", "My ears ring.",
  "Can I practice if I am deaf or hard of hearing?", "What should I notice about a sound?",
  "Does silence count as hearing?", "Listening makes my tinnitus louder."]
hear-out: ["What is Hear Out?", "It is too noisy to meditate.", "Does the room have to be quiet?",
  "Traffic, a barking dog or people talking keep disturbing me.", "My house is never quiet.",
  "A sound is irritating me while I practice.", "Should I wear earplugs to meditate?"]
hear-in: ["What is Hear In?", "What is mental talk?", "The voice in my head keeps chattering.",
  "Music plays in my mind.", "I have no inner monologue.", "I talk to myself constantly in my mind.",
  "How do I listen to my thinking?", "A tune keeps looping while I sit."]
feel-basics: ["What is the Feel technique?", "How do I meditate on my body?", "Do I scan from head to toe?",
  "Some areas of my body feel numb or unsafe.", "Where in the body do I put my attention?",
  "May I skip a part of my body?", "I cannot feel much in my body."]
feel-out: ["What is Feel Out?", "What counts as a physical sensation?", "Which label is the breath?",
  "Which body sensations are easiest to start with?", "Are temperature, hunger and touch all Feel Out?",
  "Why are sensations inside my body called Out?"]
feel-in: ["What is Feel In?", "How do I find an emotion in my body?", "Is this sensation physical or emotional?",
  "I cannot name what I am feeling.", "I do not feel any emotions when I check.",
  "What does an emotion feel like physically?", "I notice butterflies, a heavy chest or a tight throat.",
  "Do I need to identify the emotion?"]
focus-out-basics: ["What is Focus Out?", "How do I meditate on my surroundings?",
  "Is there a practice that does not involve looking inward?", "Can I meditate on a walk or doing chores?",
  "How do I keep my attention on the outside world?", "When is Focus Out a good choice?"]
focus-out-grounding: ["What is grounding?", "How do I ground myself?",
  "How do I come back to the present when overwhelmed?", "Why does naming things around me help?",
  "What is a grounding exercise for when I am spiraling?", "Why touch something solid?"]
focus-out-background: ["What does leaving thoughts in the background mean?", "Should I block out my thoughts?",
  "My thoughts keep pulling me away from my surroundings.", "I am still thinking while I focus outward.",
  "Am I ignoring my problems by attending to the room?"]
rest-basics: ["What is the Rest technique?", "How do I practice Rest?", "What are restful states?",
  "Is Rest the same as relaxation?", "What do I pay attention to in Rest?", "When do I use the label rest?",
  "Is Rest just taking a nap?"]
rest-found-or-created: ["How do I relax my body?", "I cannot release the tension in my muscles.",
  "Relaxing makes me anxious.", "Do I look for rest or make it happen?",
  "Should I deliberately loosen my jaw and shoulders?", "My body stays tight when I try to let go."]
rest-amid-activity: ["I cannot find anything restful.", "Can I do Rest when I am agitated?",
  "The calm spot keeps disappearing.", "Do I have to be calm already to practice Rest?",
  "My mind is racing, so where is the rest?"]
flow-basics: ["What is Flow?", "How do I practice Flow?", "Is this the same as a flow state?",
  "How do I notice change and movement?", "Is Flow about energy or something mystical?",
  "When do I use the label flow?"]
flow-kinds: ["I cannot find any flow.", "Everything feels solid and still.", "What kinds of change count?",
  "Do vibration and pulsing count as flow?", "The sensation stays exactly the same.",
  "Is tingling or throbbing a kind of flow?"]
flow-care: ["Is Flow safe for me?", "Can I use Flow with pain or a strong emotion?",
  "Flow leaves me unsteady or dizzy.", "Who should avoid Flow?", "Things felt unreal while I followed changes."]
gone-basics: ["What is Gone?", "How do I practice Gone?", "How do I notice the moment something stops?",
  "Why pay attention to endings?", "When do I use the label gone?", "Nothing seems to end, so what do I note?"]
gone-partial: ["Does it have to disappear completely?", "It only faded a bit, so is that an ending?",
  "What is the quiet after something ends?", "How do Gone and Rest differ?", "It stopped and then started again.",
  "Does getting weaker count as vanishing?"]
gone-care: ["Is Gone safe for me?", "The Gone practice frightens or upsets me.",
  "Should I practice with endings after a loss?", "Watching things vanish feels bleak.", "Who should avoid Gone?"]
nurture-positive-basics: ["What is Nurture Positive?", "How do I practice gratitude or compassion?",
  "Is this metta meditation?", "Is this positive thinking or the law of attraction?",
  "Is there a kindness meditation?", "How do I cultivate good feelings?",
  "Can I meditate on confidence or thankfulness?"]
nurture-positive-forms: ["Which phrase or mantra should I repeat?", "I am no good at visualizing.",
  "No warm feeling comes.", "I do not believe the kind words.", "It is hard to be kind to myself.",
  "Do I have to picture anything?", "Affirmations sound hollow.", "What is a good wish to use?"]
nurture-positive-negative: ["Trying to be positive makes me feel worse.",
  "Kind wishes bring up cynical or negative thoughts.", "Must I wish well to someone who hurt me?",
  "Self-compassion practice makes me sad or annoyed.", "Part of me argues with the kind phrase."]
do-nothing-basics: ["What is Do Nothing?", "How do I practice Do Nothing?",
  "Is there a meditation with no focus and no effort?", "Is doing nothing really meditating?",
  "What are the instructions for doing nothing?", "Do I just sit and let anything happen?"]
do-nothing-dropping: ["What does dropping the intention mean?", "I am trying not to try.",
  "I cannot stop controlling my attention.", "What if I cannot let go of the effort?",
  "Does dropping mean getting rid of thoughts?"]
do-nothing-wandering: ["Is Do Nothing just daydreaming?", "Should I come back when I drift in Do Nothing?",
  "What is the point of not doing anything?", "I was lost in thought for the whole of Do Nothing.",
  "How is this different from spacing out?"]
auto-move-basics: ["What is Auto Move?", "Is there a moving or walking meditation?",
  "How can movement happen by itself?", "Is Auto Move a trance?", "Do I wait for my body to move on its own?"]
auto-move-any-body: ["Which movement should I use?", "Can I do Auto Move with a disability or an injury?",
  "I have limited mobility.", "Can I do the movements seated?", "Is a tiny movement enough?",
  "The movement makes me sore or dizzy."]
auto-move-deliberate: ["My movement does not feel spontaneous.", "I feel that I am controlling the movement.",
  "Moving gets awkward when I pay attention to it.", "I cannot find the automatic part.",
  "I get self-conscious and clumsy in Auto Move."]
worry: ["Worries come up while I meditate.", "How do I practice when I am anxious about the future?",
  "I keep planning and fretting during the session.", "Anxious thoughts interrupt my practice.",
  "I sit down and think about everything that could go wrong."]
replayed-talk: ["I replay conversations when I meditate.", "An argument keeps going round in my head.",
  "I keep thinking of what I should have said.", "While I sit I go over a quarrel again and again.",
  "I have imaginary arguments during practice."]
anger: ["Anger comes up when I meditate.", "How do I practice when I am angry?",
  "Sitting makes me irritated and frustrated.", "Should I sit when I am this mad?",
  "Fury rose up in the middle of practice."]
sadness: ["Why does meditation make me cry?", "Sadness comes up when I get quiet.",
  "Should I meditate while grieving?", "I get emotional when I practice.", "Is it normal to weep during a session?",
  "I feel low and heavy after sitting quietly."]
pain: ["It hurts when I meditate.", "My back aches during practice.", "Should I sit through discomfort?",
  "How do I meditate with chronic pain?", "My legs, hips or shoulders get sore partway through.",
  "Is pain part of meditation?"]
tiredness: ["I get sleepy when I meditate.", "How do I stay awake during practice?", "Does it count if I nod off?",
  "I am too tired to meditate.", "I doze off in the middle of sessions.", "I get drowsy and foggy as soon as I sit.",
  "I slept through the meditation."]
restlessness: ["I cannot sit still.", "I get bored when I meditate.", "I am impatient for the session to end.",
  "I feel antsy and jumpy.", "I fidget and squirm all the way through.",
  "I have an urge to get up and do something else.", "Meditation is dull and time drags."]
self-criticism: ["I judge myself while meditating.", "What do I do about my inner critic?",
  "I beat myself up for getting distracted.", "I feel like a bad meditator.",
  "Harsh thoughts about myself get louder when I sit."]
pleasant-states: ["I felt wonderful in meditation, so what now?", "How do I make the peaceful feeling last?",
  "My sessions are not as good as they were.", "I feel euphoric after practicing.", "Is bliss the goal?",
  "Last time felt great and this time did not.", "I am chasing a good experience that I had once."]
sleeplessness: ["Can I meditate to fall asleep?", "Which technique is best at bedtime?", "Meditating keeps me awake.",
  "Can meditation replace sleep?", "I practiced in bed and sleep did not come.",
  "Should I meditate when I am lying awake?"]
wandering: ["My mind keeps wandering.", "How do I stop thinking?", "Is my mind supposed to go blank?",
  "I get distracted all the time.", "I have too many thoughts to meditate.", "I cannot quiet my brain.",
  "I drift off into plans and to-do lists.", "My thoughts have got worse since I began."]
doubt: ["Am I meditating correctly?", "What is it supposed to feel like?", "I do not feel any different.",
  "How can I tell whether I am making progress?", "Maybe meditation is not for me.",
  "I am not sure that anything is happening.", "Am I getting this wrong?"]
breath-discomfort: ["Do I have to focus on my breath?", "Paying attention to breathing makes me anxious.",
  "How should I breathe?", "What can I use in place of the breath?", "I have asthma.",
  "I dislike breathing exercises.", "I start controlling my breath and feel short of air.",
  "Do I need to take deep breaths?"]
panic-and-unreality: ["I panicked while meditating.", "I feel detached, spaced out or outside my body.",
  "I had a flashback during practice.", "Can I meditate with trauma or PTSD?", "I feel as if I am not real.",
  "The world seems fake or distant.", "I think that I dissociated.", "A traumatic memory came back while I sat."]
when-it-makes-things-worse: ["Does meditation have side effects?", "Is meditation safe?",
  "I feel worse after meditating.", "Should I stop practicing?", "My anxiety has gone up since I began practicing.",
  "Could this be harming me?", "I have not felt right since that session."]
getting-started: ["How do I meditate?", "What is meditation?", "I am a complete beginner.",
  "What equipment do I need?", "What do I do in my first session?", "Do I need a mat, candles or music?"]
how-long: ["How long should I meditate for?",
  "How many minutes should I meditate?", "How many times a week should I practice?",
  "Is a short session enough?", "Are longer sessions better?", "Do I have to practice daily?",
  "Is twenty minutes too much?"]
time-of-day: ["What is the best time to meditate?", "Should I practice after waking or in the evening?",
  "How do I make meditation a habit?", "Can I meditate after eating?", "Does it matter when I practice?",
  "Should I sit at the same hour each day?"]
choosing-a-technique: ["Which technique should I use?", "What is the easiest kind of meditation?",
  "Should I stick with one method or try several?", "What do you recommend for a beginner?",
  "What is the difference between the techniques?"]
what-to-expect: ["What are the benefits of meditation?", "Why should I meditate?", "How soon will I see results?",
  "Does meditation really work?", "Will meditation fix my anxiety?", "What is the point of all this?",
  "Will this make me calmer or happier?"]
religion: ["Is meditation religious?", "Is mindfulness Buddhism?",
  "Can I meditate if I am Muslim, Jewish or an atheist?", "Do I have to be spiritual?",
  "Does this conflict with my church?", "Is meditation a kind of prayer?"]
itches: ["What do I do about an itch?", "Why does my body tingle or twitch when I meditate?",
  "I keep needing to swallow or cough.", "My leg falls asleep.", "Am I allowed to scratch or sneeze?",
  "I get pins and needles."]
stress-what-it-is: ["What is stress?", "I am so stressed.", "How do I manage stress?", "The pressure never lets up.",
  "Why can I not cope like other people?"]
stress-in-the-body: ["Can stress cause physical symptoms?", "My neck and jaw are always tense.",
  "Stress upsets my stomach.", "I clench and ache when life is busy."]
stress-too-much-to-do: ["I am overwhelmed.", "I am drowning in tasks and deadlines.",
  "I cannot keep on top of everything.", "There are not enough hours in the day."]
stress-quick-pause: ["How do I calm down right now?", "What is a quick way to relieve stress?",
  "I am frazzled and need a minute.", "I need to settle myself before I go back in."]
stress-after-work: ["How do I unwind after work?", "I take my job home with me.", "I check work email all weekend.",
  "I am home but my head is still at the office."]
stress-exams-and-interviews: ["I am nervous about my test.", "How do I handle stage fright?",
  "I am dreading giving a presentation.", "I have a big day coming and I am afraid I will freeze."]
stress-money: ["I am worried about money.", "My debts keep me up.", "I cannot afford the rent and I am scared.",
  "I am broke and dread opening the post."]
stress-change: ["How do I cope with change?", "I lost my job.", "Starting somewhere new has thrown me.",
  "I was fired or made redundant.", "Everything in my life is changing at once."]
stress-news: ["The news makes me anxious.", "How do I stop doomscrolling?", "War and climate change frighten me.",
  "Politics is getting me down."]
sleep-falling-asleep: ["I cannot get to sleep.", "What helps with insomnia?", "I toss and turn all night.",
  "I lie in bed for ages before drifting off.", "I am exhausted but sleep will not come."]
sleep-waking-at-night: ["I wake up and cannot get back to sleep.", "I wake far too early.",
  "I am up at 3am most nights."]
sleep-racing-mind: ["My thoughts keep me awake.", "I cannot switch my head off in bed.",
  "As soon as I lie down I start thinking."]
sleep-regular-hours: ["How do I fix my sleep schedule?", "How much sleep do I need?", "I stay up too late.",
  "Are weekend lie-ins a problem?"]
sleep-winding-down: ["What is a good bedtime routine?", "Is my phone ruining my sleep?",
  "How can I improve my sleep?"]
sleep-caffeine-and-naps: ["Does coffee affect sleep?", "Is napping bad?", "Does drinking at night spoil my sleep?"]
sleep-after-a-bad-night: ["I barely slept, so how do I get through today?", "Can I catch up on lost sleep?",
  "I was up all night and feel wrecked."]
sleep-nightmares: ["Why do I have nightmares?", "I woke up frightened from a dream."]
sleep-shifts-and-babies: ["How do I sleep when I work nights?", "The baby keeps me up.",
  "My work hours keep changing and wreck my sleep."]
sleep-when-to-get-help: ["I have slept badly for months.", "Should I see someone about my insomnia?"]
worry-or-problem-solving: ["How do I deal with worry?", "I am anxious about everything.",
  "I worry about things I cannot control."]
worry-time: ["I worry all day long.", "How can I put my worries aside?"]
worry-worst-case: ["How do I stop catastrophizing?", "What if it all goes wrong?",
  "I imagine disasters happening to my family."]
worry-uncertainty: ["How do I cope with uncertainty?", "I am waiting to hear about a scan or an application."]
worry-overthinking: ["How do I stop overthinking?", "I ruminate and dwell on my mistakes.",
  "I go round in circles over every decision."]
worry-about-health: ["I have health anxiety.", "I keep thinking that I am seriously ill.",
  "I keep checking my body for signs of disease."]
worry-panic: ["How do I get through panic?", "My heart races and I feel terrified."]
worry-what-others-think: ["I have social anxiety.", "I care too much what people think of me.",
  "I am shy around people.", "Groups of people make me nervous."]
worry-avoiding: ["How do I stop procrastinating?", "I avoid things that scare me.",
  "I keep delaying something that I need to do."]
worry-when-to-get-help: ["Do I need therapy for my anxiety?", "Anxiety is taking over my life."]
low-mood-bad-days: ["I feel down today.", "Why am I so unhappy?", "How can I lift my mood?",
  "I feel gloomy and fed up."]
low-mood-motivation: ["How do I get motivated?", "I have no energy or drive for anything.", "I cannot be bothered.",
  "Everything feels like too much effort."]
low-mood-mornings: ["I cannot face getting up.", "I want to stay in bed all day."]
low-mood-no-enjoyment: ["I do not enjoy anything.", "I feel empty inside."]
low-mood-harsh-thoughts: ["I am not good enough.", "I hate myself for messing up.", "I have low self-esteem.",
  "I feel stupid and worthless."]
low-mood-comparison: ["I compare myself with everyone.", "Instagram makes me feel bad about my life."]
low-mood-movement-and-light: ["Does exercise help mood?", "I get the winter blues."]
low-mood-telling-someone: ["How do I open up about how I feel?", "I do not want to burden anyone.",
  "Nobody knows that I am struggling."]
low-mood-when-to-get-help: ["Do I have depression?", "I have felt miserable for weeks."]
grief-no-right-way: ["How long does grief last?", "Am I grieving normally?", "How do I cope with losing someone?"]
grief-early-days: ["My mother has just died.", "Someone close to me passed away this week.",
  "We lost my grandfather yesterday."]
grief-waves: ["Grief hits me out of nowhere.", "I thought I was doing better and then I fell apart.",
  "A reminder of them set me off crying in public."]
grief-numbness: ["I feel nothing since the death.", "Why have I not cried?"]
grief-guilt: ["I blame myself for their death.", "I never said goodbye.", "I feel relieved that they died."]
grief-anniversaries: ["It is a year since they died.", "How do I get through the holidays without them?"]
grief-remembering: ["I miss my late husband so much.", "I am afraid of forgetting them.",
  "Is it wrong to be happy again?"]
grief-other-losses: ["My pet died.", "I lost a pregnancy."]
grief-supporting-someone: ["How do I comfort someone who is bereaved?", "My colleague lost a parent."]
grief-when-to-get-help: ["My grief is not getting any easier.", "Should I try grief counseling?"]
anger-what-it-is-for: ["Why am I so angry?", "Is it wrong to feel anger?"]
anger-cooling-down: ["How do I control my temper?", "I am seething right now.",
  "How do I keep from exploding at people?", "I lash out and regret it."]
anger-early-signs: ["My rage comes out of nowhere.", "What triggers my anger?"]
anger-irritability: ["Why am I so irritable?", "I am grumpy and short with people.",
  "I keep snapping at the people I love."]
anger-venting: ["Should I let my anger out or hold it in?", "Does screaming or punching something help?"]
anger-saying-it: ["How do I tell someone that they upset me?", "How do I express anger in a healthy way?"]
anger-resentment: ["How do I forgive someone?", "I am still bitter about how I was treated.",
  "I cannot get past what a relative did to me."]
anger-with-children: ["I lose my patience with my kids.", "I yelled at my son."]
anger-when-to-get-help: ["Do I have an anger problem?", "My temper scares my family.",
  "I throw and smash things when I am angry."]
loneliness-what-it-is: ["I feel lonely.", "How do I cope with feeling alone?"]
loneliness-in-company: ["Nobody really knows me.", "I have friends but feel disconnected."]
loneliness-making-friends: ["How do I make friends?", "I have no friends."]
loneliness-reaching-out: ["How do I reconnect with an old friend?", "I have lost touch with everyone."]
loneliness-new-place: ["I am homesick.", "I know nobody in this town."]
loneliness-living-alone: ["I go days without speaking to anyone.", "Remote work is isolating.",
  "The house is so quiet on my own."]
loneliness-rejection: ["I was not invited.", "I got ghosted.", "I feel excluded and ignored."]
loneliness-when-to-get-help: ["I have been isolated for years.", "Who can I talk to about being lonely?"]
pain-is-real: ["Is my pain psychological?", "Why does stress make my pain worse?",
  "Doctors cannot find a reason for my pain."]
pain-pacing: ["How do I live with chronic pain?", "I do too much and then crash."]
pain-flare-ups: ["My pain has flared up.", "It is a bad day for my arthritis or migraine."]
pain-attention: ["How do I take my mind off pain?", "Should I focus on the pain?"]
pain-at-night: ["Pain keeps me awake.", "I cannot get comfortable in bed."]
pain-fear-of-moving: ["I am afraid of injuring myself again.", "Should I stay active when it hurts?"]
pain-feelings: ["I am sick of being in pain.", "Illness has taken the things I love.",
  "Constant pain is getting me down."]
pain-explaining-it: ["My family does not understand my pain.", "How do I describe pain to my doctor?"]
pain-when-to-get-help: ["Should I get this pain checked?", "When is pain serious?"]
burnout-what-it-is: ["What are the signs of burnout?", "I have stopped caring about my job.",
  "Work has left me drained and cynical."]
burnout-causes: ["Why does work drain me?", "What causes burnout?"]
burnout-recovering: ["How do I recover from burnout?", "I am running on empty."]
burnout-saying-no: ["How do I say no?", "I take on too much."]
burnout-talking-to-a-manager: ["My manager keeps piling on work.", "How do I ask for a lighter workload?"]
burnout-guilt-about-rest: ["I feel guilty when I am not productive.", "I am a perfectionist."]
burnout-caregivers: ["I am an exhausted carer.", "I care for my father and never get a break.",
  "Looking after a sick relative is too much for me.", "My mother depends on me for everything."]
burnout-stay-or-leave: ["Should I leave my job?", "I hate my job and want to resign."]
burnout-when-to-get-help: ["Why am I always exhausted?", "Should I take sick leave for stress?"]
relationships-listening: ["How can I be a better listener?", "My partner says that I never listen."]
relationships-arguments: ["We argue all the time.", "I had a row with my husband."]
relationships-apologizing: ["How do I apologize?", "I hurt someone and want to make it right."]
relationships-boundaries: ["How do I set boundaries?", "I am a people pleaser.", "My parents interfere in my life.",
  "My in-laws do not respect my wishes."]
relationships-hard-conversations: ["How do I bring up something awkward?", "I am scared of confrontation."]
relationships-drifting-apart: ["We have grown distant.", "The spark has gone from our marriage."]
relationships-breakups: ["How do I get over my ex?", "I got dumped and I am heartbroken.", "We split up.",
  "My marriage is ending."]
relationships-jealousy: ["How do I stop being jealous?", "I am afraid that my partner will cheat."]
relationships-supporting-someone: ["How do I help a depressed friend?", "I am worried about my daughter."]
relationships-feeling-unsafe: ["Is my relationship abusive?", "My partner controls and threatens me.",
  "I am frightened of my husband, wife, boyfriend or girlfriend.", "I walk on eggshells at home.",
  "My partner gets nasty after drinking.", "My partner monitors me and cuts me off from people."]
