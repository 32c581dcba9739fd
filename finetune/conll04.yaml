#   accelerate launch finetune.py conll04
#   deepstruct evaluate conll04 --model runs/conll04
model: bundled
train: conll04
dev: conll04
epochs: 10
evaluations: 5
batch_tokens: 640
encoder_rate: 4.0e-4
decoder_rate: 6.0e-4
