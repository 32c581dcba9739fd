#   accelerate launch finetune.py wnut17
#   deepstruct evaluate wnut17 --model runs/wnut17
model: bundled
train: wnut17
dev: wnut17
epochs: 1
evaluations: 2
batch_tokens: 768
encoder_rate: 2.0e-4
decoder_rate: 4.0e-4
