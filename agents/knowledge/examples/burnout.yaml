# Model-written ways of asking for the notes in templates/wellbeing/burnout.yaml.
burnout-what-it-is: ["What are the signs of burnout?", "I have stopped caring about my job.",
  "Work has left me drained and cynical.", "is this burnout", "I used to love my work and now feel nothing",
  "I dread every Monday and feel useless at my job", "how is burnout different from stress",
  "I'm fried and going through the motions at work", "how do I know if I'm burning out",
  "I'm exhausted and couldn't care less about work", "what does burnout feel like",
  "I've gone cynical about my patients and students", "is this ordinary tiredness or something more"]
burnout-causes: ["Why does work drain me?", "What causes burnout?", "why is this job wearing me out so much",
  "is it me or my workplace", "I get no say and no thanks at work", "how did I end up burned out",
  "I can't pin down what's wrong with my job", "what leads to burnout", "why do I burn out in every job",
  "is it the hours or the unfairness that's getting to me", "which part of work is draining me",
  "is burnout my own fault"]
burnout-recovering: ["How do I recover from burnout?", "I am running on empty.",
  "I took a holiday and came back just as drained", "how long does it take to bounce back from burnout",
  "how do I get my energy back after overworking", "I'm burnt out, what now",
  "I've got nothing left in the tank", "a week off didn't fix it", "how do I heal after burning out",
  "will I ever feel like myself after this job", "what helps once you've hit the wall",
  "how do I recharge when I'm this depleted"]
burnout-saying-no: ["How do I say no?", "I take on too much.", "I agree to every request at work",
  "how do I turn down extra tasks", "colleagues keep dumping things on me", "I've overcommitted again",
  "I can't refuse when someone asks a favour", "I always end up volunteering for more",
  "how can I push back on another project", "I say yes and then regret it",
  "I'm the one who covers every shift", "how do I decline politely"]
burnout-talking-to-a-manager: ["My manager keeps piling on work.", "How do I ask for a lighter workload?",
  "what do I say to my supervisor about being overloaded", "should I tell work that I'm struggling",
  "how do I raise burnout in my one to one", "I'm scared my boss will think I can't cope",
  "how do I ask for reduced hours", "how do I tell my line manager I'm drowning",
  "I need to talk to HR about my workload", "my boss doesn't realise how stretched I am",
  "how do I ask my employer for support", "what should I ask for in a meeting about my hours"]
burnout-guilt-about-rest: ["I feel guilty when I am not productive.", "I am a perfectionist.",
  "I can't sit down without feeling I should be working", "relaxing feels like wasting time",
  "I haven't earned a day off", "I feel bad doing nothing at the weekend",
  "I can't rest until everything is done", "I feel useless if I'm not busy", "why can't I let myself relax",
  "taking time off makes me feel guilty", "I always have to be achieving something",
  "I feel like a slacker when I stop"]
burnout-caregivers: ["I am an exhausted carer.", "I care for my father and never get a break.",
  "Looking after a sick relative is too much for me.", "My mother depends on me for everything.",
  "my husband has dementia and I'm worn out", "I resent the person I look after",
  "caring for my disabled child leaves nothing for me", "I'm nursing my elderly parents alone",
  "I feel guilty wanting time off from caring", "I'm my dad's only carer and I'm at breaking point",
  "I've no life since my wife got ill", "everyone asks how he is and never how I am",
  "caregiving is exhausting me", "I lose patience with my mum who has Alzheimer's"]
burnout-stay-or-leave: ["Should I leave my job?", "I hate my job and want to resign.",
  "should I quit or stick it out", "I fantasise about walking out of work", "is it time for a career change",
  "would a new job fix this", "I can't decide whether to resign", "is it time to get out of this job",
  "I want to quit but I'm scared", "do I stay for the money or go", "I've drafted my resignation",
  "would leaving be a mistake"]
burnout-when-to-get-help: ["Why am I always exhausted?", "Should I take sick leave for stress?",
  "I'm shattered no matter how much I rest", "I cry before work and can't function",
  "should I see a doctor about burnout", "do I need to be signed off",
  "months of exhaustion and it isn't lifting", "sleep and weekends don't touch this tiredness",
  "I physically can't face going in any more", "when does burnout need professional help",
  "work has made me ill", "should I talk to my GP about being so worn out"]
