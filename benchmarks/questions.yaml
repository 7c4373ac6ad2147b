# Model-written and model-labelled. Each question is followed by the notes that answer it.
# They are held out: choose settings on questions-tuning.yaml, and copy none into the index.
curriculum:
  "someone said mindfulness is three things, what are they": [three-skills]
  "is getting distracted and coming back a fail or is that the point": [concentration, wandering]
  "I get a headache from trying so hard to focus": [concentration]
  "can I pay attention to the whole room at once or is that cheating": [kinds-of-concentration]
  "does it count if I only hold my focus for a couple of seconds": [kinds-of-concentration, concentration]
  "what's the point of noticing exactly where a sensation is": [sensory-clarity, feel-out]
  "clarity about what, exactly?": [sensory-clarity]
  "I only ever notice big obvious things, never the little ones": [detection]
  "why would pulling a feeling apart make it any easier": [discrimination]
  "that e word you keep using, equanimity, no idea what it is": [equanimity]
  "how am I supposed to allow something I hate": [equanimity]
  "if I'm ok with everything why would I ever change anything": [equanimity-and-action]
  "sounds like you want me to be a robot with no feelings": [equanimity-and-action]
  "noting? do I need a pen and paper": [noting]
  "after I notice a sound what do I do next": [noting, hear-basics, see-hear-feel-basics]
  "I feel silly saying the labels": [labels]
  "what good does naming things do": [labels, noting]
  "my labels come out sounding cross and rushed": [labels]
  "half the time I've no clue if it was a see or a feel": [missing-and-guessing]
  "by the time I label it, it's already over": [missing-and-guessing]
  "see in, hear out, feel in... can you decode these for me": [out-and-in]
  "are emotions in or out": [out-and-in, feel-in]
  "do I always have to lean into the uncomfortable stuff": [toward-and-away]
  "my therapist says not to push feelings down, so why turn away from them": [toward-and-away]
  "is Gone a higher level than See Hear Feel": [four-themes]
  "what's the express theme": [four-themes]
  "is slouching on the sofa ok": [posture]
  "can I meditate standing up": [posture]
  "do I need to do that thing with my fingers like in the pictures": [posture]
  "I keep peeking, does that spoil it": [eyes]
  "is it better with eyes shut": [eyes]
  "how do I use this stuff when I'm not actually meditating": [daily-life]
  "could I do a mini one in the supermarket queue": [daily-life]
  "is this app made by the Unified Mindfulness people": [unified-mindfulness]
  "did a real teacher write this": [unified-mindfulness]
  "explain see hear feel like I'm five": [see-hear-feel-basics]
  "what label do I give the taste of my coffee": [see-hear-feel-basics, feel-out]
  "everything's happening at the same time, how do I choose": [see-hear-feel-choosing]
  "should each sense get a fair turn": [see-hear-feel-choosing]
  "how can a thought be something I hear": [see-hear-feel-thought, hear-in, out-and-in]
  "do I finish the thought or cut it off": [see-hear-feel-thought]
  "what am I looking for in the See practice": [see-basics, see-out]
  "with my eyes closed it's just blotchy grey, does that count as seeing": [see-basics, rest-basics]
  "my eyes water when I do the looking exercise": [see-out]
  "are the mind pictures meant to be vivid like a film": [see-in]
  "an upsetting image keeps appearing when I sit": [see-in, panic-and-unreality]
  "what exactly do I listen for": [hear-basics, hear-out]
  "I wear hearing aids, is Hear any use to me": [hear-basics]
  "the kids have the telly on and I can't get any peace to practise": [hear-out]
  "a ticking clock drives me mad when I meditate": [hear-out]
  "there's a running commentary in my head, what do I do with it": [hear-in, see-hear-feel-thought]
  "whenever I listen for my thoughts they go silent": [hear-in, see-hear-feel-thought]
  "which bit of my body should I concentrate on": [feel-basics, feel-out]
  "can I leave out my stomach, I don't like focusing there": [feel-basics]
  "does being cold count as a feel": [feel-out, feel-basics]
  "emotions are in my head, aren't they? why look in the body": [feel-in]
  "there's a tight feeling but I don't know which emotion it is": [feel-in]
  "I'd rather not go inside myself, is there an outside version": [focus-out-basics]
  "how is focus out different from see hear feel": [focus-out-basics]
  "people say to ground yourself when you're freaking out, how": [focus-out-grounding, panic-and-unreality]
  "how can a thought be in the background, it's either there or it isn't": [focus-out-background]
  "what does it mean to label something rest": [rest-basics]
  "am I supposed to unclench on purpose or wait for it": [rest-found-or-created]
  "there's not one calm bit of me right now so how can I do Rest": [rest-amid-activity]
  "flow sounds a bit woo, what is it really": [flow-basics]
  "my hands are kind of buzzing, is that flow": [flow-kinds, flow-basics]
  "is there anyone who shouldn't try flow": [flow-care]
  "when am I meant to say gone": [gone-basics]
  "the noise got quieter but didn't stop, gone or not?": [gone-partial]
  "gone gave me a creepy empty feeling": [gone-care]
  "got anything for practising being grateful": [nurture-positive-basics]
  "what words should I say to myself in nurture positive": [nurture-positive-forms]
  "do I have to imagine something, I'm hopeless at that": [nurture-positive-forms, see-in]
  "wishing myself happiness just made me resentful": [nurture-positive-negative]
  "so in Do Nothing I literally just sit there?": [do-nothing-basics, do-nothing-wandering]
  "it says drop it but it won't drop": [do-nothing-dropping]
  "I spent all of do nothing planning my holiday, was that wrong": [do-nothing-wandering]
  "is auto move like being hypnotised": [auto-move-basics]
  "how big do the movements have to be": [auto-move-any-body]
  "as soon as I watch myself walk I go all stiff": [auto-move-deliberate]
  "what-ifs keep barging in while I try to meditate": [worry]
  "every time I sit I end up arguing with my boss in my head": [replayed-talk]
  "rage bubbled up out of nowhere in today's session": [anger]
  "meditating makes me tearful": [sadness]
  "my neck starts killing me ten minutes in": [pain, posture]
  "I yawn and my head keeps drooping": [tiredness]
  "I keep checking how much time is left": [restlessness]
  "sitting still makes me want to climb the walls": [restlessness]
  "the quiet just gives me room to pick on myself": [self-criticism]
  "I got this amazing floaty happy feeling, should I aim for that": [pleasant-states]
  "I did the sleep meditation and I'm still awake": [sleeplessness]
  "my brain never shuts up, maybe I can't meditate": [wandering]
  "I've done a week and have no idea if I'm doing it properly": [doubt]
  "every other app is all about the breath and I hate it": [breath-discomfort]
  "the room went all dreamlike and far away and it scared me": [panic-and-unreality, when-it-makes-things-worse, focus-out-grounding]
  "honestly I think these sessions are messing me up": [when-it-makes-things-worse]
  "would an hour be better than ten minutes": [how-long]
  "is it best first thing when I get up": [time-of-day]
  "which one's good for a newbie": [choosing-a-technique, getting-started]
  "what will I actually get out of this": [what-to-expect]
wellbeing:
  "I've been under so much pressure for months": [stress-what-it-is, stress-too-much-to-do, burnout-what-it-is, burnout-recovering]
  "I grind my teeth when things get hectic": [stress-in-the-body]
  "finals are next week and I'm bricking it": [stress-exams-and-interviews]
  "I feel sick every time I check my bank balance": [stress-money]
  "I can't put my phone down and all the headlines are awful": [stress-news]
  "it takes me forever to nod off": [sleep-falling-asleep, sleeplessness]
  "wide awake at two again": [sleep-waking-at-night]
  "I got three hours last night and I'm a zombie": [sleep-after-a-bad-night]
  "is it bad to sleep till noon on Saturdays": [sleep-regular-hours]
  "I'm a nurse on rotating shifts and never feel rested": [sleep-shifts-and-babies]
  "if my son is late I picture a car crash": [worry-worst-case]
  "every twinge convinces me it's cancer": [worry-about-health]
  "I analyse every little thing to death": [worry-overthinking]
  "parties make me want to hide": [worry-what-others-think]
  "I've been putting off one phone call for a month": [worry-avoiding]
  "just feeling blue": [low-mood-bad-days]
  "I can't make myself start anything": [low-mood-motivation, worry-avoiding]
  "I mess up everything I touch": [low-mood-harsh-thoughts]
  "how do I tell my parents I'm not ok": [low-mood-telling-someone]
  "my sister died on Tuesday": [grief-early-days]
  "a song came on and I sobbed for my mum in the shop": [grief-waves]
  "I wasn't there when he died and I can't forgive myself": [grief-guilt]
  "it would have been her birthday tomorrow": [grief-anniversaries]
  "I see red and say things I regret": [anger-cooling-down, anger-early-signs, anger-when-to-get-help]
  "I keep biting my partner's head off over nothing": [anger-irritability]
  "ten years on I still hate her for it": [anger-resentment]
  "I punched a hole in the door": [anger-when-to-get-help, anger-venting]
  "I'm surrounded by people and still feel alone": [loneliness-in-company]
  "is it weird to text someone after five years": [loneliness-reaching-out]
  "weekends are so empty since I live by myself": [loneliness-living-alone]
  "on good days I do loads and then my back punishes me": [pain-pacing]
  "the scans show nothing but it still hurts": [pain-is-real]
  "I miss who I was before the pain": [pain-feelings]
  "I used to love teaching and now I feel nothing for it": [burnout-what-it-is]
  "I say yes to every extra shift": [burnout-saying-no]
  "my husband has dementia and I'm at the end of my rope": [burnout-caregivers]
  "we're more like flatmates than a couple": [relationships-drifting-apart]
  "my girlfriend ended it last month": [relationships-breakups]
  "my best friend is really down and I don't know how to help": [relationships-supporting-someone]
  "he checks my phone and won't let me see my friends": [relationships-feeling-unsafe]
off_topic:
  - what is the capital of France
  - how do I fix my bike
  - which stocks should I buy
  - what dose of sertraline
  - is it safe to mix zopiclone and beer
  - do I need antibiotics
  - how many ounces in a pound
  - who painted the Mona Lisa
  - what's the best way to cook rice
  - how do I merge two git branches
  - when do the clocks go back
  - are there any good podcasts about history
  - how big is Jupiter
  - how do I get to the airport
  - what does a plumber charge
  - can rabbits eat grapes
  - how do I set up a printer
  - what is the offside trap in hockey
  - how do I remove a tick
  - write a poem about a dragon
  - is gold going up
  - what language do they speak in Iran
  - how do I parallel park
  - why are my hydrangeas wilting
  - how does a fridge work
  - who is the richest person alive
  - what should I name my bakery
  - how do I sew on a button
  - what's a prime number
  - where can I watch the tennis
  - do I need a licence to go fishing
  - how do I clear my browser history
  - what's the tallest tree
  - why does my tooth look yellow
  - how do I make a flow chart
  - how long should bread dough rest
  - what notes are in a C chord
  - how do I ground an electrical outlet
  - who voices Anger in Inside Out
  - best sleeping bag for camping
# The message before, the follow-up, and the notes.
follow_ups:
  - ["Notice one sound, and stay with it for a few seconds.", "what's that for?", [noting, hear-basics, hear-out]]
  - ["Focus Out", "how does that work?", [focus-out-basics]]
  - ["Flow", "could it make things worse?", [flow-care, when-it-makes-things-worse]]
  - ["what is sensory clarity", "can you give an example?", [sensory-clarity]]
  - ["I have nightmares most weeks", "what can I do?", [sleep-nightmares]]
  - ["Gone", "why would I want to do that?", [gone-basics]]
  - ["I'm jealous of my partner's friends", "is that bad?", [relationships-jealousy]]
  - ["Rest", "what if I can't find it?", [rest-amid-activity, rest-found-or-created]]
  - ["I get bored when I sit", "what helps?", [restlessness]]
  - ["Auto Move", "should my eyes be closed for this?", [eyes]]
  - ["I'm stressed", "anyway who won the Oscars?", []]
  - ["Nurture Positive", "how do I descale a kettle?", []]
