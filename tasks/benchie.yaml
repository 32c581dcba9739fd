# Its sentences come from CaRB's dev and test sets.
task: oie
format: benchie
source: Gashteovski et al. 2022
licence: CC BY 4.0; some sentences are newswire that the LDC sells
splits:
  test:
    - path: oie/benchie/benchie_gold_annotations_en.txt
      url: https://raw.githubusercontent.com/gkiril/benchie/d9cdb93247a68d9d9c280e926fcc1ad969155257/data/gold/2_annotators/benchie_gold_annotations_en.txt
      sha256: a5107265bd81e53e87952e3202ca366fe43b7f0f8ec8de4f8e047f7bf44bd916
