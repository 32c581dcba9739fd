#   accelerate launch finetune.py ade
#   deepstruct evaluate ade --model runs/ade
model: bundled
train: ade
dev: ade
labels_apart: true
epochs: 2
evaluations: 1
batch_tokens: 384
frozen_layers: 3
encoder_rate: 5.0e-4
decoder_rate: 6.0e-4
