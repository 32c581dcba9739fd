format: rebel
source: REBEL, Huguet Cabot and Navigli 2021; synonyms from Wikidata (CC0)
licence: CC BY-NC-SA 4.0
obtain: unzip the dataset that https://github.com/Babelscape/rebel links to
only_labelled: true
property_names:
  path: pretrain/wikidata_properties/wikidata-properties.csv
  url: https://raw.githubusercontent.com/hadyelsahar/RE-NLG-Dataset/460d52d50e5dc302cdd879f1435bda45a4946202/datasets/wikidata/wikidata-properties.csv
  sha256: dd6b22a00d6dbb1f71417f512a7392224c222f80833b703098f9e1b4752ba552
splits:
  train: [{path: pretrain/rebel/en_train.jsonl}]
  sample:  # 1,000 abstracts
    - path: pretrain/rebel/sample.jsonl
      url: https://raw.githubusercontent.com/Babelscape/rebel/54ea5fd07dafece420c28c6f71f1c6431f42797c/data/rebel/sample.jsonl
      sha256: e91bd927e539b40a6f0dc08f1281869e9ca939670d7f642f9228130613f8050c
