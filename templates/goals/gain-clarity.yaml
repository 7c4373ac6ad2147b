id: gain-clarity
name: Gain clarity
summary: Step back from a tangle and let its parts come apart.
category: taking-a-break
suits: [see-hear-feel, do-nothing, hear, rest, feel]
never: []
examples:
  - I can't decide between two options
  - need to step back and see the big picture
  - my thoughts are a tangled mess
  - going round in circles on a decision
  - should I take the offer or stay
  - so confused about what to do here
  - want some perspective on a problem
  - everyone's giving me different advice
  - head says one thing and gut says another
  - too close to this to think straight
  - need clarety before I choose
  - keep second guessing my choice
  - I've made pro and con lists and I'm still torn
  - something feels off and I can't work out what
  - cant see the wood for the trees
  - want to sort out what I actualy think about moving
tips:
  - Write your question down first, so that you do not have to keep hold of it.
  - Separate what you know, what you are guessing and what you fear.
  - An answer that feels certain in meditation still deserves a check against the facts.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. Nothing will be decided here. You can take a step back from the question, and leave it on the table.
      - Hello. You have probably tried thinking harder. This is a chance to try something else for a bit.
      - Welcome in. It is fine not to know yet, and you are in no danger of being asked.
  - id: settle
    role: settle
    wordings:
      - Here is one easy decision, with no wrong answer. Would you like your eyes open, or closed? [pause 4s] Now get comfortable in any position. You can reverse either choice, move about, or stop entirely.
      - If you have been bent over a problem, ease back from it by an inch or two. Let your forehead go wide. [pause 4s] Your eyes can remain open, and moving or stopping needs no reason.
      - Set yourself down somewhere level, the way you would set down a very full glass. [pause 4s] Your neck can stop craning for the answer. Keep your eyes open if you wish, and shift or finish when it suits you.
  - id: arrival
    role: arrival
    purpose: Acknowledge the question the listener is turning over, and let it go unanswered for now.
    words: 46
    wordings:
      - You have been turning something over, and you may know its sides quite well by now. It can lie still for a while, whichever way up it landed.
      - Whatever you would like to understand better has come here with you. Some of it may be clear and some not, and both parts can stay.
      - There is a question on your mind, large or small. You will not lose it by putting it down, and you can collect it on the way out.
      - situation: I'm torn between two options and can't choose / should I stay or should I go / can't decide whether to take the job offer / weighing the pros and cons / should I do it or not / head says one thing and gut says another / confused about what to do / we keep going back and forth on whether to have a child / should we move or stay put / two offers and I must pick one
        text: When a choice is this hard, there is often something you value on each side. Picking one may mean missing the other. For now you can leave both where they are.
      - situation: I keep going over the same thoughts in circles / overthinking everything / I can't stop ruminating
        text: You may have been around this loop enough times to know every bend. Another lap is not required. If the mind sets off anyway, you need not run alongside.
      - situation: everyone is giving me different advice
        text: It can get noisy with so many people's opinions in one head. They may all mean well. None of them needs a reply while you are here.
      - situation: I'm scared of making the wrong decision / big decision, and what if I regret it / I keep second guessing my choice
        text: Perhaps you are asking yourself to know how it all turns out before you choose. Nobody gets to know that. The fear can be here, and nothing is being signed.
      - situation: something feels off but I can't name it / I don't know what I'm feeling
        text: Sometimes you know that something is there before you know what. That vague sense deserves some patience. It can stay blurry here, without being asked for its name.
      - situation: there is so much going on that I can't think straight / my thoughts are all tangled / I need to clear my head / confused and muddled
        text: Several different matters may have run together into one big one. You do not have to pull them apart just now. The whole heap can come in as it is.
      - situation: I think I know the answer but want to be sure
        text: An answer may already be taking shape, and you want to treat it with care. You need not defend it or test it here. It can just keep you company.
      - situation: I need to step back and see the big picture / I want some perspective on a problem
        text: You may have had your nose against this for some time. Stepping back can feel like neglecting it. It will still be there, and you can look away for now.
  - id: unstirred
    role: theme
    wordings:
      - A knot often gets tighter for being pulled at. While you practice, yours is being left alone, and that is a fair way to treat a knot.
      - A name you have forgotten will often come once you stop hunting for it. Some answers are like that, and some are not. Either way, the hunt can rest.
      - If you find you have slipped back into working it out, that is only natural. The meeting can be adjourned again, as many times as it takes.
  - id: separate-strands
    role: theme
    wordings:
      - A muddle is usually several simple things happening at once. There may be a fact, a guess and a feeling. In practice, they sometimes turn up one at a time.
      - A thought can be very loud and still be mistaken. Another can be quiet and sound. You do not have to rule on any that come by here.
      - What happened is one thing, and what you have made of it is another. With a little room, the seam between them may show without your looking for it.
  - id: partly-clear
    role: theme
    wordings:
      - Being clear that you do not know is a kind of clarity. It may be the kind on offer today, and you can practice quite well with it.
      - The wish to have it settled can be stronger than the wish to get it right. Here you can feel unsettled for a while, with nothing riding on it.
      - People get all the way home in fog, knowing only the next few yards. You are doing this practice the same way, one small part at a time.
  - id: intention
    role: intention
    purpose: Offer one small step that would make the listener's question plainer.
    words: 46
    wordings:
      - After this, try writing what is on your mind as one plain question. If it turns out to be two questions, take the smaller one first.
      - With the matter you have been weighing, ask what single fact would help most. Then think who could tell you, or where you could find out.
      - When you go back to what you were considering, start with the part you are already sure of. Say that much aloud, and see what follows from it.
      - situation: I have two choices and keep flipping between them / can't decide whether to or not / should I take it or stay
        text: You might spend an hour as though you had chosen one, and another hour with the other. Notice where there is relief, and count that among your facts.
      - situation: I've asked everyone and lost track of my own opinion
        text: Before asking anyone else, you could write down what you would do if nobody were to hear of it. You are not bound by what you write.
      - situation: I have to decide soon and I'm running out of time
        text: Perhaps name the two things that matter most in this choice, and let the others go. Then ask which parts could still be changed later on.
      - situation: I already decided but keep second guessing myself
        text: When the doubt comes around again, you might ask whether it has brought any new information. If it has, listen, and if not, let the decision stand today.
      - situation: I'm too deep in this problem to see it properly / my thoughts are a muddle
        text: Try explaining it in three sentences, as if to a friend who knows nothing about it. Notice what you put first, and what you can leave out.
  - id: close
    role: close
    wordings:
      - We can end without a conclusion. Pick the question up again when you are ready, perhaps by a different corner.
      - You can step back in now. Whatever is clearer, take it along, and let the rest have more time.
      - The practice is finished, even if the thinking is not. One next step is plenty to know.
