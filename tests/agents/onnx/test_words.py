import numpy as np
import onnxruntime
import pytest
from tokenizers import Tokenizer

from agents import hub
from agents.encoder import FILES, REPO, WIDTH
from agents.onnx.words import take_out


def test_the_encoder_gives_the_vectors_of_the_model_as_published(loaded):
    text = "A café, a café and a very long day"
    model, tokenizer = (hub.fetch(REPO, file) for file in FILES)
    encoded = Tokenizer.from_file(str(tokenizer)).encode(text)
    ids = np.array([encoded.ids[: sum(encoded.attention_mask)]])
    given = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
    summed = onnxruntime.InferenceSession(model).run(None, given)[0][0].sum(axis=0)
    ours = loaded.encoder.embed([text, "Short"])[0]
    assert np.allclose(ours, summed / np.linalg.norm(summed), atol=1e-5)


def test_a_model_without_the_table_is_refused():
    with pytest.raises(ValueError, match="holds no other"):
        take_out(hub.fetch(REPO, FILES[0]), "other", WIDTH)
