from pathlib import Path

import yaml

from agents.simulation.acts import EXAMPLES, Acts
from agents.simulation.wording import therapist_lines

HELD_OUT = yaml.safe_load(Path(__file__).with_name("acts_held_out.yaml").read_text("utf-8"))


def test_most_unseen_sentences_get_their_label_whoever_wrote_them(loaded):
    acts = Acts(loaded.load_encoder())
    for writer, labelled in HELD_OUT.items():
        wanted = {text: act for act, texts in labelled.items() for text in texts}
        given = zip(wanted, acts.of(list(wanted)), strict=True)
        wrong = {text: act for text, act in given if act != wanted[text]}
        print(f"{writer}: {len(wanted) - len(wrong)} of {len(wanted)}", wrong)
        assert len(wrong) <= 0.25 * len(wanted)


def test_it_is_fitted_on_nothing_that_it_scores():
    fitted = [each for texts in yaml.safe_load(EXAMPLES.read_bytes()).values() for each in texts]
    scored = f"{therapist_lines().model_dump()} {HELD_OUT}"
    assert [each for each in fitted if each in scored] == []
