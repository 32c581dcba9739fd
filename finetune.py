"""accelerate launch finetune.py [RECIPE] [key=value ...]"""

import sys

from deepstruct.cli import main

if __name__ == "__main__":
    sys.exit(main(["finetune", *sys.argv[1:]]))
