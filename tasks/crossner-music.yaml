task: ner
format: conll
source: CrossNER, Liu et al. 2021
licence: MIT
entities:
  album: album
  award: award
  band: band
  country: country
  event: event
  location: location
  misc: miscellaneous
  musicalartist: musical artist
  musicalinstrument: musical instrument
  musicgenre: music genre
  organisation: organization
  person: person
  song: song
splits:
  train:
    - path: ner/crossner/music/train.txt
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/music/train.txt
      sha256: 3774c38e0ebbeb4b98dbfae137071e4911e8764cdb7f247599009841f68d9fb5
  dev:
    - path: ner/crossner/music/dev.txt
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/music/dev.txt
      sha256: e256f1949df52a61a3bb60095a0f41c1060843f1014b0f3d22d8371611b72e78
  test:
    - path: ner/crossner/music/test.txt
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/music/test.txt
      sha256: c66e345f959ac65593f76c6b1bd8c6d75f2a6f0bc197389b2e6700d101fd094c
