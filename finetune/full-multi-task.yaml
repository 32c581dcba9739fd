# The full-size route, second stage: every task at once. For 11B parameters add
# model=runs/full-11b gradient_checkpointing=true encoder_rate=3e-5.
#   accelerate launch --config_file configs/one-node.yaml finetune.py full-multi-task
output: runs/full-multi-task
model: runs/full
train:
  - wnut17
  - conll04
  - oie2016
  - lsoie
  - {data: ewt, task: oie}
  - {data: gum, task: dep}
  - ewt
  - streusle
temperature: 2
dev:
  - {data: wnut17, limit: 300}
  - conll04
  - {data: carb, limit: 200}
  - {data: ewt, limit: 300}
  - streusle
hold_out: benchie
epochs: 10
batch_tokens: 4096
encoder_rate: 2.0e-4
