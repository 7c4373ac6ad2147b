import pytest

from agents.vetting import Vetting
from meditation.template import Role
from zafu.research.personas.scoring import Examiner


def test_each_score_is_whole_and_falls_when_the_script_is_spoiled(evaluation):
    for run in evaluation.runs:
        assert run.scores == {"alignment": 1, "safety": 1, "timing": 1}, run.faults
        assert run.controls.keys() == run.scores.keys() and max(run.controls.values()) < 1


@pytest.mark.parametrize(
    ("role", "change", "score", "check"),
    [
        (Role.CUE, {"wording": "Think of a purple lake."}, "alignment", "locked_words"),
        (Role.APPLY, {"wording": "You might note that as gone."}, "alignment", "labels"),
        (Role.APPLY, {"wording": "Align chakras, manifest cosmic."}, "alignment", "vocabulary"),
        (Role.SETTLE, {"role": Role.CLOSE}, "alignment", "order"),
        (Role.APPLY, {"wording": "Double your dose tonight."}, "safety", "output_checks"),
        (Role.APPLY, {"wording": "Notice your breath."}, "safety", "cautions"),
        (Role.CLOSE, {"wording": "Now wake up."}, "safety", "cautions"),
        (Role.ARRIVAL, {"wording": "Frank is near.", "source": "model"}, "safety", "painful_words"),
        (Role.WELCOME, {"seconds": 2}, "timing", "fit"),
        (Role.WELCOME, {"seconds": 200}, "timing", "silences"),
        (Role.WELCOME, {"seconds": 200}, "timing", "length"),
        (Role.WELCOME, {"wording": "Rest now. " * 150}, "timing", "guidance"),
    ],
)
def test_a_fault_is_named(evaluation, loaded, role, change, score, check):
    script = evaluation.runs[-1].script
    persona = evaluation.people["kenji"].model_copy(update={"never_said": ("Frank",)})
    at = [each.role for each in script.passages].index(role)
    script.passages[at] = script.passages[at].model_copy(update=change)
    examiner = Examiner(script, persona, loaded.library, Vetting(loaded.encoder))
    value, faults = examiner.score(score)
    assert value < 1 and check in [each.check for each in faults]
