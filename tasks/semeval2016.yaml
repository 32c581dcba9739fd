# The textbook part. The publisher's validation file, a seventh the size of its train file, serves
# as training data.
task: sdp
format: semeval2016
source: SemEval-2016 Task 9, Che, Shao, Liu and Ding 2016
licence: not stated
dev_share: 0.07
splits:
  train:
    - path: sdp/semeval2016_zh/text.valid.conll
      url: https://raw.githubusercontent.com/HIT-SCIR/SemEval-2016/921da4871874b9aa2adea3ab6b9b2c754ea78a16/validation/text.valid.conll
      sha256: 57aab4574d0ddd30a41131463fbf117adc6958ff1b94084045038b2335a4a1c9
  test:
    - path: sdp/semeval2016_zh/text.test.conll
      url: https://raw.githubusercontent.com/HIT-SCIR/SemEval-2016/921da4871874b9aa2adea3ab6b9b2c754ea78a16/test/text.test.conll
      sha256: 900bc58ed3eb5b859357f53401b58ae840e484fff0f4303f2d0ae384a321df7c
