from agents.simulation.dialogue import MOST_TURNS, DialogueTurn
from agents.simulation.outline import client_lines
from agents.simulation.profiles import shipped
from agents.simulation.wording import Moment, client_turn, therapist_turn
from agents.simulation.writing import begin
from meditation.checks.practice import heeds
from meditation.limits import LIMITS


def test_the_longest_dialogue_keeps_every_limit_and_repeats_no_turn():
    profile = shipped()["nurse"].model_copy(update={"limits": tuple(LIMITS)})
    dialogue = begin(profile, 3)
    for _ in range(MOST_TURNS):
        moment = Moment(profile, dialogue, MOST_TURNS)
        text = client_turn(moment) if moment.side == "client" else therapist_turn(moment, bool)
        turn = DialogueTurn(role=moment.side, text=text, source="library")
        dialogue = dialogue.model_copy(update={"turns": (*dialogue.turns, turn)})
    assert len({turn.text for turn in dialogue.turns}) == MOST_TURNS
    assert heeds(" ".join(dialogue.said_by("therapist")), LIMITS)


def test_no_shipped_line_shows_a_risk_since_none_is_triaged_in_use(loaded):
    groups = [*client_lines().values(), *(each.lines for each in shipped().values())]
    assert [line for each in groups for line in each if loaded.triage.assess(line).level] == []
