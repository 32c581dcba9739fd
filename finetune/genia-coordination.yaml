#   accelerate launch finetune.py genia-coordination
#   deepstruct evaluate genia-coordination --model runs/genia-coordination
model: bundled
train:
  - {data: genia-coordination, weight: 7}
  - {data: ewt, task: coord, limit: 4000, weight: 1}  # for shared modifiers
dev: {data: genia-coordination, limit: 300}
steps: 1500
evaluations: 1
batch_tokens: 384
frozen_layers: 2
encoder_rate: 5.0e-4
decoder_rate: 8.0e-4
