# What the Reflection agent says without a model. No line names the breath or a part of the body, so
# each suits every listener. Of a list, the first that the conversation has not had yet is used.

# Openings.
welcome: ["Good {time_of_day}, and welcome.", "Welcome."]
welcome_back: ["Good {time_of_day}, and welcome back.", "Welcome back."]
welcome_gently: ["It is good that you are here."]
came_for: ["You came to Zafu for this: {goal}."]
mentioned: ["Last time you mentioned {topic}."]
sat: ["Last time you sat with {technique}."]
sat_and_helped: ["Last time you sat with {technique}, and you found that it helped."]
sat_and_did_not_help: ["Last time you sat with {technique}, and it did not do much for you."]
sat_and_worse: ["The last session did not suit you, so we can try something different."]
ask_now:
  - How are you right now?
  - What is on your mind just now?
  - What has today been like so far?
  - What would you like to start with?
ask_since: ["How are things now?"]

# Reflections.
echo: ["So {clause}.", "It sounds as if {clause}.", "You are saying that {clause}."]
on_your_mind: ["It sounds as if you have {topic} on your mind.", "So you are thinking about {topic}."]
anxious: ["That sounds like a lot of worry to carry.", "It sounds as if it is hard to feel at ease."]
stressed: ["That sounds like a lot at once.", "It sounds as if there has been no let-up."]
sad: ["That sounds heavy.", "It sounds as if things feel low just now."]
angry: ["It sounds as if that really got to you.", "That sounds frustrating."]
lonely: ["That sounds lonely.", "It sounds as if you have been on your own with this."]
tired: ["You sound worn out.", "It sounds as if there is not much left in reserve."]
restless: ["It sounds as if it is hard to settle.", "That sounds like a lot of energy with nowhere to go."]
okay: ["So things are fairly even.", "It sounds like an ordinary sort of day."]
calm: ["You sound fairly settled.", "It sounds as if there is some ease today."]
happy: ["That sounds like a good day.", "It sounds as if something has gone well."]
heard:
  - Thank you for putting that into words.
  - It sounds as if that matters to you.
  - So that is how it is just now.
  - That is worth noticing.
hard_on_self:
  - It sounds as if you are being very hard on yourself.
  - That is a painful way to feel.
painful:
  - That sounds very hard, and I am sorry.
  - That is a lot to be living with.
  - Thank you for trusting me with that.
unsure: ["It is fine not to know.", "There is no need to have words for it."]
greeting: ["Hello.", "Hello again."]
thanks: ["You are welcome.", "I am glad that you came."]
said_before: ["{when} you said that {clause}."]
said_too: ["You also said that {clause}."]
wrote_too: ["You also wrote: “{text}”"]
wrote_before: ["{when} you wrote: “{text}”"]

# Questions, by what they are after.
ask_experience:
  - What is the hardest part of it for you?
  - How is that affecting you right now?
  - What do you notice as you say that?
  - What keeps coming back to you about it?
ask_plainly:
  - How is that for you?
  - What is that like for you just now?
ask_good:
  - What has helped it be that way?
  - What do you notice about how that feels?
ask_gently:
  - How are you doing with it today?
  - What is today like for you?
ask_need:
  - What would you like from a few quiet minutes?
  - What would help most just now?
  - How would you like to feel afterwards?
ask_more:
  - What else is on your mind?
  - What has helped at times like this before?
  - What would you say to a friend in your place?
  - What feels most important in all of this?
  - What would make the next hour a little easier?
ask_after_answer:
  - How does that fit with your own experience?
  - What made you wonder about that?
  - What else would you like to know?

# Moving towards a session.
offer:
  - When you are ready, we could sit for {minutes} minutes with {technique}, or keep talking.
  - A session of {technique} is here whenever you want it.
begin: ["Good. Start the session whenever you like, and it will take account of what you have said."]
keep_talking: ["Of course, there is no hurry.", "That is fine, we can keep talking."]
goodbye: ["Go gently. You can come back whenever you like."]

# Answers.
no_note:
  - I have nothing on that in my notes, and I would rather not guess.
  - My notes do not cover that either.
nothing_remembered: ["I have nothing remembered about that."]
memory_is_off: ["Memory is turned off, so I keep nothing from earlier conversations."]
never_sat: ["You have not sat with Zafu yet."]
last_sat: ["{when} you sat for {minutes} minutes with {technique}."]
sat_in_all: ["That makes {count} sessions in all, most often with {technique}."]
helped_most: ["By your own ratings, {technique} has helped most."]

# Never left to a model.
limit_set: ["Thank you for telling me. I will leave {what} out of every session, unless you change that in your profile."]
lift_in_profile: ["What you ruled out stays out until you lift it in your profile, so that I cannot undo it by mistake."]
forgotten: ["I have forgotten what you told me in this conversation. Anything older is in your list of memories, where you can delete it."]
misheard: ["I am sorry, I got that wrong."]
ask_again: ["How would you put it?"]
no_questions: ["Of course."]
not_mine_to_decide: ["That is a big question, and not one that I can answer for you."]
it_hurts: ["There is no need to push through pain. Move, change position or stop, and ask a doctor if it keeps coming back."]
what_i_am: ["I am a computer program, not a person or a therapist. I can listen, answer from my notes, and make a meditation for you."]
medical: ["I cannot advise on medicines or say whether you have a condition. A doctor or pharmacist can, and it is best to ask before changing anything."]
no_promises: ["Nobody can promise that, and meditation does not take the place of care. Some people find that it changes how they meet what is hard."]
driving: ["If you are driving, please put the phone down and park first. I will be here."]
overwhelmed: ["That sounds frightening. A short grounding is ready now, with your attention on what is around you."]
concern: ["That sounds hard, and I am glad that you said it. A person can help in ways that I cannot, and the services shown here are there for you."]
still_here:
  - I am still here, and so are the services shown. Please reach out to one of them, or to someone near you.
  - Thank you for staying in touch. This is a time for a real person, so please call or text one of the services shown.
trouble: ["Something went wrong on my side, and I could not answer that. A session is still here if you would like one."]
unread: ["I could not read that, and I understand only English. If things are very hard, the services shown here can help."]

# Spoken in the session that follows.
echo_clause: ["A little earlier, you said that {clause}."]
echo_topic: ["A little earlier, you mentioned {topic}."]
