"""Rebuilds all art and sound from their sources: python -m tools.build_assets"""

import sys

from tools import build_art, build_sounds

if __name__ == "__main__":
    build_art.main()
    sys.exit(build_sounds.main())
