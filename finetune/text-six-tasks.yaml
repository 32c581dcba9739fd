# The six tasks in the text notation. Of the treebank it learns the arcs alone, as each further
# column takes about as many tokens again.
#   accelerate launch finetune.py text-six-tasks
model: runs/text-small
train:
  - {data: wnut17, weight: 1.5}
  - {data: conll04, weight: 1.5}
  - {data: lsoie, weight: 0.3}
  - {data: ewt, task: oie, weight: 1.5}
  - {data: ewt, task: dep, weight: 1, without: [part of speech, lemma, features]}
  - {data: ewt, weight: 2, without: [part of speech, lemma, features]}
  - {data: streusle, weight: 2}
dev:
  - {data: conll04, limit: 100}
  - {data: ewt, limit: 100}
hold_out: [carb, benchie]
segmentation_share: 0.03
steps: 2000
batch_tokens: 1024
encoder_rate: 8.0e-4
dropout: 0
evaluations: 1
