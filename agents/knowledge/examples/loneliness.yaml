# Model-written ways of asking for the notes in templates/wellbeing/loneliness.yaml.
loneliness-what-it-is: ["I feel lonely.", "How do I cope with feeling alone?", "I'm so alone",
  "why do I feel this lonely", "is something wrong with me for being lonely", "I ache for some company",
  "is being alone the same as loneliness", "I feel so isolated", "loneliness is really getting to me",
  "I wish I had someone", "why does being lonely hurt so much", "I feel cut off from everybody"]
loneliness-in-company: ["Nobody really knows me.", "I have friends but feel disconnected.",
  "I feel alone in a crowded room", "I'm surrounded by people and still lonely",
  "all my friendships are surface level", "no one really gets me",
  "I feel like an outsider even with my mates", "I'm married and still lonely",
  "I go out a lot but feel unseen", "lots of contacts, nobody close", "I feel invisible at gatherings",
  "it's all small talk and I feel empty after"]
loneliness-making-friends: ["How do I make friends?", "I have no friends.",
  "it's so hard to find friends as an adult", "where can I meet new people",
  "how do I turn acquaintances into friends", "I don't have any mates to do things with",
  "I'd like a social life", "I'm thirty five with no friends", "would joining a club help me meet people",
  "how do grown ups make friends", "I don't know how to get to know anyone", "I want more people in my life"]
loneliness-reaching-out: ["How do I reconnect with an old friend?", "I have lost touch with everyone.",
  "is it weird to text someone after years", "I never replied and now it's too awkward",
  "I want to call someone but worry I'd bother them", "my old friends and I stopped talking",
  "how do I get back in contact", "I miss my school friend but it's been so long",
  "I'm scared to message first", "would they even want to hear from me", "I let my friendships lapse",
  "what do I say after a long silence"]
loneliness-new-place: ["I am homesick.", "I know nobody in this town.",
  "I relocated for work and have no one here", "I started uni and don't fit in", "living abroad is isolating",
  "I miss home and my people", "new city, no friends yet", "we moved for my partner's job and I'm lost here",
  "I'm new in town", "I emigrated and don't belong", "first term at college and I want to go home",
  "how do I settle into a new area"]
loneliness-living-alone: ["I go days without speaking to anyone.", "Remote work is isolating.",
  "The house is so quiet on my own.", "I come home to an empty flat", "weekends by myself drag on",
  "I work from home and never see anybody", "since retiring I hardly see a soul",
  "evenings alone are the worst", "I live by myself and the silence gets to me", "I eat every meal alone",
  "the only person I speak to is the cashier", "how do I cope with living on my own", "Sundays are so empty"]
loneliness-rejection: ["I was not invited.", "I got ghosted.", "I feel excluded and ignored.",
  "they have a group chat without me", "my friend stopped answering my messages",
  "I saw photos of a party nobody told me about", "I'm always the one left out",
  "my coworkers never ask me to lunch", "everyone got an invite but me", "my friends have dropped me",
  "they made plans behind my back", "I was left on read", "I feel unwanted by the group"]
loneliness-when-to-get-help: ["I have been isolated for years.", "Who can I talk to about being lonely?",
  "can I go to a doctor about loneliness", "I've been lonely so long that I've given up on people",
  "is there a service for isolated people", "I barely leave the house and the isolation is making me ill",
  "the loneliness has gone on for years and nothing helps", "is loneliness a reason for counselling",
  "I have no one at all and it's affecting my health", "where can lonely people get support",
  "is there a befriending line"]
