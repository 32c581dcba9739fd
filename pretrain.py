"""accelerate launch pretrain.py [RECIPE] [key=value ...]"""

import sys

from deepstruct.cli import main

if __name__ == "__main__":
    sys.exit(main(["pretrain", *sys.argv[1:]]))
