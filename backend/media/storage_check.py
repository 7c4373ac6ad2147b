"""`python -m backend.media.storage_check` ends well only if the store can be used.

SeaweedFS makes a bucket when it is first written to, so this also makes the bucket there.
"""

import sys

from backend.media.clips import ClipStore
from backend.media.storage import StorageAway
from backend.settings import Misconfigured, load_settings

if __name__ == "__main__":
    try:
        print(ClipStore(load_settings()).check())
    except (Misconfigured, StorageAway) as error:
        sys.exit(str(error))
