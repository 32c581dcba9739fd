# These are LSOIE's published test sets, used here for training. They share nothing with CaRB.
task: oie
format: carb
from_questions: true
source: Solawetz and Larson 2021, as flattened by Dong et al. 2022
licence: not stated
splits:
  train:
    - path: oie/lsoie/lsoie_wiki_test.txt
      url: https://raw.githubusercontent.com/daviddongkc/SMiLe_OIE/965e1bfe6cde11fc9f0628367ed5ea2c631f092c/data/sentences/lsoie_wiki_test.txt
      sha256: fd508cfaca0420ec3b65a300f3a00fd87357efe610c08c785458f33ab05338a9
    - path: oie/lsoie/lsoie_sci_test.txt
      url: https://raw.githubusercontent.com/daviddongkc/SMiLe_OIE/965e1bfe6cde11fc9f0628367ed5ea2c631f092c/data/sentences/lsoie_sci_test.txt
      sha256: 47229dc6d17e89d6e1bc65bd71f6631a0f5c4cdb3725201c6d3bbe3f66a3f969
