# Model-written, and no teacher has read them. Every listener is invented.
- goal: sleep
  technique: rest
  note: its 2am and my brain keeps making tomorrows to do list
  passages:
    arrival: You have brought tomorrow's list to bed with you, as people do. Nothing on it has to be done, or even remembered, before you rest.
    thoughts: The mind may keep adding to the list, and it can go on talking. Listen for the small pauses between one item and the next, and note each of those as rest.
    intention: If you are still awake and the list comes back, you can tell it that tomorrow will do. Then let the pillow have your head again.
- goal: sleep
  technique: feel
  note: Hotel bed, jet lag, body thinks it's lunchtime.
  passages:
    arrival 2: Your body is still on another clock, and it may take a while to go quiet. It can find its own time, while you lie here in the hotel.
    intention 2: Should the jet lag keep you awake, there is nothing to put right. You can go on lying in this hotel bed, feeling the warmth of the covers.
- goal: sleep
  technique: do-nothing
  note: The baby is finally down and now I can't switch off, just listening for her.
  passages:
    arrival 2: The baby is down, and part of you is still listening for her. That can go quiet in its own time, while you lie here.
    with-the-pull: If attention keeps going to the baby, it is free to go there. It is just as free to leave, and you need not arrange either.
- goal: sleep
  technique: rest
  note: I feel tired. Just off a night shift on the ward and it's broad daylight outside.
  passages:
    arrival: You have brought a night on the ward to bed with you, just as the daylight begins. None of it has to be finished before you rest.
    body 2: The night shift may have left some muscles still at work. Let one of them ease off, and notice the rest that takes its place.
- goal: sleep
  technique: nurture-positive
  note: First night in the new flat. All the noises are unfamiliar.
  passages:
    for-mood: A first night among unfamiliar noises does not have to feel like home yet. Find a few warm words for yourself in this new flat, and offer them at an easy pace.
    intention 2: Should a noise in the flat find you awake, there is nothing to put right. You can go on lying here, feeling the warmth of the covers.
- goal: sleep
  technique: feel
  note: Had coffee way too late, legs are twitchy
  passages:
    body: The coffee has left your legs twitchy, and you can start there or somewhere milder. Say feel, and find out where that sensation has its middle and where it ends.
    intention 2: Should the coffee keep you awake a while longer, there is nothing to put right. Your legs can do as they like, under the warmth of the covers.
- goal: sleep
  technique: do-nothing
  note: Alarm is set for 4.30 for the ferry and I keep working out how many hours I have left.
  passages:
    with-thoughts: The sums about how many hours are left may come and go as they please. If you find yourself counting deliberately, you can let the work drop.
    intention: If you are still awake and the ferry comes to mind, you can leave it to the alarm. Then let the pillow have your head again.
- goal: sleep
  technique: rest
  note: Watched a thriller before bed, stupid idea
  passages:
    arrival 2: The thriller is over, though it may take a little while to go quiet in you. It can trail off in its own time, while you lie here.
    pull: A scene from the thriller may ask for your attention again. You can let it wait in the background while you return to something quiet or loose.
- goal: sleep
  technique: rest
  note: My husband is snoring and I am lying here getting crosser.
  passages:
    arrival: You are lying beside the snoring, and getting cross about it, as people do. Neither has to stop before you rest.
    mood 2: Even the snoring has its gaps, and feeling cross may have stiller moments too. When one comes, name it rest, and stay for a few seconds.
- goal: sleep
  technique: hear
  note: too hot to sleep, fan is on, sheets kicked off
  passages:
    body: Listening asks very little of a body that is too hot. Let it lie as it is, and note the sound of the fan as hear.
    intention 2: Should the heat keep you awake, there is nothing to put right. You can go on lying here, feeling the air from the fan.
- goal: sleep
  technique: rest
  note: I feel happy. Got engaged tonight!!! Far too excited to sleep.
  passages:
    arrival: You got engaged tonight, and the excitement has come to bed with you. None of it has to fade before you rest.
    mood 2: Even the excitement of being engaged has stiller moments and livelier ones. When a stiller one comes, name it rest, and enjoy it for a few seconds.
- goal: pain
  technique: see-hear-feel
  note: Lower back has been aching since I lifted the compost bags.
  passages:
    arrival: The ache in your lower back is real, and you do not have to prove it here. You can give it as much or as little attention as you like.
    body: Your back may be the loudest thing in the body just now. Label one sensation feel, there or elsewhere, and let a sight or sound have the next turn.
- goal: pain
  technique: rest
  note: The arthritis in my hands is bad today and I couldn't open a jar. So frustrating.
  passages:
    arrival 2: Your hands are hurting, and the jar has left you frustrated too. Both can be here, and neither has to change before you begin.
    intention 2: With your hands the way they are today, choose one thing you could make easier. The next jar might be a job to give to someone else.
- goal: pain
  technique: focus-out
  note: toothache, dentist cant see me until thursday
  passages:
    energy: With a toothache, one small task is enough. Let your eyes land on something near you, and say see, then do the same with its neighbor.
    intention: When the tooth calls for your attention before Thursday, you might ask which you want, nearer or farther away. Go with the answer, and ask again later.
- goal: pain
  technique: feel
  note: Period cramps and I still have to get through a whole afternoon of classes
  passages:
    arrival: The cramps are real, and so is the afternoon of classes ahead. You can give them as much or as little attention as you like.
    body: You do not have to start with the cramps. Choose one sensation that you do not mind noticing, say feel, and find out where it ends.
- goal: pain
  technique: rest
  note: Twisted my ankle on the stairs. Foot up on a cushion, throbbing.
  passages:
    body: While your ankle throbs on its cushion, some other part is probably quieter. Find that part, and give it the word rest every few seconds.
    intention 2: With your ankle the way it is, choose one thing you could make easier. Anything up or down the stairs might wait, or be handed to someone else.
- goal: pain
  technique: nurture-positive
  note: My knee has kept me off the hills all summer and I resent it.
  passages:
    arrival 2: You have come with a sore knee, and with resentment about the hills you have missed. Both can be here, and neither has to change before you begin.
    for-body: In good repair or not, that knee has carried you up some hills. You might offer it a few words of thanks, or a little wordless warmth.
- goal: pain
  technique: flow
  note: Tight band of headache after a day under strip lights
  passages:
    in-the-body 2: That tight band around your head may be less fixed than it first appears. If you like, check its edges for small movements, and note any you find as flow.
    intention 2: After a day under those lights, choose one thing you could make easier. It might be a dimmer room, or a job done in two halves.
- goal: deep-relaxation
  technique: rest
  note: Guests have finally left after a week. The house is quiet.
  passages:
    arrival: The guests have gone, and there is no more looking after them to do. You can take as long as you like to believe the quiet.
    mood: Whatever a week of guests has left in you can stay as it is. Alongside it, listen to the quiet of the house, and note that as rest.
- goal: deep-relaxation
  technique: feel
  note: On my feet cutting hair for nine hours, shoulders up round my ears
  passages:
    arrival 2: You have brought nine hours of standing, and shoulders that are still at work. It can all lie down here together, without being sorted out first.
    body 2: A day of cutting hair has left its traces in your shoulders and feet. Choose one of those traces, and stay with it as feel for a label or two.
- goal: deep-relaxation
  technique: do-nothing
  note: First day of holiday and I don't know how to stop being productive.
  passages:
    with-mood: The wish to be productive can stay, shift or leave in its own time. If you find yourself working at being on holiday, you can let that go too.
    intention 2: Out of your plans for this first day of holiday, perhaps one could be left undone. You might keep that space empty, and enjoy having it.
- goal: deep-relaxation
  technique: flow
  note: I feel calm. Just out of a hot bath, nothing on this evening.
  passages:
    in-the-body: The warmth of the bath may still be in your skin, so pick one place where it shows. Stay there a few seconds, and see whether anything pulses, spreads or shifts.
    intention: With nothing on this evening, you might do the next thing at half your usual speed. See how long the pace of the bath cares to last.
- goal: deep-relaxation
  technique: rest
  note: Harvest is in at last. Three weeks of dawn starts.
  passages:
    arrival: The harvest is in, and after all those dawn starts there is no more of it to do. You can take as long as you like to believe that.
    body 2: Weeks of harvest may have left some muscles still at work. Let one of them ease off, and notice the rest that takes its place.
- goal: deep-relaxation
  technique: do-nothing
  note: sunburnt and sandy after the beach with the kids, wiped out
  passages:
    with-the-body 2: Your sandy, sunburnt body needs no supervision just now. It may come to the front or fade from notice, and you can allow either.
    arrival 2: You have brought what the beach and the kids have left in you, sand included. It can all lie down here together, without being sorted out first.
- goal: rejuvenation
  technique: rest
  note: I feel tired. Toddler was up three times and it's only noon.
  passages:
    arrival: A broken night with your toddler has taken its share of you, and it is only noon. You can arrive with as little as is left over.
    intention 2: Out of what is left between noon and your toddler's bedtime, pick one thing that could be done more simply. Let the simple version be enough.
- goal: rejuvenation
  technique: auto-move
  note: 3pm slump. Been in this chair since breakfast.
  passages:
    moving-as-you-are 2: Your body knows how long it has been in that chair. Let it choose the pace, and feel the small adjustments it makes along the way.
    intention: Before you go back to the chair, give your body one plain thing it would like. In an afternoon slump, that might be water or some fresh air.
- goal: rejuvenation
  technique: do-nothing
  note: I answer phones at a call centre and I have no words left.
  passages:
    arrival 2: The phones have been asking things of you all day, and your words are used up. For now the asking has stopped, and you can be slow to catch up.
    with-thoughts 2: Any leftover calls can carry on in your head without your help. You do not have to answer them, finish them, or hang up.
- goal: rejuvenation
  technique: flow
  note: Getting over a cold, still heavy and slow
  passages:
    arrival: The cold has taken its share of you, and left you heavy and slow. You can arrive with as much or as little as is left over.
    in-the-body 2: The heaviness from your cold may be less fixed than it first appears. Check its edges for small movements, and note any you find as flow.
- goal: rejuvenation
  technique: rest
  note: Delivered 140 parcels today and I still have to make dinner.
  passages:
    pull: Dinner may ask for your attention again, now that the parcels are done. You can let it wait in the background while you return to something quiet or loose.
    intention 2: After all those parcels, dinner could be one thing that is done more simply. Let the simple version be enough, and keep the change.
- goal: rejuvenation
  technique: see
  note: eyes are fried from editing video all day
  passages:
    body 2: A day of editing may be affecting how hard you look at things. Let your eyes be comfortable, and note whatever sight reaches them without any effort.
    intention: Before you go back to the video, give your eyes one plain thing they would like. That might be a far view from a window, or some fresh air.
- goal: be-more-present
  technique: see-hear-feel
  note: I was at my son's recital and realised I'd spent it thinking about work.
  passages:
    arrival: Work came along to the recital, and it may have come here as well. There is room for it, and you can start from exactly how you are.
    intention: When you are next with your son, you might be there for the first few seconds. Notice one detail about him that you would usually miss.
- goal: be-more-present
  technique: hear
  note: Sitting in the park on my lunch break. Pigeons, a fountain, somebody's radio.
  passages:
    arrival 2: You have come out to the park, and a little of the morning may still be echoing. Give yourself time to catch up with the pigeons and the fountain.
    pull 2: The afternoon may speak up while you are listening. Let it have its sentence, and then find the fountain, or another sound in the park.
- goal: be-more-present
  technique: focus-out
  note: weeks are blurring together, couldnt tell you what i ate this morning
  passages:
    energy: When the weeks blur together, one small, clear thing is enough. Let your eyes land on something near you, and say see, then do the same with its neighbor.
    intention: The next time you eat, you might be there for the first few seconds of it. Notice one detail that would usually be lost as the weeks go by.
- goal: be-more-present
  technique: feel
  note: First time meditating. Not sure I'm the type, my sister made me download this.
  passages:
    arrival: You are trying this for the first time, and your doubts have come along. There is no type to be, and you can start from exactly how you are.
    mood 2: Feeling unsure about meditating does not need a reason here. Notice whether it is warm or cool, light or heavy, and label it feel.
- goal: be-more-present
  technique: see
  note: Snow is falling outside my window and I'd like to actually notice it for once.
  passages:
    pull 2: Other things will probably come to mind while the snow falls. After each visit, let your eyes settle on the window, and look as if for the first time.
    intention 2: Somewhere in what lies ahead, there will probably be a short wait. You might leave it unfilled, and find out what the snow is doing.
- goal: be-more-present
  technique: see-hear-feel
  note: I feel restless. Waiting for a text back and checking every ten seconds.
  passages:
    body 2: Waiting for that text may show up somewhere in your body. If it does, note that place as feel, and notice how far the restlessness spreads.
    intention 2: There may be a little more waiting before the text comes. You might leave one stretch of it unfilled, and find out what is going on around you.
- goal: be-more-present
  technique: gone
  note: always planning the next trip even while im on one
  passages:
    thoughts-ending: Even plans for the next trip arrive one thought at a time, and each one finishes. When you catch one finishing, you might note it as gone.
    arrival: The next trip has come along with you, and there is room for it. You can start from where you are, planning and all.
- goal: be-more-present
  technique: see-hear-feel
  note: I feel okay.
  passages:
    arrival 2: You are feeling okay, and that is a fine place to begin. Give yourself time to catch up with being here.
    mood: Even feeling okay may have several strands. See if you can find a picture, a few words, or a sensation, and label just that one.
- goal: deep-relaxation
  technique: rest
  note: "I feel stressed. I am here for this: deep relaxation."
  passages:
    arrival: You have come in stressed, and there is nothing more to do about it just now. You can take as long as you like to slow down.
    body: Even in a stressed body, some part is probably quieter than the others. Find that part, and give it the word rest every few seconds.
- goal: improve-focus
  technique: hear
  note: "I am here for this: improve focus."
  passages:
    arrival: You would like some focus, and you have made time for it. However much of your attention has turned up so far is enough to begin with.
- goal: positivity
  technique: nurture-positive
  note: Grey Monday, missed the bus, spilled tea on my shirt.
  passages:
    arrival 2: A missed bus and spilled tea may already be coloring this Monday. They are only the first colors, and you can leave them as you found them.
    intention: After the bus and the tea, look out for one thing today that goes right. Stay with it a little longer than usual.
- goal: positivity
  technique: see-hear-feel
  note: I feel happy. My tomatoes finally ripened and I gave some to the neighbours.
  passages:
    arrival: Your tomatoes are ripe and shared, and the happiness has come here with you. It can stay as it is, with nothing to add.
    mood 2: You can take this happiness in parts. The red of the tomatoes is see, any words about them are hear, and what the body does is feel.
- goal: positivity
  technique: focus-out
  note: read the news first thing and now everything seems grim
  passages:
    mood: The grim feeling from the news does not need any work just now. Listen for one sound in your surroundings, and say hear as you find its direction.
    intention 2: Today someone may make things slightly easier for you, in a way that never reaches the news. You might thank them, and say exactly what it was for.
- goal: positivity
  technique: nurture-positive
  note: I've noticed I complain all day long and I'm sick of hearing myself.
  passages:
    arrival: You have noticed the complaining, and you are tired of its sound. That mood can stay as it is, with room beside it for something else.
    for-thoughts: If you hear yourself complain, let that be here just as it is. Beside it, you might repeat a simple wish, such as may I meet this kindly.
- goal: positivity
  technique: rest
  note: A stranger paid for my coffee this morning and I want to hang on to that feeling
  passages:
    mood: The glow from that coffee can stay just as it is, without being held. Alongside it, look for something quiet in sight, sound or body, and note that as rest.
    intention 2: A stranger made your morning a little easier, and someone else may do so today. You might thank them, and say exactly what it was for.
- goal: positivity
  technique: see
  note: Dark by four o'clock now. Winter makes everything look drab.
  passages:
    mood: A winter mood has a say in what catches your eye. Drab or bright, notice what you are drawn to look at, and note it as see without asking why.
    intention: Before it gets dark, look out for one thing that winter does well. Stay with it a little longer than usual.
- goal: baseline-happiness
  technique: rest
  note: Nothing is wrong exactly. Good job, nice home. Just a bit meh.
  passages:
    arrival: Nothing is exactly wrong, and life still feels a little flat. It does not need to go up a notch before you can begin.
    intention 2: Among the things you usually do at home, pick one that you quietly like. Let it take its full time today, with nothing else going on alongside.
- goal: baseline-happiness
  technique: see-hear-feel
  note: everyone on instagram has a renovated kitchen and a better life than me
  passages:
    arrival 2: You have been looking at other people's kitchens, and measuring your life against them. Your own circumstances can stay as they are while you spend a little time here.
    thoughts: Sooner or later, somebody's perfect kitchen will probably come by. If it comes as pictures, note see, and if it comes as comparing words, note hear.
- goal: baseline-happiness
  technique: do-nothing
  note: Got the promotion I wanted and the glow lasted about two days.
  passages:
    with-mood 2: The way the glow faded after your promotion does not have to be understood right now. What is left can be as large or as small as it happens to be.
    intention: Somewhere today, far smaller than a promotion, there will be a moment when nothing is wrong. If you catch it, you might say to yourself that this will do.
- goal: baseline-happiness
  technique: nurture-positive
  note: I am eighty-one, my hip creaks, and the robin came to the feeder again. I should like to enjoy what I have.
  passages:
    for-body 2: Your hip has come along today, creaks and all. See if you can wish it well, the way you would wish an old friend well.
    intention 2: The robin at the feeder is something you quietly like. If it comes today, let the visit take its full time, with nothing else going on alongside.
- goal: baseline-happiness
  technique: flow
  note: Up one day, down the next, depending on how the shop did.
  passages:
    arrival: Your days have been rising and falling with the shop, and some of that has come in with you. Today does not need to go up a notch before you can begin.
    in-mood 2: However the shop has left you feeling, it may not be quite the same as when you began. See if you can catch it going up or down now, even slightly.
- goal: be-more-present
  technique: auto-move
  note: Walked the dog for an hour and didn't see a thing, was planning the wedding seating the whole time
  passages:
    moving-through-the-pull: When the wedding seating draws you off, the movement may go on without you, as your walk did. Each time you return, notice how well it managed.
    intention: On your next walk with the dog, you might be there for the first few seconds. Notice one detail you would usually miss.
- goal: work-break
  technique: auto-move
  note: Rota for next month is doing my head in, everyone wants the same weekend off.
  passages:
    moving-with-thoughts 2: The rota is full of decisions about who gets that weekend. This small motion needs almost none, so let it make its own way for a while.
    moving-through-the-pull 2: That weekend on the rota may keep calling for your attention. Let it call, and feel one more round of this motion taking care of itself.
- goal: rejuvenation
  technique: gone
  note: Cycled home into a headwind, thighs burning, face stinging.
  passages:
    body-endings 2: Notice the burning in your thighs, or the sting the wind left on your face. If some part of it fades, even briefly, give that moment the label gone.
- goal: be-more-present
  technique: flow
  note: I feel angry. The referee got it wrong and my blood is still boiling.
  passages:
    in-mood: Even anger at the referee may have some movement inside it. Find where you feel the boiling, and notice whether it swells, thins or drifts about.
    in-the-pull: When the referee's call pulls at you, the pull is itself a movement. Feel how it gathers and loosens, and give it the label flow.
- goal: gain-clarity
  technique: hear
  note: I feel sad. Not sure whether to quit the band, it stopped being fun.
  passages:
    mood: The sadness about the band may have its own tone of voice. Listen for it in your thoughts, note it as hear, and let it sound the way it sounds.
    intention: After this, try writing your doubt about the band as one plain question. If quitting and having fun turn out to be two questions, take the smaller one first.
- goal: creative-work
  technique: see
  note: My last three pots cracked in the kiln and I keep seeing them.
  passages:
    pull: When you are drawn away, it may be the cracked pots leading. Catch that picture if you can, say see, and you are already back.
    intention: When you return to the clay, begin with a pot that is never meant for the kiln. Keep going for a little while before you judge it.
