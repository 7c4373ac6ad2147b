# Model-written and model-labelled. Each document has a title, a text, and questions that it answers.
# Settings are chosen on `tuning`.
tuning:
  - [Weekly groups, "The Thursday sitting group meets at 7 pm in the Larch Room.",
     ["when does the sitting group meet?", "where is the Thursday group", "is there a group I can sit with?"]]
  - [Visiting the center, "Visitors can park in the north lot. It is free after six. Bicycles go in the shed.",
     ["where do I leave my car", "is parking free?"]]
  - [Spring retreat, "The spring retreat runs from 3 to 6 April at Holm Farm. It costs 180 pounds, with meals. Bring a blanket and indoor shoes.",
     ["how much is the retreat", "what should I bring on retreat?", "when's the next retreat"]]
  - [Staff support, "Employees can have six free counseling sessions a year. Call Brightline on extension 4410. Your manager is not told.",
     ["can I get free counselling through work?", "will my manager know if I use the counselling"]]
  - [Equipment, "Cushions and benches can be borrowed from the front desk for up to two weeks.",
     ["can I borrow a cushion?", "do you lend out benches"]]
  - [Teachers, "Mara Okafor leads the beginners' course. She holds one-to-one interviews on Monday afternoons.",
     ["who teaches the beginners course", "can I talk to a teacher one to one?", "who is Mara"]]
  - [Meditating in pregnancy, "After the first three months, lie on your side and not on your back. Our midwife runs a class each month.",
     ["can I meditate while pregnant?", "is there a class with a midwife"]]
  - [Membership, "Membership is 12 dollars a month. To cancel, write to the office before the first of the month.",
     ["how do I cancel my membership", "what does it cost to join?"]]
  - [Quiet room, "The quiet room on the third floor is open to all staff from 8 to 6. No booking is needed.",
     ["is there somewhere quiet in the office to meditate?", "do I need to book the quiet room"]]
  - [Sleep workshop, "Our sleep workshop is on the first Saturday of each month, from 10 to noon, online.",
     ["when is the sleep workshop?", "is the sleep workshop online"]]
held_out:
  - [Opening hours, "The hall is open from 6 am to 9 pm on weekdays, and closes at 4 pm on Sundays.",
     ["what time do you close on Sunday?", "how early can I come in"]]
  - [Access, "There is a ramp at the side door and a hearing loop in the main hall. Guide dogs are welcome.",
     ["is the building wheelchair accessible?", "can I bring my guide dog"]]
  - [Bereavement circle, "The bereavement circle meets every second Tuesday in the library. Tom Reyes hosts it.",
     ["when is the bereavement circle", "is there a group for people who are grieving?"]]
  - [Food, "All meals are vegetarian. Tell the cook about allergies a week before you arrive.",
     ["is the food vegetarian?", "I have a nut allergy, who do I tell"]]
  - [Families, "Children aged six to twelve have their own class on Sunday mornings, while parents sit next door.",
     ["is there a class for kids?", "can I bring my children"]]
  - [Walking meditation, "We walk together around Alder Pond on Wednesdays at noon. Meet at the boathouse.",
     ["where do we meet for the walking meditation?", "what day is the group walk"]]
  - [Donations, "Classes are free. Donations go in the box by the door, and pay for heating and rent.",
     ["do I have to pay for classes?", "how can I donate"]]
  - [Late arrival, "If you arrive after the bell, wait in the porch until the first sitting ends.",
     ["what if I'm late?", "can I come in after the sitting has started"]]
  - [Exam season, "During exams, the student union offers ten-minute guided sessions at 1 pm in room B12.",
     ["where are the guided sessions during exams?", "does the student union run anything"]]
  - [Lost property, "Anything left behind is kept in the blue chest for a month.",
     ["I left my scarf there, where would it be?", "where's lost property"]]
  - [Volunteering, "Volunteers help in the garden on Fridays. Ask Priya if you would like to join them.",
     ["how do I volunteer?", "can I help with the garden"]]
  - [Eight-week course, "The eight-week course asks for thirty minutes of home practice a day. You may miss two classes and still receive the certificate.",
     ["how much home practice does the course need?", "how many classes can I miss"]]
