id: support-others
name: Support others
summary: Be there for someone without losing your own footing.
category: socializing
suits: [nurture-positive, feel, see-hear-feel, hear, rest]
never: [gone]
examples:
  - my friend is going through a hard time and I want to be there
  - caring for my mum and want more patience
  - I don't know what to say to someone who's grieving
  - want to be a better listener for my sister
  - everyone leans on me
  - I absorb other people's problems
  - visiting a sick friend later
  - my teenager is struggling and I want to help
  - I keep trying to fix things when they just need me to listen
  - compasion fatigue from looking after people
  - my partner lost their job and I want to be supportive
  - want to send some kindness to someone who's hurting
  - feel helpless watching my brother struggle
  - I'm a carer and want to show up well
  - a coworker needs a shoulder today
  - how do I suport someone without taking it all on
tips:
  - Ask whether they would like help, ideas or just company.
  - A specific offer is easier to accept than an offer of anything at all.
  - You need not be anyone's only support, and if someone is in danger, call for emergency help.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. You have someone else in mind, and that is kind. This part is for the one doing the caring.
      - Hello. For a little while, you are not the person who has to know what to do.
      - It is good to have you here. People who look after others are allowed to come in and be looked after.
  - id: settle
    role: settle
    wordings:
      - Before you hold anyone else up, let something hold you, at your back or underneath. [pause 4s] You might be easier with your eyes open. If you are needed, or need to move, you can always stop.
      - You would make sure a guest was comfortable, so do that for yourself. Are you warm enough, and is anything pinching? [pause 5s] Have your eyes open if you like, and change position or leave off without apologizing.
      - Let your arms rest, with nothing and nobody to carry. Any posture that is kind to you is right. [pause 4s] Your eyes can be open without keeping watch. You can move as you need, and stopping lets no one down.
  - id: arrival
    role: arrival
    purpose: Acknowledge the person the listener cares about, and make room for the listener's own feelings.
    words: 46
    wordings:
      - Someone you care about is on your mind, along with whatever they are facing. There is room here for them, and there is room for how you are.
      - You have come with a wish to be good to somebody. It does not have to turn into a plan yet, and you can just let it be here.
      - Whatever is happening for the people around you, it touches you as well. Your side of it counts, even if nobody has asked about it lately.
      - situation: someone I love is suffering and I can't fix it / my friend has cancer and I feel helpless / my daughter is depressed / worried about my son, he's struggling / I keep trying to fix things for them / my child is starting cancer treatment / my partner's depression is back / my brother is drinking again / my kid is being bullied
        text: It is hard to be near someone's trouble and have no way to lift it. The helplessness may be as large as the love. Neither has to be put right here.
      - situation: I'm worn out from caring for a family member / I look after my dad and have no patience left / my mum has dementia / caregiver burnout
        text: Looking after someone can fill every corner of a day. You may be tired, and at times resentful, and love them all the same. All of that can come in.
      - situation: my friend is grieving and I don't know what to say / my friend's mother just died / how do I comfort someone who is bereaved
        text: Perhaps every sentence you try seems too small for what they are going through. There may be no right one to find. You can stop searching for now, and just be sorry.
      - situation: I take on everyone's feelings as my own / I carry my clients' problems home / compassion fatigue / I absorb other people's pain
        text: You may leave a conversation carrying more than you brought to it. There is no need to sort out whose is whose yet. Nobody is handing you anything more right now.
      - situation: they won't accept my help and it's frustrating / he shuts me out when I try to help / she refuses to get help
        text: It can be maddening to hold out help and have it left there. There may be some fear under the frustration. You can rest that arm for a while.
      - situation: I'm always the strong one and nobody checks on me / everyone leans on me / I'm holding the whole family together
        text: When you are good at coping, people can forget to ask. So here is the question, with no need for a brave answer. How are you doing?
      - situation: I'm glad I can be there for someone today
        text: It can be a real pleasure to have something to give, and someone to give it to. You might let yourself enjoy that. It takes nothing away from them.
      - situation: my friend is having a hard time and I don't know what to say / I never know what to say to my friend who is ill / I want to be there for someone who is struggling
        text: You may be hunting for the right thing to say to them. People seldom remember the words, and they do remember who came. You can leave off hunting for now.
      - situation: I want to be a better listener / I want to be supportive / someone needs a shoulder today
        text: Someone matters to you, and you would like to be of some use to them. You need not come up with anything clever. For now, you can be the one who is given some time.
  - id: company
    role: theme
    wordings:
      - In this practice, things come along and you do not have to solve them. That is very near to what people mean by a good listener.
      - Think how little the best company does. They stay, and they are not in a hurry. You are keeping that kind of company with yourself now.
      - The urge to make things better may show up even here. It is a decent urge. You can find out what it is like to have it, and wait.
  - id: two-lives
    role: theme
    wordings:
      - You can care with your whole heart, and it will still be their life. While you practice, they are doing their own part, as they always have been.
      - Feeling as bad as someone else does not take any of it off them. If you find some ease here, you have not left them behind.
      - Someone helping from the riverbank needs to keep their own footing. This time is part of your footing, and it is not stolen from anyone.
  - id: you-as-well
    role: theme
    wordings:
      - You are also one of the people in your care. If this practice is going awkwardly, you might take the tone you would take with a friend.
      - A need of your own may speak up, now that it can get a word in. It does not have to be the greatest need around to be real.
      - Everyone's patience has an end, and yours is no exception. Reaching it does not mean the love ran out. Here you can be someone with limits.
  - id: intention
    role: intention
    purpose: Offer one small act of support that is within the listener's means.
    words: 46
    wordings:
      - When you are next with the person on your mind, you might ask what would help. Then leave a longer gap than usual for the answer.
      - For whoever you are hoping to support, think of one small thing you could gladly do. Offer just that, in words that make it easy to say no.
      - Before you turn toward whoever needs you, check what you have to give today. Let the offer be that size, and keep one small thing for yourself.
      - situation: I always jump in with advice instead of listening
        text: When the advice is on the tip of your tongue, try asking one more question first. If it still seems useful afterward, ask whether they would like it.
      - situation: I want to reach out to someone who lost a loved one
        text: You could send a few plain words to say you are thinking of them. Add that no reply is needed, and perhaps make a note to write again.
      - situation: I'm the only one looking after them and it's too much / I care for my elderly parent every day
        text: Think of one piece of the caring that another person or a service could take. You might ask today, naming the task and the time.
      - situation: I'm visiting someone who is very unwell / my friend is in the hospital / someone close is having cancer treatment
        text: You might let them set the subject, even if it is only the weather. If the talk runs out, it is enough to stay there with them.
      - situation: I can't stop worrying about them after we talk / I take their problems home with me
        text: After you next speak, you could do one small thing to mark the end, like washing your hands. Wish them well, and turn to something of your own.
  - id: close
    role: close
    wordings:
      - This is the place to finish. May the people you care for be well looked after, and may you be among them.
      - That is the end of your turn, and you can have another soon. Go to them as you are.
      - Thank you for the care you give. You can take it back out now, at a pace you can keep up.
