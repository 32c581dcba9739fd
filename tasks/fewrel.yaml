# The official validation set is the test split here: its 16 relations are to be unseen.
format: fewrel
source: FewRel, Han et al. 2018; property names from Wikidata (CC0)
licence: MIT
obtain: download data/train_wiki.json from https://github.com/thunlp/FewRel
holds_out: [relations]
property_names:
  path: pretrain/wikidata_properties/wikidata-properties.csv
  url: https://raw.githubusercontent.com/hadyelsahar/RE-NLG-Dataset/460d52d50e5dc302cdd879f1435bda45a4946202/datasets/wikidata/wikidata-properties.csv
  sha256: dd6b22a00d6dbb1f71417f512a7392224c222f80833b703098f9e1b4752ba552
splits:
  train: [{path: pretrain/fewrel/train_wiki.json}]
  test:
    - path: pretrain/fewrel/val_wiki.json
      url: https://raw.githubusercontent.com/thunlp/FewRel/278a2315d2138810a379cd8d5718914dc56e2582/data/val_wiki.json
      sha256: 76bb44c2485b6faed358a3ce040eadafcc8a8835245cd7e6afc1bef672d4a0bf
