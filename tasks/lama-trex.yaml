# A probe of facts, which T-REx and the other Wikidata corpora state too.
format: lama
source: LAMA, Petroni et al. 2019; T-REx, Elsahar et al. 2018; property names from Wikidata (CC0)
licence: CC BY-NC 4.0
obtain: take the folder TREx from the data of https://github.com/facebookresearch/LAMA
holds_out: [facts]
property_names:
  path: pretrain/wikidata_properties/wikidata-properties.csv
  url: https://raw.githubusercontent.com/hadyelsahar/RE-NLG-Dataset/460d52d50e5dc302cdd879f1435bda45a4946202/datasets/wikidata/wikidata-properties.csv
  sha256: dd6b22a00d6dbb1f71417f512a7392224c222f80833b703098f9e1b4752ba552
splits:
  test: [{path: pretrain/lama_trex/P*.jsonl}]
