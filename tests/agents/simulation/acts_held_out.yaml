# Model-labelled before the classifier was run on them, and never fitted on. A few examples were
# added to its own set after that first run.
invented:
  reflection:
    - You're torn about the move.
    - So the mornings are when it bites.
    - It sounds like you've had enough of being the sensible one.
    - Nobody asked how you were.
    - That left you feeling small.
    - Cooking is your way of winding down.
    - You'd like to trust him again, but you can't yet.
    - The debt is hanging over everything.
    - You wish you had spoken up.
    - It's hard to know where to turn.
    - You can see both sides of it.
    - You might be wondering whether it is worth the effort.
  open_question:
    - What would your daughter say about it?
    - How did you manage to stop last time?
    - Walk me through yesterday.
    - Looking back, what stands out?
    - Why now?
    - Say more about the guilt.
    - Could you describe how it feels?
  closed_question:
    - Are you taking any time off?
    - Did you speak to her?
    - How many hours do you sleep?
    - Would mornings be easier?
    - You live alone, don't you?
    - Is it mostly at work?
    - What time do you get up?
  advice:
    - Leave the laptop in another room at night.
    - You may find it easier with a buddy.
    - Alcohol tends to break up sleep.
    - I'd recommend starting with two days a week.
    - It is a good idea to write things down.
    - Why not ask for a later start?
    - Most people slip once or twice before it sticks.
    - There is a carers' group at the library on Fridays.
  other:
    - Come in and have a seat.
    - Thank you for being honest.
    - Uh-huh.
    - We're almost out of time.
    - Congratulations.
    - Nice to meet you.
library:
  reflection:
    - As you see it, you get a wave of dread when your phone buzzes on a day off.
    - What stands out is that your sister rings on Sundays, and you tell her that you are fine.
    - So you would like to enjoy the job again.
    - From what you say, you spend your days off on the sofa with the curtains shut.
    - One thing to take from today is that you want to stop snapping at your kids.
    - It is not letting up.
    - You are paying a price for it.
    - It has changed how your days go.
    - That is an uncomfortable way to feel.
    - You have a picture of how things could be.
    - Letting someone in is not a simple thing for you.
    - That feels within reach.
  open_question:
    - Who is around you in all this?
    - If things went well, what would change?
    - When is it a bit easier?
    - Where might you begin?
  closed_question:
    - Has it always been like this?
    - Is there anyone you can talk to?
    - Would that be worth a try?
  advice:
    - Writing a worry down can make it easier to set aside for a while.
    - One option is to name a feeling when it comes, and let it be there for a moment.
    - Some people take a few minutes of quiet between one part of the day and the next.
  other:
    - Thank you for explaining.
    - That makes sense.
    - That helps me to understand.
    - We can leave it there for today, and pick it up next time.
    - That seems a good place to stop.
# Written by SmolLM2-1.7B-Instruct as the therapist.
model:
  reflection:
    - Your wife has been through a tough time.
    - You're here to talk.
    - You're craving connection.
    - You've been working long hours.
    - Your wife's needs are important.
    - You're working on managing anger.
    - Board games can be overwhelming.
    - You're doing your best as a nurse.
  open_question:
    - How can we support her?
    - How can I help you today?
    - What do you think is missing from your life?
    - How did it start?
    - How do these challenges affect your days together?
    - How did it start for you?
    - How do you feel about your days after such events?
    - What do you need to feel supported?
