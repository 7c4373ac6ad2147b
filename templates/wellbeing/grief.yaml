- id: grief-no-right-way
  title: There is no right way to grieve
  gist: Grief has no fixed stages and no timetable.
  text: Grief has no fixed order and no timetable. You may have heard of five stages, but most people do not pass through them in sequence. Sadness, anger, relief, laughter and blankness can all turn up in one afternoon. People mourning the same person often do it quite differently, with one needing to talk and another needing to keep busy. How long it lasts varies widely, and still missing someone after years is common. You are under no obligation to move on because others expect it.

- id: grief-early-days
  title: The first days after a death
  gist: Just after a death, eating, resting and accepting help are enough.
  text: In the first days after a death, eating a little, resting and getting through the hours are enough. Shock can make everything seem unreal, and many people are forgetful, foggy and very tired. Write down what you are told, and ask someone to sit with you through calls and funeral paperwork. When people offer help, give them a specific job, such as shopping or passing on the news. Large decisions about a home or possessions can usually wait.

- id: grief-waves
  title: Grief that comes in waves
  gist: A sudden surge of grief does not mean that you are going backward.
  text: Grief often comes in waves, set off by a song, a smell or nothing that you can name. A hard day after several easier ones does not mean that you are going backward. When a wave comes, you might sit down, hold something warm and let yourself cry if you need to. If it catches you in a shop or at work, it is fine to step out for a few minutes. Many people find that the waves grow further apart, even though some remain strong.

- id: grief-numbness
  title: Feeling numb, or unable to cry
  gist: Tears are no measure of love, and numbness is a common part of loss.
  text: Feeling numb after a loss is common, and being unable to cry says nothing about how much you loved someone. The mind may take in a large change a little at a time. Some people feel most of it months later, once the arrangements are over, and some grieve quietly throughout. There is no need to force a feeling or to perform one for others. If the numbness goes on for a long time and cuts you off from people, a grief counselor is a good person to tell.

- id: grief-guilt
  title: Guilt, regret and relief
  gist: Looking back, you know things that you could not have known then.
  text: Guilt and regret are very common after someone dies. Looking back, you know how things ended, which you could not have known at the time. Many people go over a last conversation, a missed visit or a goodbye that they never got to say. Writing a letter to the person can give those words somewhere to go. Relief is common too, especially after a long illness or a difficult relationship, and it can sit alongside love. If self-blame will not let up, consider sharing it with a counselor.

- id: grief-anniversaries
  title: Anniversaries, birthdays and holidays
  gist: A loose plan and permission to change it can make a hard date more bearable.
  text: Anniversaries, birthdays and holidays can bring a loss close again, and the days before are sometimes the hardest. A loose plan often helps, along with permission to change it. You might cook their favorite meal, visit a place you shared, or treat it as an ordinary day. Tell someone that the date is coming, since even good friends forget. At family gatherings, agree beforehand on which traditions to keep this year, and give yourself a way to leave early.

- id: grief-remembering
  title: Missing someone, and living on
  gist: You can keep a bond with someone who has died and still enjoy your life.
  text: Missing someone who has died is part of still loving them, and you do not have to let go of the bond. Many people talk to the person, wear something of theirs or carry on one of their habits. Their belongings can wait until you are ready to sort them. It is also all right to laugh, make plans and have hours when you do not think of them. Grieving usually moves back and forth between the loss and ordinary life, and happiness is no betrayal.

- id: grief-other-losses
  title: Losing a pet, and losses that others overlook
  gist: A loss can be real and deep even when nobody sends a card.
  text: A loss can be deep even when other people do not treat it as one. The death of a dog or a cat can empty every routine of the day. People also grieve after a miscarriage, an estrangement or the loss of their health, and for someone who is changing through dementia. These losses often come with no funeral and no time off. You could mark yours in a small way of your own, and seek out people who have been through the same thing.

- id: grief-supporting-someone
  title: Supporting someone who is grieving
  gist: Turning up and listening matter more than finding the right words.
  text: With a grieving friend, turning up matters more than finding the right words. You can say that you are sorry, use the name of the person who died, and listen. Try to leave out silver linings and anything that begins with at least. A specific offer, like bringing dinner on Tuesday, is easier to accept than an open one. Keep in touch after the first few weeks, when most people have stopped asking. Let them know that your messages need no reply.

- id: grief-when-to-get-help
  title: When to get help with grief
  gist: You can ask for support with grief at any point, and especially if daily life stays out of reach.
  text: You can ask for help with grief at any point, and you do not need to be falling apart first. A doctor or bereavement counselor is especially worth seeing if, after many months, daily life still feels out of reach. The same goes if the death was sudden or violent, or if you are drinking more to get through. Hospices often know of local support groups. If you have thoughts of ending your life, or of joining the person who died, contact a crisis line or emergency services now.
