#   accelerate launch finetune.py phee
#   deepstruct evaluate phee --model runs/phee
model: bundled
train: phee
dev: {data: phee, limit: 300}
labels_apart: true
epochs: 3
evaluations: 1
batch_tokens: 384
frozen_layers: 3
encoder_rate: 5.0e-4
decoder_rate: 8.0e-4
