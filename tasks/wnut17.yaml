task: ner
format: conll
source: WNUT-17, Derczynski et al. 2017
licence: CC BY 4.0
entities:
  person: [person, people, name of a person]
  location: [location, place]
  corporation: [corporation, company, business]
  group: [group, team or band]
  product: [product, consumer good]
  creative-work: [creative work, title of a work]
splits:
  train:
    - path: ner/wnut17/wnut17train.conll
      url: https://raw.githubusercontent.com/leondz/emerging_entities_17/e52a2d2a71ac1a051ca2d532eef28653c5c02603/wnut17train.conll
      sha256: 731820e13f71af324c6b55a1575ec2ce59fbaa2a0806f8f0400b98d56cd6a7a5
  dev:
    - path: ner/wnut17/emerging.dev.conll
      url: https://raw.githubusercontent.com/leondz/emerging_entities_17/e52a2d2a71ac1a051ca2d532eef28653c5c02603/emerging.dev.conll
      sha256: e053b752b8155113ca66e7db08af5f2f5f43ab993694e4774f1ec5bad42312d8
  test:
    - path: ner/wnut17/emerging.test.annotated
      url: https://raw.githubusercontent.com/leondz/emerging_entities_17/e52a2d2a71ac1a051ca2d532eef28653c5c02603/emerging.test.annotated
      sha256: 2aa79b764e56ec9264a1b30fdd9b70195bd00ff400b62edd8f399d5f13c178f0
