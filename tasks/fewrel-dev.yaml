# Fifteen of FewRel's relations, on which to choose settings without looking at its test ones.
task: rc
format: fewrel
source: FewRel, Han et al. 2018, as split again in ycm094/MG-FTE-main; names from Wikidata (CC0)
licence: MIT
holds_out: [relations]
property_names:
  path: pretrain/wikidata_properties/wikidata-properties.csv
  url: https://raw.githubusercontent.com/hadyelsahar/RE-NLG-Dataset/460d52d50e5dc302cdd879f1435bda45a4946202/datasets/wikidata/wikidata-properties.csv
  sha256: dd6b22a00d6dbb1f71417f512a7392224c222f80833b703098f9e1b4752ba552
splits:
  dev:
    - path: pretrain/fewrel/resplit_test.json
      url: https://raw.githubusercontent.com/ycm094/MG-FTE-main/b18e7a7d57a56ee4bff3717f7a7b8e9f2d550422/data/fewrel/test.json
      sha256: bc322bfdcb4923f02817be783fbf5898b2bd7b3b9b8763e6213c656a69cc7520
