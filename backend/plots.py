"""Plots as SVG. Matplotlib is imported on first use, since most processes never draw."""

import io
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# Okabe and Ito's, which stay apart for colour-blind readers.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00")
# Matplotlib's settings belong to the process.
_drawing = threading.Lock()


def svg(draw: Callable[["Axes"], object], width: float = 5.2, height: float = 3.0) -> str:
    """The sizes are in inches. Labels are never read as mathematics."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    style = {
        "axes.spines.top": False,
        "axes.spines.right": False,
        "legend.frameon": False,
        "svg.hashsalt": "zafu",
        "text.parse_math": False,
    }
    with _drawing, rc_context(style):  # type: ignore[arg-type]
        figure, text = Figure((width, height), layout="constrained"), io.StringIO()
        axes = figure.add_subplot()
        axes.set_prop_cycle(color=COLOURS)
        draw(axes)
        figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    return text.getvalue()
