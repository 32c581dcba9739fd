# One model for ner, jer, oie, dep, eud and mwe. It is a short run; more steps give more.
#   accelerate launch finetune.py six-tasks
model: bundled
train:
  - {data: wnut17, weight: 0.7}
  - {data: conll04, weight: 0.7}
  - {data: oie2016, weight: 0.1}
  - {data: lsoie, weight: 0.4}
  - {data: ewt, task: oie, weight: 1.5}
  - {data: gum, task: dep, weight: 0.5}
  - {data: ewt, weight: 4}
  - {data: streusle, weight: 1.5}
dev:
  - {data: wnut17, limit: 200}
  - conll04
  - {data: carb, limit: 200}
  - {data: gum, task: dep, limit: 100}
  - {data: ewt, limit: 200}
  - {data: streusle, limit: 200}
hold_out: benchie
labels_apart: true
steps: 1000
evaluations: 1
batch_tokens: 512
encoder_rate: 5.0e-4
decoder_rate: 1.0e-3
