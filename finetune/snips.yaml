#   accelerate launch finetune.py snips
#   deepstruct evaluate snips --model runs/snips
model: bundled
train: snips
dev: snips
labels_apart: true
epochs: 3.5
evaluations: 1
batch_tokens: 768
frozen_layers: 2
encoder_rate: 9.0e-4
decoder_rate: 1.0e-3
