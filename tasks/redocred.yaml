# The publisher's dev file serves as training data, so that its test file stays a benchmark.
task: jer
format: docred
source: Re-DocRED, Tan et al. 2022; DocRED, Yao et al. 2019; property names from Wikidata (CC0)
licence: MIT
holds_out: [documents]
entities:
  PER: [person, people, human, individual]
  ORG: [organization, organisation, group or institution]
  LOC: [location, place, geographical name]
  TIME: [date, time, date or year]
  NUM: [number, quantity, amount]
  MISC: [miscellaneous, other, other name]
relations:  # where the table of names is lacking
  P3373: [sibling, brother or sister]
  P40: [child, son or daughter, parent of]
  P112: [founded by, founder, established by]
  P131: [located in, located in the administrative territorial entity, is in, in the region of]
constraints:
  spouse: {symmetric: true}
  sibling: {symmetric: true}
property_names:
  path: pretrain/wikidata_properties/wikidata-properties.csv
  url: https://raw.githubusercontent.com/hadyelsahar/RE-NLG-Dataset/460d52d50e5dc302cdd879f1435bda45a4946202/datasets/wikidata/wikidata-properties.csv
  sha256: dd6b22a00d6dbb1f71417f512a7392224c222f80833b703098f9e1b4752ba552
splits:
  train:
    - path: pretrain/redocred/dev_revised.json
      url: https://raw.githubusercontent.com/tonytan48/Re-DocRED/ccfb54f5ddf5836027c87badda10f6dfc56efaac/data/dev_revised.json
      sha256: 051ee1d057204a5d08ef5502beacdadf191245b5eaf0e29ec2c607cf002c016f
  test:
    - path: pretrain/redocred/test_revised.json
      url: https://raw.githubusercontent.com/tonytan48/Re-DocRED/ccfb54f5ddf5836027c87badda10f6dfc56efaac/data/test_revised.json
      sha256: ea673b7ef91e16510d7eb88863d3903e47318dc5653ef361266f27ae3b84723c
