id: challenging-situations
name: Challenging situations
summary: Find some footing when life is hard, sad or worrying.
category: sos
suits: [see-hear-feel, feel, focus-out, rest, nurture-positive]
never: [gone, flow, do-nothing]
examples:
  - my mom died last month and I miss her so much
  - we had to put our dog down
  - the funeral is this week
  - grief keeps hitting me out of nowhere
  - just got some really bad news
  - my dad's been diagnosed with cancer
  - waiting on biopsy results and I'm scared
  - feeling really low and I don't know why
  - sad all the time lately, keep crying
  - everything feels grey and pointless today
  - so lonley, havent talked to anyone in days
  - moved to a new city and I have nobody here
  - cant pay rent this month
  - debt keeps piling up and I'm scared to open the bills
  - got laid off today
  - caring for my husband with dementia and I'm worn out
  - looking after my sick kid around the clock, nothing left for me
  - anxious all the time for no reason
  - cant stop worrying about everything
  - anxeity is bad today
  - constant knot of dread in my stomach
  - my girlfriend broke up with me
  - going through a divorce and it hurts
  - the news is frightening and I feel helpless
  - everything is going wrong at once
  - I messed up badly and feel so ashamed
  - worried sick about my son
  - we lost the pregnancy
  - so angry at how unfair life has been
  - having a really rough time
  - I feel lonely
  - I feel sad
  - I feel anxious
  - I feel angry
tips:
  - When everything is too much, ask only what the next hour needs.
  - If turning toward a feeling is more than you want, look around you or listen instead.
  - Let one person know how things are, and if the heaviness lasts, tell a doctor or a counselor too.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. You do not have to put on a face for this. Come as you are, in whatever state that is.
      - Hello. When things are hard, even starting something like this takes effort. Not much more will be asked of you.
      - Welcome. Nobody here is going to tell you to look on the bright side. This is just somewhere to stop for a while.
  - id: settle
    role: settle
    wordings:
      - Let yourself be propped up by something, a chair, a wall, or a bed. [pause 4s] Your eyes can stay open the whole way through. Move when you need to, and stop if this becomes too much.
      - Take whichever position asks the least of you. Curled up is fine. You might rest one hand in the other. [pause 4s] You can keep your eyes open, shift around, or end this whenever you choose.
      - See if there is one small way to be more comfortable, a warmer layer or something behind your back. [pause 5s] There is no rule about keeping still or finishing. Leave your eyes open if that feels steadier.
  - id: arrival
    role: arrival
    purpose: Acknowledge what the listener is going through, without fixing it or finding a bright side.
    words: 46
    wordings:
      - You have come here with what you are going through, and it does not have to wait outside. However you feel about it is allowed.
      - Whatever is on your mind may have been taking up a lot of room. For now, you do not have to solve it or explain it to anyone.
      - What you came in with is part of your life just now, and it deserves some care. So does the person who has been dealing with it.
      - situation: someone I love died and I miss them so much / my uncle died this week / my mum passed away / grieving my husband / the funeral was last week / anniversary of my father's death / it's been a year since we lost him / clearing out my late mother's house / today would have been her birthday
        text: Missing someone can reach into every corner of a day. There is no proper way to do it, and no schedule. The sorrow can be here, and so can the love.
      - situation: my dog or cat died, we had to put our pet to sleep / my cat died / the vet put our old dog down / I miss my pet
        text: An animal is part of so many small habits, and each one may now bring a pang. This is a real loss. You need not make it any smaller here.
      - situation: I just got bad news and I can't take it in / just had a diagnosis and I'm in shock / the doctor called with bad results / they told me it's cancer
        text: Hard news can take a long time to arrive all the way. You may feel a great deal, or strangely little. Nothing has to be taken in faster than it comes.
      - situation: I feel low and flat and can't face doing anything / feeling really down / sad and heavy, no motivation / I keep crying / I feel sad / everything feels gray / can't get out of bed / don't feel like doing anything
        text: When your mood is low, even small things can be heavy to lift. You do not need to work up any enthusiasm for this. It can be done flatly, just as you are.
      - situation: I'm so lonely and I have nobody to talk to / I feel so alone / no friends here / I go days without speaking to anyone / nobody calls / eating alone again
        text: Loneliness can ache, and it is a hard thing to mention. Wanting company is about as human as anything gets. Here, you do not have to pretend that you don't mind.
      - situation: I can't pay my bills and I'm scared about money / can't afford the rent / drowning in debt / my account is overdrawn / big repair bill and no money to pay it / broke until payday / my card was declined
        text: Money worry has a way of following a person everywhere. The problem is real, and stopping briefly is not neglecting it. For now, the arithmetic can be left where it is.
      - situation: I'm caring for a sick family member and I'm exhausted / I look after my dad and I'm worn out / my mother has dementia and it's all on me
        text: Looking after someone can leave part of you always listening out. There may be love in it, and weariness, and sometimes resentment. All of that can come in, and this time is for you.
      - situation: I feel anxious all the time and I don't know why / constant worry / on edge with a sense of dread / I feel anxious / my anxiety is bad today
        text: Anxiety does not always say what it is about. It may just hum along, trying one subject after another. You can begin without finding the reason, and without feeling settled first.
      - situation: we broke up, my partner left me and moved out, and I'm heartbroken / I got dumped / my wife left me / going through a divorce / I miss my ex / my ex has moved on / he packed his things and left / she says it's over
        text: When a relationship ends, a whole expected future can go with it. You may feel several opposite things in a single hour. None of them has to be your final word.
      - situation: I was laid off or fired, I lost my job and don't know what comes next / I've been made redundant / they let me go today / I got sacked
        text: Losing work can shake your plans, your routine, and your sense of where you stand. It may be too soon to know what follows. You are not required to have a plan here.
      - situation: I'm waiting for medical results and fearing the worst / waiting for the scan results / they found a lump and I'm having tests
        text: Waiting to hear about your health can make time go very slowly. The mind may keep trying out answers. Not knowing is hard, and you need not be brave about it here.
      - situation: I made a terrible mistake and I'm so ashamed / I really messed up / I screwed up badly at work / I sent it to the wrong person and I'm mortified
        text: Perhaps you have been going over what you did, and not kindly. If something needs mending, there will be a time to look at that. For now, the case against you can be adjourned.
      - situation: I'm furious about how unfairly I've been treated / so angry I could scream
        text: When something feels unjust, anger can burn for a long while. Nobody is asking you to excuse anything. You can be angry here, with no need to act on it yet.
      - situation: everything is going wrong at once and I can't cope / it's all too much / overwhelmed by everything piling up / one thing after another / having a really rough time
        text: Sometimes troubles do not have the manners to come one at a time. It makes sense if you feel stretched past your limit. Just now, you need not pick up any of them.
      - situation: I didn't get the job / my application was rejected / I failed my exam / got turned down again / didn't get into the program
        text: You hoped for one answer and were given another. That can hurt in proportion to how much you put in. Nobody here will hurry you on to the bright side.
      - situation: I moved to a new city and I'm homesick / I miss home / everything is changing and I feel unsettled
        text: When the familiar things are gone, even small errands take thought. You may be missing how easy it used to be. You do not have to feel at home yet.
      - situation: someone I love is in the hospital / my father is seriously ill / my child is having an operation / my wife is in intensive care / sitting in the hospital waiting room
        text: When someone you love is unwell, part of you stays at their side wherever you are. That part need not be called away. The rest of you can stop here for a little.
      - situation: I had a miscarriage / we lost the baby / we lost the pregnancy
        text: This is a loss that other people may hardly see, and it can be enormous. You may have had a whole future in mind. Whatever you feel about it has a place here.
      - situation: the news is frightening and I feel helpless / scared about the war or the climate
        text: It is hard to know about so much and be able to reach so little. You are troubled because you care what happens. For a little while, you do not have to keep watch.
      - situation: my grandfather is dying / my mother is in hospice / they don't have long left
        text: Knowing that time with someone is short can bring the sorrow early. You may not know what to hope for. Nothing is being asked of you here, not even to be ready.
      - situation: I'm scared of flying / dreading the dentist / afraid of needles / I have surgery coming up
        text: Something you dread has a date on it, and you may have been through it many times in advance. It is not happening in this minute. The fear can be here and nobody will argue with it.
      - situation: there are rumors of layoffs / my job might be at risk / waiting on a court hearing or a visa decision
        text: Something that matters to you is in other people's hands, and they have not said. That is a tiring place to live. You do not have to prepare for every answer here.
      - situation: I keep googling my symptoms / worried there is something wrong with my health
        text: Worry about your health can have you checking and checking, and no answer lasts for long. Your questions can go to a doctor or nurse. For now, the search can stop.
      - situation: IVF didn't work / another negative pregnancy test / struggling with infertility
        text: Hoping, and then having to stop hoping, takes a great deal out of a person. Few people may know what this has cost you. You need not decide about trying again here.
      - situation: my toddler won't stop screaming / the kids are driving me up the wall / I feel like a bad parent
        text: Children can ask for more than any one person has. Reaching the end of your patience is not the end of your love. If they are safe for now, these minutes can be yours.
      - situation: we're moving house and nothing is packed / planning the wedding is so stressful
        text: A big change comes with a hundred small jobs, and each one wants a decision. They will not all be settled today. For now, you can be someone with nothing to arrange.
      - situation: just feeling a bit off / not myself today
        text: Something is not quite right, and it may not have a name. It does not need one to be let in. You can begin a little out of sorts.
  - id: small-amounts
    role: theme
    wordings:
      - You do not have to feel all of this at once. A little is enough, and taking a break from it is part of the practice too.
      - Hard feelings can be visited briefly. If things get too strong, you are free to look around, move, and carry on only when you want to.
      - Crying may happen, or nothing much may happen. Neither one says how much you care. You can go at the pace you can bear.
  - id: no-second-burden
    role: theme
    wordings:
      - On top of a hard time, there is often a voice saying you should be handling it better. You can practice without agreeing with that voice.
      - Letting this moment be as it is does not mean you approve of what has happened. It only gives you a short rest from bracing.
      - If someone dear to you were in your position, you would probably not hurry them. See if you can go on with that same patience.
  - id: only-now
    role: theme
    wordings:
      - The mind may try to get through all the coming weeks in one go. They cannot be done from here. This one moment is a more manageable size.
      - Even in a hard stretch, some moments are merely ordinary. If one turns up while you practice, you may have it. That is no disloyalty to anything.
      - Some questions may stay open for a good while yet. You can be here without the answers, doing this one simple thing in the meantime.
  - id: intention
    role: intention
    purpose: Offer one small, kind, concrete step for the next hour, with no attempt to solve the situation.
    words: 46
    wordings:
      - With all that you are dealing with, you might ask only what the next hour needs. It may be as plain as food, or a little fresh air.
      - Think of one person who could hear a little about what is going on for you. You might send them a line, even if it only says hello.
      - When what is on your mind comes around again, you might stop and rest a hand on something solid. Give yourself that moment before doing anything about it.
      - situation: I'm grieving and it keeps catching me off guard / someone I love died / I miss my mum since she passed away / my pet died
        text: When the missing comes, you might stop and give it a moment. If you feel like it, tell someone one small thing you remember about the one you lost.
      - situation: I've had bad news and don't know what to do first
        text: You might write down your questions as they come, so you need not hold them all. Then think of who could be with you when you ask them.
      - situation: I feel so down I can barely get out of bed
        text: Choose something very small, like washing your face or opening a curtain. You do not have to feel like it first. If the heaviness stays, please let someone know.
      - situation: I feel isolated and haven't spoken to anyone in days / I'm so lonely
        text: You might try for one small exchange with another person. A short message counts, and so does a word with a neighbor. It need not be about anything important.
      - situation: I'm in debt and avoiding looking at my bills / can't pay the rent / worried about money
        text: When you are ready, you might look at just one bill or one number. Have someone with you if you can, a friend or a free debt adviser.
      - situation: I look after someone all day and never get a break / I'm caring for my elderly parent
        text: Think of one specific job that somebody else could do, even once. Then, the next time anyone offers to help, you will have an answer ready.
      - situation: I can't stop worrying about things that might go wrong / anxious all the time / fearing the worst
        text: When the worry starts up again, try putting it on paper in one sentence. If there is a step to take, write that underneath. If there is none, leave the paper there.
      - situation: I keep wanting to text my ex since the breakup / my partner broke up with me
        text: If the urge comes to write to them, or to check on them, you might let it wait a little. Try someone who is good to you first.
      - situation: the news about the world leaves me frightened and helpless
        text: You might choose when you will next look at the news, and leave it until then. In between, do one useful thing for someone within your reach.
      - situation: I lost my job / I was made redundant / I got fired
        text: The plans for what comes next can wait for a clearer hour. First, you might tell one person who knows what you are good at. Let them remind you.
      - situation: everything is piling up and I can't cope / too much going on at once
        text: You might ask which one thing really has to happen before you next sleep. Do that, or hand it to someone. The others can stay on a piece of paper.
      - situation: a relative is dying / someone I love is in hospice
        text: If there is something you would like to say to them, it can be short and ordinary. Sitting with them counts too. And let someone look after you a little.
  - id: close
    role: close
    wordings:
      - Here is where we finish. Things may be just as they were, and you gave yourself some care in the middle of them.
      - Come back to your surroundings slowly. You do not have to feel better for this to have been worth doing.
      - That is enough for now. Go easy with yourself, and let other people carry a little, where they can.
