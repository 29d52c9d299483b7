from pathlib import Path

import environ

env = environ.Env()

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries templates/ and static/ inside the package; a clone has them beside it.
ASSETS_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
DATA_DIR = Path(env.str("ORDERFERN_DATA_DIR", "orderfern-data")).resolve()
