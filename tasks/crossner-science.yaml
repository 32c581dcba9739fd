task: ner
format: conll
source: CrossNER, Liu et al. 2021
licence: MIT
entities:
  academicjournal: academic journal
  astronomicalobject: astronomical object
  award: award
  chemicalcompound: chemical compound
  chemicalelement: chemical element
  country: country
  discipline: discipline
  enzyme: enzyme
  event: event
  location: location
  misc: miscellaneous
  organisation: organization
  person: person
  protein: protein
  scientist: scientist
  theory: theory
  university: university
splits:
  train:
    - path: ner/crossner/science/train.txt
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/science/train.txt
      sha256: 8f6a26096cc7be6790b5790bf5f5b5c8928d8b73d4632e7d45dc8bffad0504ac
  dev:
    - path: ner/crossner/science/dev.txt
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/science/dev.txt
      sha256: 87ec141c7b41b3b52ec861737c4030d65c6e53954ed3d8106baca8603bbf8f24
  test:
    - path: ner/crossner/science/test.txt
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/science/test.txt
      sha256: 3616d59d4d2b9dbf4c1126f8d8ba47ff97886223c95f93649bfd527343e64ced
