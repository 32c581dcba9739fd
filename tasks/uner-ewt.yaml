task: ner
format: conll
source: Universal NER, English-EWT, Mayhew et al. 2024
licence: CC BY-SA 4.0
entities: {PER: person, ORG: organization, LOC: location}
splits:
  dev:
    - path: ner/uner_ewt/en_ewt-ud-dev.iob2
      url: https://raw.githubusercontent.com/UniversalNER/UNER_English-EWT/8ed072de2fd24022cc62458997fe96a8fe191ea4/en_ewt-ud-dev.iob2
      sha256: 0cafd881cf31d39897b6d588420fab8fbbe4423d271725c59921ac9dd49c0713
  test:
    - path: ner/uner_ewt/en_ewt-ud-test.iob2
      url: https://raw.githubusercontent.com/UniversalNER/UNER_English-EWT/8ed072de2fd24022cc62458997fe96a8fe191ea4/en_ewt-ud-test.iob2
      sha256: 821ad826d5f503ac03b4edc3fbc2174f21fbb005ec25863caf2051c434616d6e
