"""The checkout, and the executable under test. PSEUDOGRADE names another build of it."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BINARY = Path(os.environ.get("PSEUDOGRADE", ROOT / "build" / "pseudograde")).resolve()
