#   accelerate launch finetune.py litbank
#   deepstruct evaluate litbank --model runs/litbank
model: bundled
train: litbank
dev: {data: litbank, limit: 4}
epochs: 2.5
evaluations: 2
batch_tokens: 512
frozen_layers: 2
encoder_rate: 6.0e-4
decoder_rate: 1.0e-3
