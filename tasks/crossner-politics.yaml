task: ner
format: conll
source: CrossNER, Liu et al. 2021
licence: MIT
entities:
  country: country
  election: election
  event: event
  location: location
  misc: miscellaneous
  organisation: organization
  person: person
  politicalparty: political party
  politician: politician
splits:
  train:
    - path: ner/crossner/politics/train.txt
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/politics/train.txt
      sha256: 1d8be31abb58463349496fe21b13d70114cf015294a9ff9cce77af9b83e8aa84
  dev:
    - path: ner/crossner/politics/dev.txt
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/politics/dev.txt
      sha256: 4f1f30eb832f4c5fe474f67ca45e875d863bddf0bbe432262d272ef13639fa8f
  test:
    - path: ner/crossner/politics/test.txt
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/politics/test.txt
      sha256: 05cadc5e129d394f7f92b4a052cf4b6ea4c60878d32a833e500cf046c297455f
