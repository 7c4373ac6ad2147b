- id: pain-is-real
  title: Pain, stress and mood
  gist: Stress and poor sleep can turn pain up, and that does not make it imaginary.
  text: Pain is real, whether or not a test can show its cause. How strong it feels depends on the nervous system as well as on the sore place, so stress, fear and poor sleep can all turn it up. That does not make it imaginary or your fault. It does mean that rest, company and feeling safe are reasonable things to attend to, alongside medical care. If someone has told you that it is all in your head, you are entitled to ask for another opinion.

- id: pain-pacing
  title: Pacing yourself with long-term pain
  gist: Stopping before you have to can make one day more like the next.
  text: Pacing means doing a steady amount each day, and taking a break before pain forces one. Many people with chronic pain overdo it on a good day, and then pay for it over the next three. Try finding how long you can do a task comfortably, and set a timer for a little less. Split big jobs into parts, and alternate heavy ones with light ones. A physical therapist or occupational therapist can help you find amounts that suit your condition.

- id: pain-flare-ups
  title: Getting through a flare-up
  gist: A plan written on a better day saves you from deciding things on a bad one.
  text: During a flare-up of familiar pain, it is reasonable to shrink the day to what is essential. A plan written on a better day saves you from having to think. It might list comfortable positions, easy meals, something to watch, a person to message and whatever your care team has advised. Take it an hour at a time. Flares often come without any mistake on your part. If this one feels different from usual, or is much worse, get medical advice promptly.

- id: pain-attention
  title: Where to put your attention when it hurts
  gist: Distraction is a fair way to cope, and you never have to focus on pain.
  text: You never have to focus on pain, and distraction is a perfectly good way to cope. Music, a conversation or an absorbing story can give attention somewhere else to be. Some people like to find one part of the body that feels neutral, and rest there. Others prefer to notice, for a few seconds, how a familiar ache shifts and varies. The pain may stay just as it is either way. If attending to it makes you more distressed, turn back to the room around you.

- id: pain-at-night
  title: Pain at night
  gist: When pain keeps you awake, aim for comfort and rest, and tell your doctor.
  text: Pain often seems louder at night, when there is little else to notice. Aim for being as comfortable as you can, and let sleep be a bonus. Extra pillows can support a sore place, and changing position or getting up briefly is fine. Quiet audio gives the mind some company in the dark. Pain and poor sleep tend to aggravate each other, so tell your doctor about both. New pain that regularly wakes you, or does not ease with rest, should be checked soon.

- id: pain-fear-of-moving
  title: Afraid to move
  gist: Ask a professional which movement is safe for you, and begin with less than you could do.
  text: It is natural to become wary of moving when movement has hurt. Over time, though, doing less and less can leave you stiffer and less confident. Ask a doctor or physical therapist which activities are safe for you, and what amount of soreness to expect. Then start with something that you value, like a short walk or a little gardening, and do less than you think you could. Sharp or rising pain is a reason to stop and check with them.

- id: pain-feelings
  title: The frustration of living with pain
  gist: Anger and sadness about what pain has taken are understandable.
  text: Living with pain is tiring, and it makes sense to feel angry or sad about what it has taken. You do not have to be brave or positive about it. When an activity is out of reach, ask what you loved in it, and whether a smaller version could keep that part. A keen hiker might still sit somewhere wild with a friend. Other people with long-term illness often understand without a long explanation. If you are losing hope, tell a health professional, because that deserves care too.

- id: pain-explaining-it
  title: Explaining pain to other people
  gist: Saying what pain stops you from doing is often clearer than a number.
  text: Pain is invisible, so it often helps to describe what it stops you from doing. Saying that you can stand for only ten minutes tells people more than a score out of ten. With family or friends, add what would help, such as a chair, a shorter visit or plans that can change. For a medical appointment, note where it hurts, when it started and what makes it better or worse. Bring your two most important questions, and someone to back you up if you like.

- id: pain-when-to-get-help
  title: When pain needs medical attention
  gist: New, severe or worsening pain needs a doctor, and some pain is an emergency.
  text: Pain that is new, severe, worsening or not going away needs to be seen by a doctor. Call emergency services for chest pain, a sudden severe headache, or pain with trouble breathing, confusion or sudden weakness. Back pain with numbness in the groin or loss of bladder or bowel control is also an emergency. Get prompt advice for pain with a fever or after an injury. This list is not complete, so ask if you are unsure. Meditation is no substitute for medical care.
