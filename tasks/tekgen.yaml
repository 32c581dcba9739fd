format: tekgen
source: TekGen, Agarwal et al. 2021; synonyms from Wikidata (CC0)
licence: CC BY-SA 2.0
obtain: download it from https://github.com/google-research-datasets/KELM-corpus
only_labelled: true
property_names:
  path: pretrain/wikidata_properties/wikidata-properties.csv
  url: https://raw.githubusercontent.com/hadyelsahar/RE-NLG-Dataset/460d52d50e5dc302cdd879f1435bda45a4946202/datasets/wikidata/wikidata-properties.csv
  sha256: dd6b22a00d6dbb1f71417f512a7392224c222f80833b703098f9e1b4752ba552
splits:
  train: [{path: pretrain/tekgen/quadruples-train.tsv}]
