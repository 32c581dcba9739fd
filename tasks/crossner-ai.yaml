task: ner
format: conll
source: CrossNER, Liu et al. 2021
licence: MIT
entities:
  algorithm: algorithm
  conference: conference
  country: country
  field: field
  location: location
  metrics: metrics
  misc: miscellaneous
  organisation: organization
  person: person
  product: product
  programlang: programming language
  researcher: researcher
  task: task
  university: university
splits:
  train:
    - path: ner/crossner/ai/train.txt
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/ai/train.txt
      sha256: 484217a660f52927bd5157507c22fc103b36306364329f62f80fc8acb897b187
  dev:
    - path: ner/crossner/ai/dev.txt
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/ai/dev.txt
      sha256: b47ffda6de5901a454a873feac1bebe782e54ce7edf9deb729cab3d769212eee
  test:
    - path: ner/crossner/ai/test.txt
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/ai/test.txt
      sha256: 7595ad386e0a98067100fe47f86811b38867a236011fee97cfaa90f778c37bcf
