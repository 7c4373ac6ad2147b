- id: anger-what-it-is-for
  title: What anger is for
  gist: Anger signals that something seems wrong, and what you do next is a separate choice.
  text: Anger is a normal signal that something seems unfair, threatening or in your way. Feeling it does not make you a bad person, and what you do with it is a separate choice. Sometimes the signal is accurate and calls for action, and sometimes it rests on a misreading. It can also cover a more tender feeling, such as hurt, fear or shame. Once the heat has dropped, try asking what you wanted in that moment, and whether you can ask for it directly.

- id: anger-cooling-down
  title: Cooling down in the moment
  gist: When you are about to lose your temper, step away and say when you will be back.
  text: When you are about to lose your temper, the most useful move is often to step away. Say that you need a break, and when you will come back. Give it twenty minutes or more, since the body takes a while to settle. Spend the time on something else, like a slow walk or washing the dishes, because rehearsing your case keeps the anger going. Leave any furious message unsent until tomorrow, and wait until you are calmer before you drive.

- id: anger-early-signs
  title: Noticing anger early
  gist: Knowing your first signs and usual triggers gives you more time to choose.
  text: Anger that seems to come from nowhere usually has a few early signs. Yours might be heat, clenching, a louder voice, or thoughts with the words always and never. After the next flare, write down what happened just before, and what you noticed first. A week or two of notes often shows the same few triggers. Then you can make a simple plan for one of them, such as leaving the room when you hear your voice rise. Earlier is easier.

- id: anger-irritability
  title: Irritable and snapping at small things
  gist: A short fuse often means that you are running low on something.
  text: Snapping at small things often means that you are running low on sleep, food, quiet or time. The dropped spoon gets the blame for the whole day. Before you take up a complaint, check whether you are hungry, tired, in pain or rushed. Ten minutes alone between work and home can spare the people you live with. It also helps to tell them that you are on edge and that they are not the cause. If irritability is new for you and lasts for weeks, mention it to a doctor.

- id: anger-venting
  title: Does venting help?
  gist: Ranting and hitting things tend to keep anger going, while settling first makes room to think.
  text: Venting can feel satisfying, but ranting or punching a pillow tends to keep anger stirred up. Quieter activities, like a stroll, slow stretching or music, generally do more to let it settle. That does not mean you should bottle it up. Talking helps most with someone who takes your feelings seriously and also helps you see the situation afresh. You could try writing down what happened as a neutral onlooker would tell it, and then decide what needs to be said.

- id: anger-saying-it
  title: Saying that you are angry
  gist: Name one event, its effect on you and what you would like instead.
  text: Anger is easier to hear when you name one event, say how it affected you and ask for something specific. You might say that you felt dismissed when you were interrupted, and would like to finish next time. Choose a private moment when neither of you is rushed. Leave out old grievances and judgments of character, which invite a defense. If you usually swallow your anger, start with something small. With a person who frightens you, your safety matters more than being heard.

- id: anger-resentment
  title: Resentment, grudges and forgiveness
  gist: You can spend less time on an old wrong without excusing it.
  text: Resentment often lingers when a wrong was never acknowledged. You can spend less of your time on a grudge without deciding that what happened was acceptable. Ask whether anything is still to be done, such as a conversation, a complaint or a firmer limit. If nothing is, you might notice each retelling as it starts, and turn to something that matters to you now. Forgiving is a choice that nobody can demand of you, and it does not require trusting the person again.

- id: anger-with-children
  title: After shouting at your children
  gist: A short, plain apology shows a child how people mend things.
  text: After shouting at a child, a short and plain apology goes a long way. Say that you were angry, that yelling was not all right, and that it was not their fault you yelled. The rule that they broke can still stand. Later, look at when it tends to happen, since mornings and bedtimes can often be made less rushed. If you feel close to losing control, put the child somewhere safe, step away and call someone. Never shake a baby. A doctor or a parenting helpline can offer support.

- id: anger-when-to-get-help
  title: When to get help with anger
  gist: Anger that frightens people or costs you things you value is a reason to get help.
  text: It is time to get help with anger when it frightens people, or is costing you relationships or work. Breaking things, making threats and needing alcohol to calm down are also clear signs. A doctor can look for anything that is contributing, and can point you to a counselor or an anger management group. Asking is a way of taking responsibility. If you think that you might hurt someone, leave the situation at once and call a crisis line or emergency services.
