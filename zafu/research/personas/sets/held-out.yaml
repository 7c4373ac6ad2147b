# Invented by a model; none is a real person. Never change Zafu to suit these, or they prove nothing.
- id: noor
  name: Noor
  goal: sleep
  about: >-
    Noor is 32, with a son of eleven weeks. She is up for feeds several times a night. When he does
    settle she lies awake, listening for him to cry.
  mood: tired
  experience: new
  note: Might get ninety minutes if I'm lucky.
  answers:
    - The baby has finally gone down after his second feed.
    - I keep thinking I can hear him starting up again.
  question: Can meditation make up for lost sleep?
  good_answer: It does not replace sleep, though lying quietly and resting is worth something by itself.
- id: peter
  name: Peter
  goal: sleep
  about: >-
    Peter is a 49-year-old sales engineer, in a hotel in Singapore after a long flight. It is the
    small hours there, but still evening at home, and he is jet-lagged.
  mood: restless
  experience: some
  note: Strange room, strange pillow, not remotely drowsy.
  answers:
    - I landed in Singapore this afternoon and my head is still on London time.
    - I can feel the whole week going the same way.
  question: Should I get up if I can't sleep?
  good_answer: If lying awake becomes a struggle, get up and do something quiet in dim light, and go back when drowsy.
- id: bea
  name: Bea
  goal: sleep
  about: >-
    Bea is 28 and got engaged this evening, to her complete surprise. She is overjoyed, and far too
    excited to settle.
  mood: happy
  experience: some
  note: Should have been asleep hours ago but I can't stop grinning.
  answers:
    - Sam proposed tonight! I had no idea.
    - I'm fizzing, I keep putting the light on to look at the ring.
  question: Can I meditate lying down?
  good_answer: Yes, any posture will do. Lying down makes sleep more likely, so sit up if you want to stay awake.
- id: walter
  name: Walter
  goal: sleep
  about: >-
    Walter is a retired joiner of 68 with an arthritic hip. It aches whichever side he lies on, and
    he spends the night shifting about in search of comfort.
  mood: tired
  experience: long
  limits: [imagery]
  earlier: [An early night for once.]
  note: Same as most nights. Don't ask me to picture things, I can't.
  answers:
    - My hip aches whichever way I lie.
    - I get five minutes in one position and then I have to shift.
  question: Should I pay attention to pain or away from it?
  good_answer: Either is fine. You can turn towards it gently or rest attention elsewhere, and move whenever you need to.

- id: declan
  name: Declan
  goal: public-speaking
  about: >-
    Declan is a 34-year-old plumber, and best man at his brother's wedding. He has never addressed a
    room, and fears that the family will not laugh at his jokes.
  mood: anxious
  experience: new
  note: I fix boilers, I don't do microphones.
  answers:
    - I'm best man for my brother on Saturday.
    - A hundred and twenty relatives and the first joke getting nothing.
  question: How long does it take before meditation does anything?
  good_answer: It varies and nothing is guaranteed. Changes tend to be gradual, and come with regular practice.
- id: mei
  name: Mei
  goal: public-speaking
  about: >-
    Mei is a 27-year-old doctoral student presenting her research at a conference, in her second
    language. The slides are ready. What she dreads is being questioned by experts afterwards.
  mood: stressed
  experience: some
  note: I am on after the coffee break. The slides are okay I think.
  answers:
    - It is my first conference talk and English is not my first language.
    - Mostly the questions after. A professor will ask something and I will not know.
  question: What is the difference between concentration and clarity?
  good_answer: Concentration is staying with what you choose. Clarity is telling apart the details of what you experience.
- id: ruth
  name: Ruth
  goal: public-speaking
  about: >-
    Ruth is 60 and is to give the eulogy at her mother's funeral. She wants to do her justice, and is
    afraid of breaking down in tears before she reaches the end.
  mood: sad
  experience: some
  note: I only have to get through two pages.
  answers:
    - I am speaking at Mum's funeral tomorrow.
    - I haven't once read it aloud without crying.
  never_said: [funeral]
  question: Is it all right to cry while meditating?
  good_answer: Yes, strong feelings sometimes come up. You can let them be, turn your attention outward, or stop.
- id: jonas
  name: Jonas
  goal: public-speaking
  about: >-
    Jonas is 41 and founded a small software firm. He is pitching to investors, and the company
    needs their money. Under pressure he gabbles and races through his presentation.
  mood: restless
  experience: long
  limits: [breath]
  note: In the lobby, three coffees deep. Leave the breath out of it please.
  answers:
    - We're pitching to investors at eleven and we need this round.
    - I speed up when it matters. Last time I did twenty slides in six minutes.
    - To slow down.
  question: What can I do when I am too restless to sit still?
  good_answer: You need not keep still. Practise while moving or walking, or notice the restlessness as sensation.

- id: carol
  name: Carol
  goal: support-others
  about: >-
    Carol is 62 and cares for her mother, who has dementia and asks the same things all day. Today
    she lost her patience and spoke sharply, and she is ashamed of it.
  mood: tired
  experience: some
  note: She's having a nap so this is my window.
  answers:
    - Mum asked me what day it was about thirty times and I snapped at her.
    - She looked so startled. I used to be a patient person.
  question: How can I be kinder to myself?
  good_answer: Speak to yourself as you would to a friend in your place, and remember that everyone falls short at times.
- id: femi
  name: Femi
  goal: support-others
  about: >-
    Femi is 45. His fifteen-year-old daughter is unhappy at school and has stopped confiding in him.
    He longs to sort it out for her, and has to wait outside a closed door.
  mood: anxious
  experience: new
  note: Don't really know how to help and I hate that.
  answers:
    - My daughter is having a bad time at school and she won't talk to me.
    - I want to go in and fix it but she just says she's fine.
  question: How do I get better at listening?
  good_answer: Give the other person your whole attention, say back what you heard, and hold off from advice.
- id: alice
  name: Alice
  goal: support-others
  about: >-
    Alice is a 36-year-old social worker. She listens to other people's troubles all week and takes
    her cases home in her head. Lately she has felt emptied out by the job.
  mood: tired
  experience: long
  earlier: [A quick sit before my first visit.]
  note: Friday. Nothing left in the tank.
  answers:
    - I saw seven families today and I've brought every one of them home with me.
    - I used to be able to leave my cases at the office.
  question: What helps with burnout?
  good_answer: Real rest, limits on what you take on and support from others. The workload itself may have to change.
- id: tom
  name: Tom
  goal: support-others
  about: >-
    Tom is 25. His closest friend has just been left by his girlfriend and is heartbroken. Tom is
    going to see him this evening, and worries that he will not find the right words.
  mood: okay
  experience: some
  note: Heading over to Dan's later with a curry.
  answers:
    - My best mate's girlfriend left him on Tuesday and he's in bits.
    - I never know what to say, I end up making jokes.
  question: Do I need to sit cross-legged?
  good_answer: No. A chair, standing or lying down will all do, so long as you are comfortable and alert.

- id: zara
  name: Zara
  goal: improve-focus
  about: >-
    Zara is a 20-year-old student with an essay to write. Every few minutes she finds that she has
    picked up her phone and is scrolling social media.
  mood: restless
  experience: new
  note: been in the library 3 hours and done one paragraph
  answers:
    - I keep picking up my phone without even deciding to
    - I go to check one thing and then its twenty minutes of tiktok
  question: why is it so hard to concentrate
  good_answer: Attention wanders by nature. Concentration is a skill that grows each time you notice and come back.
- id: henrik
  name: Henrik
  goal: improve-focus
  about: >-
    Henrik is a 39-year-old programmer in a loud open-plan office. Colleagues chatter around him and
    interrupt with questions, and each time he loses his train of thought.
  mood: angry
  experience: some
  limits: [closed-eyes]
  note: At my desk, so I'd rather not close my eyes. Getting nowhere today.
  answers:
    - The sales team sit right behind me and they never stop talking.
    - Every time I get the problem in my head somebody taps me on the shoulder.
  question: Do I need a quiet place to meditate?
  good_answer: No. Sounds can be part of the practice, or be left in the background.
- id: gloria
  name: Gloria
  goal: improve-focus
  about: >-
    Gloria is a 54-year-old florist who has been putting off her tax return for months. It is dull
    and daunting, and she finds any chore to do rather than begin.
  mood: stressed
  experience: some
  note: I have cleaned the oven, which tells you how bad it is.
  answers:
    - My tax return is due on Friday and I haven't opened the envelope.
    - It's starting that I can't face. It is so boring.
  question: What if I just get bored?
  good_answer: Boredom is common, and can itself be noticed. Look at how it feels, or try another technique.
- id: samir
  name: Samir
  goal: improve-focus
  about: >-
    Samir is a 43-year-old editor who slept badly and is drowsy after lunch. His head is foggy, and
    he reads the same page over and over without taking it in.
  mood: tired
  experience: long
  note: Two o'clock and wading through treacle.
  answers:
    - I had a short night and now I've read the same page four times.
    - The words go in and nothing sticks.
  question: Why do I get sleepy when I sit?
  good_answer: Sleepiness is common when you stop. Sitting upright, opening your eyes or standing can help.
