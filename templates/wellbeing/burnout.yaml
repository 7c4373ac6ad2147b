- id: burnout-what-it-is
  title: What burnout is
  gist: Burnout describes exhaustion, cynicism and feeling ineffective after long strain at work.
  text: Burnout is a word for what long, unrelieved strain at work can do to a person. Its usual signs are exhaustion, growing distant or cynical about the job, and feeling that you achieve little. Ordinary tiredness lifts after a weekend, while this tends to be waiting on Monday. It often reaches people who cared a great deal, and it says much about their conditions. Other health problems can look similar, so a doctor is the right person to help you sort out what is going on.

- id: burnout-causes
  title: Finding what is draining you
  gist: Naming the part of the job that drains you shows what would have to change.
  text: Long hours are only one of the things that wear people out at work. Having little control, little recognition, unfair treatment, poor support or tasks that go against your values can do it too. For a week, note which parts of the day drain you and which give something back. The pattern shows what would have to change. Meditation and self-care cannot repair an impossible workload, and it is no failure of yours if they have not made one bearable.

- id: burnout-recovering
  title: Rest and recovery
  gist: Recovery usually takes regular rest and a lighter load, more than one holiday.
  text: Recovering from long exhaustion usually takes both regular rest and a lighter load. A vacation helps, but the benefit tends to fade quickly if you return to the same conditions. Start with sleep, meals and short breaks in which you are truly off duty. Then add back a little of something that you do purely because you like it. Progress is often slow and uneven, over months. When some energy returns, try keeping part of it for yourself before offering it to the job.

- id: burnout-saying-no
  title: Saying no to more work
  gist: You can answer a new request by asking what should give way to it.
  text: One way to say no at work is to ask which task should give way to the new one. If you tend to agree on the spot, say that you will check and reply this afternoon. A refusal can be short and friendly, with no long defense. You might offer a later date or a smaller piece. Feeling guilty afterward is common when the habit is new, and it does not show that you were wrong. Begin with a request where little is at stake.

- id: burnout-talking-to-a-manager
  title: Talking to your manager about workload
  gist: Bring specific facts and one or two specific requests.
  text: A talk with your manager about workload goes best with specific facts and one or two specific requests. List what you are carrying, how long it takes and what is starting to slip. Then propose something, such as a moved deadline, fewer meetings or a protected day off. You can choose how much to say about your health. Follow up in writing, with a date to review it. If your boss is the problem, a union, human resources or an occupational health service may be another route.

- id: burnout-guilt-about-rest
  title: Perfectionism and guilt about resting
  gist: Rest does not have to be earned by finishing everything.
  text: Rest does not have to be earned by finishing everything, since the work may never be finished. If you feel guilty whenever you stop, try resting for a set time and letting the guilt come along. Perfectionism makes every task seem to need your best. Before starting one, decide what good enough would look like and how long it deserves. Then try handing in something minor at that standard, and see what really happens. Your worth is larger than what you produced today.

- id: burnout-caregivers
  title: Worn out from caring for someone
  gist: Exhaustion and resentment can sit beside love, and caregivers need relief too.
  text: Caring for a parent, partner or child can exhaust you, however much you love them. Resentment, guilt and wishing for your own life back are common among caregivers. You need time off as any worker would. Ask relatives for particular, repeating jobs, such as every Thursday evening. A doctor or a local carers' organization may know of respite care and other support. Keep your own appointments too. If you fear that you can no longer keep the person or yourself safe, tell a professional today.

- id: burnout-stay-or-leave
  title: Wondering whether to quit
  gist: If you can, get some rest and test what can change before you decide.
  text: Whether to quit a job is hard to judge while you are exhausted. If you can, get some rest first, and see whether the dread lifts. Write down what would need to change for you to stay, ask for it, and set a date to look again. Meanwhile, work out what leaving would cost and what else is open to you. There may be middle paths, such as leave, fewer hours or another team. Bullying or harm to your health is a reason to seek advice sooner.

- id: burnout-when-to-get-help
  title: When exhaustion needs a professional
  gist: Exhaustion that rest does not touch is worth taking to a doctor.
  text: Feeling tired all the time, even after rest, is worth taking to a doctor. Many physical conditions cause fatigue, and they can be checked for. Go soon if the flatness has spread beyond work, if you often cry before a shift, or if you rely on alcohol to cope. Say so if tiredness could put you or others at risk on the job. A doctor can also discuss time off, and some employers offer confidential counseling. If you feel unsafe, contact a crisis line or emergency services now.
