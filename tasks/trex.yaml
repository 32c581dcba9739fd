format: trex
source: T-REx, Elsahar et al. 2018; property names from Wikidata (CC0)
licence: CC BY-SA 4.0
obtain: unzip the JSON dump from https://hadyelsahar.github.io/t-rex/downloads/
sentences: 6200000
only_labelled: true
property_names:
  path: pretrain/wikidata_properties/wikidata-properties.csv
  url: https://raw.githubusercontent.com/hadyelsahar/RE-NLG-Dataset/460d52d50e5dc302cdd879f1435bda45a4946202/datasets/wikidata/wikidata-properties.csv
  sha256: dd6b22a00d6dbb1f71417f512a7392224c222f80833b703098f9e1b4752ba552
splits:
  train: [{path: pretrain/trex/full/*.json}]
