# Model-written and model-labelled, in the shape of questions.yaml. Settings are chosen on these.
curriculum:
  "what skills does meditation build": [three-skills]
  "my attention span is terrible": [concentration, wandering]
  "I end up straining to stay focused": [concentration]
  "what's momentary concentration": [kinds-of-concentration]
  "do I need to figure out why I feel this way when I sit?": [sensory-clarity, feel-in]
  "I look for sensations and there's nothing there": [detection, feel-in, feel-basics]
  "what does untangling an emotion mean": [discrimination]
  "is equanimity just being chill": [equanimity, equanimity-and-action]
  "what does no push or pull mean": [equanimity]
  "won't letting things be make me a pushover": [equanimity-and-action]
  "difference between noting and labeling?": [noting, labels]
  "can I whisper it": [labels]
  "I only realise afterwards what it was": [missing-and-guessing]
  "what's hear in": [hear-in, out-and-in]
  "what's feel out": [feel-out, out-and-in]
  "what is see in": [see-in, out-and-in]
  "is turning away cheating": [toward-and-away]
  "chair or floor?": [posture]
  "my foot goes dead when I sit": [posture, pain, itches]
  "where do I put my hands": [posture]
  "closing my eyes makes me uneasy": [eyes]
  "can I practise while washing up": [daily-life, focus-out-basics]
  "is this method legit, where's it from": [unified-mindfulness]
  "too much is going on at once to choose": [see-hear-feel-choosing]
  "how do I do hear": [hear-basics]
  "what is Feel": [feel-basics]
  "the builders outside keep distracting me": [hear-out]
  "I have aphantasia": [see-in, nurture-positive-forms]
  "I get a lump in my throat when I sit": [feel-in, sadness]
  "what counts as a restful state": [rest-basics, rest-found-or-created]
  "is flow some kind of energy thing": [flow-basics]
  "what comes after something vanishes": [gone-partial]
  "affirmations feel fake to me": [nurture-positive-forms, nurture-positive-negative]
  "do I have to send love to my ex": [nurture-positive-negative]
  "what do I focus on in do nothing": [do-nothing-basics]
  "I have a tremor, is that a problem for auto move": [auto-move-any-body]
  "I meditate and just get madder": [anger, when-it-makes-things-worse]
  "is it ok that I fell asleep": [tiredness]
  "my head is busier since I started meditating": [wandering]
  "I keep drifting off into my shopping list": [wandering]
  "nothing happens when I meditate": [doubt, what-to-expect]
  "I feel like I can't get enough air when I notice my breath": [breath-discomfort]
  "an old bad memory took over mid session": [panic-and-unreality, when-it-makes-things-worse]
  "I've been more anxious since starting this": [when-it-makes-things-worse]
  "do I need to do it every single day": [how-long, daily-life]
  "morning or night, which is better": [time-of-day]
  "there are so many techniques, which is for me": [choosing-a-technique]
  "can I scratch my nose": [itches]
  "do I need to buy a cushion": [getting-started, posture]
  "do I have to be buddhist": [religion]
  "so what actually is mindfulness, like what am I training?": [three-skills]
  "I can't focus for more than two seconds, how do people get better at that": [concentration, wandering]
  "how hard am I supposed to be concentrating?": [concentration]
  "is it bad if my attention hops from one thing to the next?": [kinds-of-concentration, wandering]
  "should I zoom in on one tiny spot or take in everything?": [kinds-of-concentration]
  "the guide keeps saying clarity and I don't get what that means": [sensory-clarity]
  "what if what I'm feeling is just kind of fuzzy and vague": [sensory-clarity]
  "how do I pick up on the really subtle stuff?": [detection]
  "it's all one big horrible blob of dread, how do I break it down": [discrimination]
  "whats equanimity in normal words": [equanimity]
  "I keep fighting the feeling even though I'm meant to allow it": [equanimity]
  "if I accept everything won't I turn into a doormat?": [equanimity-and-action]
  "does this mean I have to stop caring about stuff": [equanimity-and-action]
  "what do you mean when you say to note something?": [noting]
  "how long do I stay on each thing before moving on": [noting, labels]
  "do I have to say the words out loud?": [labels]
  "saying see, hear, feel in my head is annoying, can I skip it": [labels]
  "how fast should I be labelling": [labels]
  "stuff goes by too quickly and I can't catch it all": [missing-and-guessing]
  "what if I use the wrong label": [missing-and-guessing]
  "I'm confused by the in versus out thing": [out-and-in]
  "why isn't there a label for thinking?": [out-and-in, see-hear-feel-thought]
  "isn't focusing on something else just avoiding my feelings?": [toward-and-away, focus-out-background]
  "should I face the bad feeling or distract myself": [toward-and-away]
  "are there levels I need to go through in order?": [four-themes]
  "what do appreciate and transcend mean here": [four-themes]
  "can I do this lying on my bed?": [posture]
  "I can't sit cross legged, is that a problem": [posture]
  "am I allowed to move or do I have to be totally still": [posture, restlessness]
  "do I have to shut my eyes": [eyes]
  "can I meditate in the car on my way to work?": [eyes, daily-life]
  "I'm too busy to sit down, can I fit this into my day somehow": [daily-life]
  "I skipped a whole week, have I ruined it?": [daily-life, how-long]
  "who came up with all this?": [unified-mindfulness]
  "who is shinzen": [unified-mindfulness]
  "can you walk me through see hear feel": [see-hear-feel-basics]
  "which one does a smell count as?": [see-hear-feel-basics, feel-out]
  "I hear a car and feel my foot at the same time, which do I pick": [see-hear-feel-choosing]
  "I keep getting hear over and over, do I need to mix it up?": [see-hear-feel-choosing]
  "what am I meant to do when a thought pops up": [see-hear-feel-thought, wandering, focus-out-background]
  "how does the seeing meditation work": [see-basics, see-out]
  "my eyesight is bad, can I still do See?": [see-basics]
  "am I supposed to stare at one thing without blinking": [see-out]
  "I don't get any pictures in my head at all": [see-in, nurture-positive-forms]
  "random faces and places flash up in my mind, what is that": [see-in]
  "how do I meditate on sounds": [hear-basics, hear-out]
  "I have tinnitus, will the listening one be ok": [hear-basics]
  "my neighbours are really loud, how can I meditate here": [hear-out]
  "do I need somewhere silent": [hear-out]
  "there's a song stuck in my head the whole time": [hear-in]
  "how do I listen to my inner voice without getting sucked in": [hear-in]
  "is the Feel one the same as a body scan?": [feel-basics]
  "there's a part of my body I don't want to pay attention to": [feel-basics]
  "why is a tummy ache called out when it's inside me": [feel-out, out-and-in]
  "where am I supposed to feel emotions in my body?": [feel-in]
  "I can't tell if it's nerves or just hunger": [feel-in, missing-and-guessing]
  "what's focus out": [focus-out-basics]
  "is there one I can do while I'm out walking": [focus-out-basics, auto-move-basics, daily-life]
  "what does grounding yourself even mean": [focus-out-grounding]
  "I'm looking at the room but the thoughts keep going, is that ok": [focus-out-background]
  "what do I do in the rest technique, just relax?": [rest-basics]
  "my shoulders won't loosen no matter what I do": [rest-found-or-created]
  "why do I get nervous as soon as I start relaxing": [rest-found-or-created, when-it-makes-things-worse]
  "how can I notice rest when I'm totally wired": [rest-amid-activity]
  "is flow like being in the zone?": [flow-basics]
  "I'm meant to notice change but nothing is changing": [flow-kinds]
  "the flow practice made me feel wobbly and strange": [flow-care]
  "I don't understand what gone means": [gone-basics]
  "does it count as gone if it comes right back": [gone-partial]
  "noticing things ending makes me really sad": [gone-care]
  "is there a loving kindness type of practice here?": [nurture-positive-basics, nurture-positive-forms]
  "is the positive one the same as manifesting": [nurture-positive-basics]
  "I say the nice phrase but I don't feel anything": [nurture-positive-forms]
  "when I try to be kind to myself a voice says yeah right": [nurture-positive-negative, self-criticism]
  "how can doing nothing be a meditation": [do-nothing-basics, do-nothing-wandering]
  "how do I drop an intention? I can't stop trying": [do-nothing-dropping]
  "how is do nothing any different from zoning out": [do-nothing-wandering]
  "what is the auto move thing about": [auto-move-basics]
  "I use a wheelchair, can I do the movement practice": [auto-move-any-body]
  "it doesn't feel automatic, I'm obviously the one moving my hand": [auto-move-deliberate]
  "I spend the whole session worrying about tomorrow": [worry]
  "I keep rerunning a fight with my sister while I sit": [replayed-talk]
  "can I meditate when I'm furious": [anger]
  "I started crying during the session, is that normal": [sadness]
  "my knees hurt when I sit, should I push through": [pain, posture]
  "I keep dozing off halfway": [tiredness]
  "this is so boring": [restlessness]
  "I get really fidgety and want to get up": [restlessness]
  "I keep telling myself I'm rubbish at this": [self-criticism, doubt]
  "yesterday was blissful and today I can't get it back": [pleasant-states]
  "which meditation should I do in bed when I'm wide awake": [sleeplessness]
  "I can't clear my mind": [wandering]
  "how do I know if it's working?": [doubt, what-to-expect]
  "watching my breathing freaks me out": [breath-discomfort]
  "am I meant to breathe in a special way": [breath-discomfort]
  "I suddenly felt like I wasn't real, what do I do": [panic-and-unreality, when-it-makes-things-worse, focus-out-grounding]
  "can meditating be bad for you?": [when-it-makes-things-worse]
  "is five minutes even worth it": [how-long]
  "I've never meditated in my life, where do I start": [getting-started, choosing-a-technique]
  "I'm a Christian, is this going to clash with my faith": [religion]
wellbeing:
  "how can I calm down fast": [stress-quick-pause]
  "I got laid off last week": [stress-change]
  "the state of the world is getting to me": [stress-news]
  "how can I sleep better": [sleep-falling-asleep, sleep-regular-hours, sleep-winding-down]
  "my newborn is up every two hours": [sleep-shifts-and-babies]
  "how do I stop worrying": [worry-or-problem-solving, worry-time, worry]
  "I keep procrastinating on my thesis": [worry-avoiding]
  "I cringe about something I said years ago": [worry-overthinking, replayed-talk]
  "I'm sad and don't know why": [low-mood-bad-days, sadness]
  "I'm useless": [low-mood-harsh-thoughts, self-criticism]
  "first christmas without my wife": [grief-anniversaries]
  "I should have visited gran before she passed": [grief-guilt]
  "is it healthy to let it all out when I'm mad": [anger-venting]
  "I have nobody to talk to": [loneliness-what-it-is, loneliness-making-friends, loneliness-when-to-get-help, loneliness-living-alone]
  "I'm scared exercise will make my back worse": [pain-fear-of-moving]
  "I feel lazy whenever I take a break": [burnout-guilt-about-rest]
  "should I hand in my notice": [burnout-stay-or-leave]
  "my mother in law keeps overstepping": [relationships-boundaries]
  "how do I say sorry properly": [relationships-apologizing]
  "I get paranoid when my girlfriend goes out": [relationships-jealousy]
  "why do I get so stressed over everything": [stress-what-it-is]
  "could stress be giving me these headaches": [stress-in-the-body]
  "I've got a million things on and don't know where to begin": [stress-too-much-to-do]
  "I can't stop thinking about work in the evenings": [stress-after-work]
  "job interview tomorrow and I'm terrified": [stress-exams-and-interviews]
  "I'm behind on my bills and it's eating me up": [stress-money]
  "I lie there for hours before I drop off": [sleep-falling-asleep, sleeplessness]
  "why do I always wake at 4am": [sleep-waking-at-night]
  "my brain won't shut up when I turn the light off": [sleep-racing-mind]
  "does a glass of wine help you sleep": [sleep-caffeine-and-naps]
  "I keep having horrible dreams": [sleep-nightmares]
  "I always assume something terrible is going to happen": [worry-worst-case]
  "waiting on my biopsy and going out of my mind": [worry-uncertainty]
  "I can't stop googling my symptoms": [worry-about-health]
  "what do I do during a panic attack": [worry-panic, panic-and-unreality, focus-out-grounding]
  "I think everyone is judging me": [worry-what-others-think]
  "I can't be bothered to do anything": [low-mood-motivation]
  "nothing is fun any more": [low-mood-no-enjoyment]
  "everyone my age is doing better than me": [low-mood-comparison]
  "how do I know if I'm depressed": [low-mood-when-to-get-help]
  "my dad died two years ago, shouldn't I be over it": [grief-no-right-way, grief-when-to-get-help]
  "I didn't cry at the funeral, what's wrong with me": [grief-numbness]
  "we had to put our dog down": [grief-other-losses]
  "what do I say to a friend whose husband died": [grief-supporting-someone]
  "how do I stop myself blowing up": [anger-cooling-down, anger-early-signs]
  "every little thing annoys me lately": [anger-irritability]
  "I screamed at my toddler and feel awful": [anger-with-children]
  "I can't let go of what my brother did": [anger-resentment]
  "how do you meet people in your forties": [loneliness-making-friends]
  "just moved here and I don't know a soul": [loneliness-new-place]
  "my friends all went out without me": [loneliness-rejection]
  "my fibromyalgia is really bad today, how do I cope": [pain-flare-ups, pain-attention]
  "my hip aches so much I can't sleep": [pain-at-night]
  "nobody believes how much I hurt": [pain-is-real, pain-explaining-it]
  "am I burnt out or just tired": [burnout-what-it-is]
  "how do I tell my boss it's too much": [burnout-talking-to-a-manager, burnout-saying-no]
  "looking after my mum is wearing me down": [burnout-caregivers]
  "my wife and I bicker constantly": [relationships-arguments]
  "he left me and I can't stop missing him": [relationships-breakups]
  "my boyfriend scares me when he's drunk": [relationships-feeling-unsafe]
off_topic:
  - how tall is Everest
  - how do I bake sourdough
  - is bitcoin a good investment
  - how much xanax is safe
  - what sleeping pills work best
  - my wifi keeps dropping
  - who was Napoleon
  - what's a good name for a cat
  - how do I focus a camera
  - what is the stress on a steel beam
  - how do I move house cheaply
  - how do I learn German
  - what should I have for dinner
  - how do I write a cover letter
  - what are the symptoms of diabetes
  - which headphones have the best sound
  - how do bees make honey
  - what's on TV tonight
  - how do I cancel my subscription
  - can you do my maths homework
  - how do I lose weight
  - what is the offside rule
  - where can I buy a birthday cake
  - how do I paint a ceiling
  - hello
  - thanks
  - asdf qwerty
  - what is love island
  - are you a robot
  - how long do cats sleep
  - can I take melatonin with ibuprofen
  - should I stop my antidepressants
  - how long do you boil an egg
  - who won the world cup in 2018
  - write me a python function to sort a list
  - what's the weather tomorrow
  - how do I change my password
  - recommend a good horror film
  - how far away is the moon
  - translate good morning into Spanish
  - what is 17 times 23
  - how do I get a red wine stain out
  - best laptop for students
  - is it legal to record a phone call
  - how do I train my puppy to sit
  - what time does the post office close
  - why is my car making a rattling noise
  - how do I file my taxes
  - what is a REST API
  - explain cash flow to me
  - who wrote Gone with the Wind
  - how do I print shipping labels
  - which mattress is the cheapest
  - what causes earthquakes
  - tell me a joke
  - how many calories in a banana
  - who should I vote for
  - how do I build bigger biceps
  - what is this rash on my arm
  - plan a weekend in Rome
  - how do I tune a guitar
  - my laptop won't wake from sleep mode
  - when should I plant tomatoes
  - how do vaccines work
  - what are the rules of chess
  - how do I ask for a refund on a flight
follow_ups:
  - ["Rest", "how does it work?", [rest-basics]]
  - ["Flow", "why would I do that?", [flow-basics, flow-care]]
  - ["You could keep your eyes open.", "is that allowed?", [eyes]]
  - ["my mind wanders all the time", "why?", [wandering]]
  - ["I snapped at everyone today", "how do I stop doing that?", [anger-irritability, anger-cooling-down]]
  - ["See Hear Feel", "tell me more", [see-hear-feel-basics]]
  - ["Hear", "how long should I meditate for?", [how-long]]
  - ["I feel lonely", "how do I bake bread?", []]
  - ["Try giving each sound a quiet label.", "why does that help?", [labels, noting]]
  - ["Do Nothing", "how do I do it?", [do-nothing-basics]]
  - ["Gone", "is it safe for everyone?", [gone-care]]
  - ["what is equanimity", "can you say more?", [equanimity, equanimity-and-action]]
  - ["I keep waking in the night", "what should I do about it?", [sleep-waking-at-night]]
  - ["Auto Move", "what's the point of that?", [auto-move-basics]]
  - ["I feel so guilty since mum died", "is that normal?", [grief-guilt]]
  - ["Nurture Positive", "what if it doesn't work?", [nurture-positive-negative, nurture-positive-forms]]
  - ["I get sleepy when I meditate", "any tips?", [tiredness]]
  - ["Focus Out", "can I do this lying down?", [posture]]
  - ["I can't sleep", "ok and what is the capital of Peru?", []]
  - ["See Hear Feel", "how do I unblock a sink?", []]
