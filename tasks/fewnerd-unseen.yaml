# Types that the fewnerd card leaves out, for choosing zero-shot settings.
task: ner
format: conll
source: Few-NERD, Ding et al. 2021, as re-tagged in antonioloison/structshot
licence: CC BY-SA 4.0
annotated: labels of each file
only_labelled: true
entities:
  building_hospital: hospital
  event_disaster: disaster
  location_island: island
  organization_sportsleague: sports league
  other_educationaldegree: academic degree
  other_god: deity
  other_law: law
  product_ship: ship
  product_weapon: weapon
splits:
  dev:
    - path: pretrain/fewnerd/dev.txt
      url: https://raw.githubusercontent.com/antonioloison/structshot/e5549d081eee8bc7d452074228e038135aa86f5f/data/fewnerd/dev.txt
      sha256: 79c5e0f708ea4fd8ca70caed0504c7b49e02f82f9c2dd5ebb4a5f701f6681767
    - path: pretrain/fewnerd/big_test.txt
      url: https://raw.githubusercontent.com/antonioloison/structshot/e5549d081eee8bc7d452074228e038135aa86f5f/data/fewnerd/big_test.txt
      sha256: 70611158191dd852d36d4074b020a8c9f14a0d0b9557fdd1e147a0f47a2196b2
