id: enjoy-social-life
name: Enjoy social life
summary: Worry less about how you seem, and enjoy the company.
category: socializing
suits: [focus-out, nurture-positive, hear, see-hear-feel]
never: []
examples:
  - going to a party and want to actually enjoy it
  - I feel awkward in groups
  - meeting new people tonight
  - small talk is so hard for me
  - tempted to cancel on my friends again
  - want to have fun at the wedding
  - I get so self conscious when hanging out
  - new in town and want to make friends
  - excited to see everyone at dinner
  - keep cringing about what I said at drinks
  - im shy and want to be more socialble
  - always feel like the outsider in the group chat
  - hosting friends and want to enjoy my own party
  - introvert with a busy social weekend
  - havent been out in ages, feel rusty around people
  - want to loosen up at the get togehter
tips:
  - Being curious about someone is easier than being impressive.
  - Decide beforehand that you may step out or leave early, and going may feel easier.
  - People often like us more after a conversation than we suppose.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. This is the easiest kind of gathering, with one guest and no need for small talk.
      - Hello, and come on in. You do not have to be interesting here, or remember anybody's name.
      - Glad you could make it. Before any other company, here is a little time in your own.
  - id: settle
    role: settle
    wordings:
      - Make yourself comfortable, as hosts like to say, and take it literally. For once it does not matter what you do with your hands. [pause 4s] You can keep your eyes open, move about, or slip out without saying goodbye.
      - Take the best spot available, and sit or lounge as you please. Your cheeks can have a break from smiling. [pause 4s] Leave your eyes open if you would rather. It is not rude to wriggle, or to stop.
      - Arrange yourself as you would once the guests have gone. Your feet can go wherever they like. [pause 4s] There is no eye contact to manage, so open eyes can rest anywhere. Moving and leaving early are both good manners here.
  - id: arrival
    role: arrival
    purpose: Acknowledge how the listener feels about being with people, whether eager or wary.
    words: 46
    wordings:
      - You have some company in mind, and a feeling about being in it. Eager, wary or a bit of each, you can come in just like that.
      - Whatever your social life holds at the moment, you are between conversations now. Nobody is waiting for you to say anything, and you can enjoy the lull.
      - The people on your mind may stir up all sorts of things in you. None of that has to be tidied away before you are fit for company.
      - situation: I'm going to a party where I hardly know anyone / I won't know anyone there / networking event full of strangers / meeting new people tonight
        text: Arriving among strangers makes most people wish for something to hold. Several of the others may be feeling it too. You are not at the door yet, and the nerves can wait with you.
      - situation: I feel like cancelling my plans and staying home / I said I'd go out and now I don't want to / school reunion and I wish I hadn't agreed to go / dreading the office party
        text: Perhaps the plan was made by a more energetic version of you. The pull to stay away can be here. You need not decide about going until this is over.
      - situation: I keep cringing over something I said earlier / replaying everything I said at the party / I embarrassed myself last night
        text: One small moment may be playing over and over, with the volume up. You probably own the only copy. It can play in the background while you are here.
      - situation: I never know what to say and feel so awkward / I'm bad at small talk / shy and tongue-tied around people / self-conscious when I'm with people / feeling rusty socially
        text: It is hard to chat while searching your whole mind for something good enough. If that is how it goes, you can call off the search. Nothing needs saying now.
      - situation: I always feel left out on the edge of the group / my friends didn't invite me / I don't fit in / my friend has been ignoring me / they all went out without me / left out of the group chat
        text: The edge of a group can be a lonely place, even a friendly group. Wanting to be included is nothing to be embarrassed by. That wish can come right in.
      - situation: I'm excited to see my friends later / looking forward to a night out
        text: It sounds as though there are people you are glad to be seeing. Looking forward is part of the fun, and you can have that part right now.
      - situation: being social drains me even when I like the people / I'm an introvert and people wear me out
        text: You can be fond of people and still find them tiring. Plenty of warm people are made that way. Here you can have some quiet, with no one wondering why.
      - situation: I have a first date and I'm nervous
        text: Meeting someone this way can feel like an audition. They may well be somewhere now, feeling the same. You do not have to be charming for the next few minutes.
      - situation: I'm lonely and want to make friends / I have no social life / new in town with no friends yet / I haven't seen anyone for days / spending every weekend alone
        text: Going without company can leave an ache, and it is a hard one to mention. There is nothing odd in wanting people. You can bring that wish here just as it is.
      - situation: going to a party and I want to enjoy it / I want to have fun at the get together / I'm hosting friends
        text: There are people ahead of you, and you would like to enjoy them. You need not arrive sparkling. This is a little quiet to have first.
      - situation: a whole day with my relatives / family Christmas and I need a moment alone
        text: Family can be a lot, even when it goes well, and old roles are quickly handed out. For these few minutes you need not be anybody's anything.
  - id: off-stage
    role: theme
    wordings:
      - In company, part of the mind likes to stand across the room and check how you look. It may even try that here. You can do this without its reports.
      - Most people are far too busy with their own impression to study yours. It is a slightly insulting kind of freedom, and you can start enjoying it now.
      - If there has been a moment here when you forgot to wonder how you were doing, that is worth knowing. Good times with people are often made of those.
  - id: lulls
    role: theme
    wordings:
      - Nothing much is being said, and it is going fine. A lull between people can be like this, when no one rushes to take the blame for it.
      - This practice has its clumsy moments, and it carries on. So does a conversation. People talk over each other, lose the point, and remain friends.
      - Awkwardness is a feeling, and it tends to be shorter than its reputation. If any comes by while you practice, it can stay for as long as it lasts.
  - id: good-company
    role: theme
    wordings:
      - You have not had to be clever to take part in this. Turning up and being somewhat interested has been enough. That goes a long way with people too.
      - Thoughts and moods drop in on a practice like guests, some more charming than others. You do not have to hit it off with every one.
      - People are seldom loved for their best remarks. More often it is a laugh, or a way of being around. You have yours with you now, at no effort.
  - id: intention
    role: intention
    purpose: Offer one small, enjoyable thing to try in company.
    words: 46
    wordings:
      - In whatever company you find yourself next, see if you can learn one thing that somebody loves. Ask a second question about it, and enjoy the answer.
      - When you are with the people you have in mind, watch for one moment that you really like. It could be a laugh, or just the food.
      - As you head toward whatever is planned, give yourself one easy job. You might greet one person as though you are glad they came, and count that as plenty.
      - situation: I'm nervous about walking into a room of strangers / a party where I don't know anyone
        text: You might look for someone else who is on their own, and say hello. Asking what brought them there is not original, and it does very well.
      - situation: my social battery runs out really quickly
        text: You could decide beforehand where you might step out, and when you are free to go. Leaving while you still like everyone is a fine way to leave.
      - situation: I overanalyze everything after I see people / I keep going over what I said
        text: When the review begins afterward, ask it to start with one moment that was warm. You might tell that person you enjoyed it, and end the review there.
      - situation: I want more friends but never reach out / I'm lonely and haven't talked to anyone
        text: Think of one person you would be pleased to hear from. You might be the one who writes, with something small and definite to suggest.
      - situation: I'm hosting and want everything to be perfect
        text: Perhaps let one thing stay undone, and join your guests sooner. They are coming for your company, so see that you get some of theirs.
      - situation: I never know what to say / I hate small talk
        text: You might let yourself off being interesting, and be interested instead. Ask one question, and then ask a second about the answer. That is most of a conversation.
  - id: close
    role: close
    wordings:
      - That is the end of this small gathering. Thank you for coming, and may the next have a good laugh in it.
      - We can say goodbye here, without lingering in the doorway. Go and be somebody's ordinary good company.
      - All done, and you did not have to sparkle once. The same you will do nicely out there.
