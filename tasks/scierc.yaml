task: jer
format: spert
source: SciERC, Luan et al. 2018
licence: not stated
entities:
  Task: task
  Method: method
  Metric: metric
  Material: material
  Generic: generic term
  OtherScientificTerm: other scientific term
relations:
  Used-for: used for
  Feature-of: feature of
  Hyponym-of: kind of
  Part-of: part of
  Evaluate-for: evaluates
  Compare: compared with
  Conjunction: together with
constraints:
  compared with: {symmetric: true}
  together with: {symmetric: true}
splits:
  train:
    - path: jer/scierc/scierc_train.json
      url: https://raw.githubusercontent.com/Coopercoppers/PFN/6173b3e6b048d1307766ee5d2f8178b30d6675b2/data/SCIERC/train_triples.json
      sha256: 40879beb794a2d947c60f4e7e936c269b5f35ce516e9e155cbff1feea0c3e8da
  dev:
    - path: jer/scierc/scierc_dev.json
      url: https://raw.githubusercontent.com/Coopercoppers/PFN/6173b3e6b048d1307766ee5d2f8178b30d6675b2/data/SCIERC/dev_triples.json
      sha256: 77506c1a9d9e6a3f596fdce937a1d80679c24df75a8b7cb836737c2a43ff0ec0
  test:
    - path: jer/scierc/scierc_test.json
      url: https://raw.githubusercontent.com/Coopercoppers/PFN/6173b3e6b048d1307766ee5d2f8178b30d6675b2/data/SCIERC/test_triples.json
      sha256: ecc88eca58a88cf2087aaa996dada9edad433c3c2f3f8f5be93625b098c20703
