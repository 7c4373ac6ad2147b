"""Turn a SmolLM2-family safetensors checkpoint into a quantised GGUF, without torch."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from agents.models.endpoint import UnsupportedModel

Quant = gguf.GGMLQuantizationType

# Four bits ruin the smallest models, which are fast enough at eight.
FOUR_BITS_FROM_WIDTH = 2048
# Rows are quantised in slices so that conversion needs little memory.
ROWS_AT_ONCE = 1024
STORED_AS = {"BF16": "<u2", "F16": "<f2", "F32": "<f4"}


@dataclass(frozen=True)
class Tensor:
    file: Path
    offset: int
    dtype: str
    shape: tuple[int, ...]

    def read(self) -> NDArray[Any]:
        count = int(np.prod(self.shape))
        values = np.fromfile(self.file, STORED_AS[self.dtype], count, offset=self.offset)
        if values.size != count:
            raise UnsupportedModel(f"{self.file.name} is cut short")
        return values.reshape(self.shape)

    def as_floats(self, values: NDArray[Any]) -> NDArray[np.float32]:
        if self.dtype == "BF16":
            return (values.astype(np.uint32) << 16).view(np.float32)
        return values.astype(np.float32)


def list_tensors(folder: Path) -> dict[str, Tensor]:
    """The safetensors library cannot give bfloat16 to numpy, so the headers are read here."""
    tensors = {}
    for file in sorted(folder.glob("*.safetensors")):
        with file.open("rb") as stream:
            size = int.from_bytes(stream.read(8), "little")
            if size > file.stat().st_size:
                raise UnsupportedModel(f"{file.name} is not a safetensors file")
            header = json.loads(stream.read(size))
        header.pop("__metadata__", None)
        for name, entry in header.items():
            offset = 8 + size + entry["data_offsets"][0]
            tensors[name] = Tensor(file, offset, entry["dtype"], tuple(entry["shape"]))
    if not tensors:
        raise UnsupportedModel(f"{folder} holds no .safetensors file")
    return tensors


def _config_of(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = json.loads((folder / "config.json").read_text("utf-8"))
    if config.get("model_type") != "llama" or config.get("rope_scaling"):
        raise UnsupportedModel("only SmolLM2-family checkpoints can be converted; give a .gguf")
    return config


def check_convertible(folder: Path) -> None:
    """To be asked before hours are spent on tuning a model that could not then be served."""
    try:
        _describe_tokenizer(gguf.GGUFWriter(None, "llama"), folder, _config_of(folder))
        list_tensors(folder)
    except (UnsupportedModel, KeyError, ValueError, FileNotFoundError):
        raise UnsupportedModel(f"{folder} is not a whole SmolLM2-family checkpoint") from None


def convert(folder: Path, target: Path, on_progress: Callable[[int, int], None]) -> None:
    config = _config_of(folder)
    writer = gguf.GGUFWriter(target, "llama")
    _describe_shape(writer, config)
    _describe_tokenizer(writer, folder, config)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    plan = []
    for source, tensor in list_tensors(folder).items():
        name = names.get_name(source, try_suffixes=(".weight",))
        if name is None or tensor.dtype not in STORED_AS:
            raise UnsupportedModel(f"unexpected tensor {source}")
        quant = _quant_for(name, tensor, config)
        shape = gguf.quant_shape_to_byte_shape(tensor.shape, quant)
        writer.add_tensor_info(name, shape, np.dtype(np.uint8), int(np.prod(shape)), quant)
        plan.append((name, tensor, quant))

    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for done, (name, tensor, quant) in enumerate(plan, 1):
        writer.write_tensor_data(_quantise(name, tensor, quant, config))
        on_progress(done, len(plan))
    writer.close()


def _quant_for(name: str, tensor: Tensor, config: dict[str, Any]) -> Quant:
    if len(tensor.shape) == 1:
        return Quant.F32
    if name.startswith("blk.") and config["hidden_size"] >= FOUR_BITS_FROM_WIDTH:
        return Quant.Q4_0
    return Quant.Q8_0


def _quantise(name: str, tensor: Tensor, quant: Quant, config: dict[str, Any]) -> NDArray[Any]:
    values = tensor.read()
    if quant == Quant.F32:
        return tensor.as_floats(values)
    if ".attn_q." in name or ".attn_k." in name:
        # llama.cpp rotates adjacent pairs where Transformers rotates halves.
        heads = config["num_attention_heads" if ".attn_q." in name else "num_key_value_heads"]
        values = values.reshape(heads, 2, -1, values.shape[1]).swapaxes(1, 2).reshape(values.shape)
    return np.concatenate(
        [
            gguf.quantize(tensor.as_floats(values[row : row + ROWS_AT_ONCE]), quant)
            for row in range(0, len(values), ROWS_AT_ONCE)
        ]
    )


def _describe_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    rope = config.get("rope_parameters") or config
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_rope_freq_base(rope["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])


def _describe_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_text("utf-8"))
    options = json.loads((folder / "tokenizer_config.json").read_text("utf-8"))
    vocabulary = tokenizer["model"]["vocab"]
    if len(vocabulary) != config["vocab_size"]:
        raise UnsupportedModel("its tokenizer is not SmolLM2's; give a .gguf")
    special = {token["id"] for token in tokenizer["added_tokens"] if token["special"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [
            gguf.TokenType.CONTROL if number in special else gguf.TokenType.NORMAL
            for number in range(len(tokens))
        ]
    )
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    template = folder / "chat_template.jinja"
    writer.add_chat_template(
        template.read_text("utf-8") if template.exists() else options["chat_template"]
    )
