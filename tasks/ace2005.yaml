# Not run: the data is licensed. The reader is tested on a small file of this layout.
task: jer
format: dygie
source: ACE 2005 entities and relations, Walker et al. 2006
licence: LDC2006T06
obtain: prepare your copy with the ace05 scripts of https://github.com/dwadden/dygiepp
entities:
  PER: person
  ORG: organization
  GPE: country, city or state
  LOC: location
  FAC: facility
  VEH: vehicle
  WEA: weapon
relations:
  ART: owns or makes
  GEN-AFF: citizen or resident of
  ORG-AFF: affiliated with
  PART-WHOLE: part of
  PER-SOC: family or associate of
  PHYS: located at
constraints:
  family or associate of: {symmetric: true}
splits:
  train: [{path: jer/ace2005/train.json}]
  dev: [{path: jer/ace2005/dev.json}]
  test: [{path: jer/ace2005/test.json}]
