task: rc
format: semeval2010
source: SemEval-2010 Task 8, Hendrickx et al. 2010
licence: CC BY 3.0
relations:
  Cause-Effect: causes
  Component-Whole: component of
  Content-Container: contained in
  Entity-Destination: moves into
  Entity-Origin: comes from
  Instrument-Agency: tool used by
  Member-Collection: member of
  Message-Topic: is about
  Product-Producer: produced by
dev_share: 0.06
splits:
  train:
    - path: rc/semeval2010_task8/TRAIN_FILE.TXT
      url: https://raw.githubusercontent.com/sahitya0000/Relation-Classification/8eebbf2727013aaaa5ecd18b1f4732bd848e1e1c/corpus/SemEval2010_task8_training/TRAIN_FILE.TXT
      sha256: c22fee88957d245a4b1650c6743eb8c594dcdeffc6a2aa1fa6cced059eebf0e3
  test:
    - path: rc/semeval2010_task8/TEST_FILE_FULL.TXT
      url: https://raw.githubusercontent.com/sahitya0000/Relation-Classification/8eebbf2727013aaaa5ecd18b1f4732bd848e1e1c/corpus/SemEval2010_task8_testing_keys/TEST_FILE_FULL.TXT
      sha256: 9ec7a35d5582b4da0fb72aa55a6121bc414ade573459e1dcf68bf189f8c18ae8
