#   accelerate launch finetune.py disfl-qa
#   deepstruct evaluate disfl-qa --model runs/disfl-qa
model: bundled
train:
  - {data: disfl-qa, weight: 3}
  - {data: gum, task: disfluency, weight: 1}
dev: {data: disfl-qa, limit: 300}
steps: 400
evaluations: 1
batch_tokens: 384
frozen_layers: 3
encoder_rate: 6.0e-4
decoder_rate: 1.0e-3
